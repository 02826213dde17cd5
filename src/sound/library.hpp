#pragma once

#include <string>

#include "sound/score.hpp"

namespace molehold {

// Reads the scores of assets/sound, which are built in. Returns the first fault, or nothing.
std::string load_library(Library& library);

}  // namespace molehold
