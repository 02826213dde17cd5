#pragma once

#include <string>

#include "core/model/catalog.hpp"
#include "core/model/siege.hpp"

namespace molehold {

struct Hint {
  Move move;
  std::string why;  // one line that names the move: "Bow in lane 2: it kills Archer unhurt."
};

// The planner's move. It sees no more than the player does.
Hint find_hint(const Siege& siege, const Catalog& catalog);

}  // namespace molehold
