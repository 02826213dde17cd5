#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/mining/selection.hpp"

// docs/puzzles.md describes the whole method.

namespace molehold {

struct Haul {
  int rounds = 0;  // that were searched
  std::vector<Find> finds;
};

// Every different puzzle in so many runs of a bot, under the newest rules.
Haul mine_runs(std::uint64_t seed, int runs);

}  // namespace molehold
