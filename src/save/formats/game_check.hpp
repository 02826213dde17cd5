#pragma once

#include <string_view>

#include "core/run/commands.hpp"

namespace molehold {

// Names the part of a loaded game that the rules could not safely go on from; empty if there is
// none. The bounds are far wider than play, so that one set serves every edition.
std::string_view fault_in(const Game& game, const Catalog& catalog);

// The same for a hero alone: "hero" or "pack".
std::string_view fault_in(const Hero& hero, const Catalog& catalog);

}  // namespace molehold
