#pragma once

#include "app/output/effects.hpp"
#include "puzzles/collection.hpp"
#include "save/formats/profile.hpp"

// Days are counted from 1970, by UTC.
namespace molehold {

// None comes twice until every one has come.
const Puzzle& daily_puzzle(int day);

// The solved days in a row up to this one, which does not break the streak while it lasts.
int puzzle_streak(const Progress& progress, int today);

// A few lines on how a solved day went. They tell nothing of the puzzle but its grade.
effect::ShareWords daily_result(const Progress& progress, int day);

}  // namespace molehold
