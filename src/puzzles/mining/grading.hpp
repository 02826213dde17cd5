#pragma once

#include "puzzles/solver.hpp"

namespace molehold {

// Whether the novice bot or the greedy one would open with this, given no Mallet; or it simply
// attacks the lane of a creature that is to be killed.
bool is_obvious(const Position& position, Command first);

// 1, and 1 more for each of four bots that fails it: the greedy bot and the planner, which are not
// told the goal, and two that are, and see one round and two rounds ahead.
int grade_of(const Position& position);

}  // namespace molehold
