#pragma once

#include <optional>
#include <span>

#include "puzzles/solver.hpp"

namespace molehold {

// A mined puzzle's whole search takes no more, which keeps hints and tests quick.
inline constexpr int kMostMinedWork = 3000;

// Stops at the second solution.
inline Solutions solve_briefly(const Position& position) {
  return solve(position, {.work = kMostMinedWork, .solutions = 2});
}

// Takes away whatever can go while `line` stays the only solution, and makes each creature a plain
// one unless its own rule matters.
Position stripped(Position position, std::span<const Command> line);

// Whether `line` is still the only solution when all have a sixth more health, or a sixth less.
bool has_margin(const Position& position, std::span<const Command> line);

}  // namespace molehold
