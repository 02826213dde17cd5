#pragma once

#include <string>

#include "core/model/catalog.hpp"
#include "core/model/siege.hpp"

namespace molehold::field {

// The rule of the move, in a sentence or two.
std::string explain_move(const Siege& siege, Move move, const Catalog& catalog);
// The same, after its name: "Bow: ...".
std::string introduce_move(const Siege& siege, Move move, const Catalog& catalog);

}  // namespace molehold::field
