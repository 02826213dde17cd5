#pragma once

#include <string>
#include <string_view>

#include "core/base/random.hpp"

// Each gives any bytes to a reader and then uses whatever it accepts, as the game would. They
// return whether it was accepted, and abort where a promise is broken.

namespace molehold::fuzz {

bool try_save(std::string_view bytes);
bool try_import(std::string_view bytes);
bool try_link(std::string_view bytes);
bool try_position(std::string_view bytes);

// One change that leaves JSON well formed, to get past the parser; empty if this is not JSON.
std::string mutate_json(std::string_view text, Random& random);

}  // namespace molehold::fuzz
