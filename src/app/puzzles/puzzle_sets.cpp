#include "app/puzzles/puzzle_sets.hpp"

#include <algorithm>

#include "i18n/tr.hpp"

namespace molehold {

std::span<const Puzzle> puzzles_of_grade(int grade) {
  if (grade == kLessonGrade) return lesson_puzzles();
  const auto found = std::ranges::equal_range(mined_puzzles(), grade, {}, &Puzzle::grade);
  return {found.begin(), found.end()};
}

std::string grade_name(int grade) {
  // TRANSLATORS: How hard a puzzle is, from 1 to 5.
  return grade == kLessonGrade ? tr("Lessons") : tr("Grade {grade}", {{"grade", grade}});
}

int count_solved(std::span<const Puzzle> puzzles, const Progress& progress) {
  return static_cast<int>(std::ranges::count_if(
      puzzles, [&](const Puzzle& puzzle) { return progress.has_solved(puzzle.key); }));
}

int number_of(const Puzzle& puzzle) {
  const std::span<const Puzzle> set = puzzles_of_grade(puzzle.grade);
  const auto place = std::ranges::find(set, puzzle.key, &Puzzle::key);
  return place == set.end() ? 0 : static_cast<int>(place - set.begin()) + 1;
}

const Puzzle* next_unsolved(const Progress& progress, const Puzzle* after) {
  constexpr int kSets = kGrades + 1;
  const int first = after != nullptr ? after->grade : kLessonGrade;
  auto passed = static_cast<std::size_t>(after != nullptr ? number_of(*after) : 0);
  for (int grade = first; grade <= first + kSets; ++grade, passed = 0) {
    for (const Puzzle& puzzle : puzzles_of_grade(grade % kSets).subspan(passed)) {
      if (!progress.has_solved(puzzle.key)) return &puzzle;
    }
  }
  return nullptr;
}

}  // namespace molehold
