#pragma once

#include <vector>

#include "puzzles/goal.hpp"

namespace molehold {

// Work is counted in knocks and rounds played. One with a long chain of effects counts as several.
inline constexpr int kMostSolverWork = 1'000'000;

struct Solutions {
  int count = 0;
  std::vector<Command> line;  // the first of the shortest
  bool complete = false;      // every line was tried; otherwise `count` is a least
  int work = 0;
};

struct SolverLimits {
  int work = kMostSolverWork;
  int solutions = kLargestAmount;  // it stops when it has found so many
};

// Tries every line of knocks and moves. A line that works as well without one of its knocks is the
// same solution as that without, and two potions of a kind are the same move.
class Solver {
 public:
  explicit Solver(Position position, SolverLimits limits = {});
  // Its attempts point to its position.
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  Solver(Solver&&) = delete;
  Solver& operator=(Solver&&) = delete;
  ~Solver() = default;

  // Does about so much work, so that a screen can spread a search over frames.
  void step(int work);

  [[nodiscard]] bool done() const;
  [[nodiscard]] const Solutions& found() const { return found_; }

 private:
  struct Fork {
    Attempt attempt;
    std::vector<Command> options;
    std::size_t tried = 0;  // the last of these is part of the line under way
  };

  void play(Attempt& attempt, Command command);
  void count_line();
  bool works_without(unsigned places);

  Position position_;
  SolverLimits limits_;
  std::vector<Fork> forks_;
  std::vector<Command> line_;
  Events events_;
  Solutions found_;
};

Solutions solve(const Position& position, SolverLimits limits = {});

// The moves, and then the knocks.
std::vector<Command> options_in(const Siege& siege, const Catalog& catalog);

}  // namespace molehold
