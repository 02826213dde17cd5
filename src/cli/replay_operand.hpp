#pragma once

#include <string>

#include "save/playback/verify.hpp"

namespace molehold::cli {

struct CheckedReplay {
  Replay replay;
  Verification verification;  // never a mismatch
};

// Takes a file's name or a link. Throws BadInput.
CheckedReplay open_replay(const std::string& operand);

}  // namespace molehold::cli
