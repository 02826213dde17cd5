#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "bots/grade.hpp"
#include "core/base/keyed_array.hpp"
#include "core/run/commands.hpp"

namespace molehold {

struct ReviewedTurn : Opinion {
  std::size_t command = 0;  // the place in the log of its first
  int wave = 0;
  int round = 0;
  int health = 0;  // before it
};

// Grades the turns of a run, in order. One that was taken back with Rewind is left out, and one
// that followed a hint is never brilliant. In Live each move is a turn, and knocks are not graded.
class RunReview {
 public:
  // The log must be one that the rules accept.
  RunReview(const Setup& setup, std::vector<Command> log, const Catalog& catalog);

  // Goes on until so much work is done, or a single step more.
  void work(int budget = kWorkPerSlice);

  [[nodiscard]] bool done() const { return next_ == log_.size(); }
  [[nodiscard]] int percent_done() const;
  [[nodiscard]] const std::vector<ReviewedTurn>& turns() const { return turns_; }
  [[nodiscard]] int count(Grade grade) const { return counts_[grade]; }

 private:
  // Each returns its work.
  int step();
  int pass_command();

  // The turn that the next command starts, if it is one to grade.
  [[nodiscard]] std::optional<Turn> turn_ahead() const;
  void record(const Opinion& opinion);

  const Catalog* catalog_;
  std::vector<Command> log_;
  std::size_t next_ = 0;  // the first command that is not applied
  Game game_;
  bool is_hinted_ = false;
  bool is_move_graded_ = false;  // with the knock before it
  std::optional<TurnGrader> grader_;
  std::vector<ReviewedTurn> turns_;
  KeyedArray<Grade, int> counts_{};
};

// All of its work at once.
RunReview review_run(const Setup& setup, std::vector<Command> log, const Catalog& catalog);

}  // namespace molehold
