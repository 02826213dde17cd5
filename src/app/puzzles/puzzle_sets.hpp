#pragma once

#include <span>
#include <string>

#include "puzzles/collection.hpp"
#include "save/formats/profile.hpp"

// The puzzles as a player works through them: the lessons, and then each grade.
namespace molehold {

std::span<const Puzzle> puzzles_of_grade(int grade);
std::string grade_name(int grade);
int count_solved(std::span<const Puzzle> puzzles, const Progress& progress);

// Its place among those of its grade, from 1. It is 0 for one that does not come with the game.
int number_of(const Puzzle& puzzle);

// The first that is not solved, going on from this one and round again. Null if there is none.
const Puzzle* next_unsolved(const Progress& progress, const Puzzle* after = nullptr);

}  // namespace molehold
