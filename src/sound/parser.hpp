#pragma once

#include <string>
#include <string_view>

#include "sound/score.hpp"

namespace molehold {

// Adds a score's instruments and pieces to the library. Returns what is wrong with the score and
// where, or nothing.
std::string parse_score(std::string_view text, Library& library);

}  // namespace molehold
