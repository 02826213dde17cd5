#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bots/turns.hpp"
#include "core/base/percent.hpp"

namespace molehold {

enum class Grade : std::uint8_t {
  Brilliant,  // the best, and the only good turn among many
  Best,
  Good,
  Mistake,
  Blunder,
};
constexpr auto keys_of(Grade /*unused*/) {
  return make_keys("brilliant", "best", "good", "mistake", "blunder");
}

constexpr bool is_error(Grade grade) { return grade >= Grade::Mistake; }

// One that a review stops at.
constexpr bool is_marked(Grade grade) { return grade == Grade::Brilliant || is_error(grade); }

// The health that an error costs, in percent of the most.
inline constexpr int kMistakePercent = 10;
inline constexpr int kBlunderPercent = 33;

// The work that fits in one frame, with room left to draw it.
inline constexpr int kWorkPerSlice = 40'000;

// A turn, rated, with the health that the planner expects to be left at the end of its search.
struct Prospect {
  Turn turn;
  int health = 0;

  [[nodiscard]] bool is_doomed() const { return turn.worth < Judge::kDefeat / 2; }
};

struct Opinion {
  Grade grade = Grade::Best;
  Prospect played;
  Prospect best;  // the planner's, which the turn that was played may even beat
  int max_health = 0;
  int choices = 0;  // of a brilliant turn: among how many

  [[nodiscard]] int health_lost() const { return best.health - played.health; }
  [[nodiscard]] bool costs(int percent) const {
    return scaled(health_lost(), 100, max_health) >= percent;
  }
};

// Grades one turn, seeing no more than the player did. It works in small steps.
class TurnGrader {
 public:
  // The turn must be legal. In Live a knock is no part of a turn, so only moves are compared.
  TurnGrader(const Siege& siege, const Turn& played, const Catalog& catalog);

  void step();

  [[nodiscard]] bool done() const { return is_graded_ && rivals_.empty(); }
  // Once it is done.
  [[nodiscard]] const Opinion& opinion() const { return opinion_; }
  // So far, in units of about equal cost. Counted and not timed, as a hint's steps are.
  [[nodiscard]] int work() const;

 private:
  Prospect rate(Turn turn, int rounds_ahead = kPlannerRounds);
  void grade();
  bool is_obvious(const Turn& turn);
  void list_rivals();
  void try_rival();

  const Catalog* catalog_;
  Siege seen_;
  Siege trial_;
  TurnSearch search_;
  LineSearch lines_;
  Opinion opinion_;
  bool is_graded_ = false;
  std::vector<Turn> rivals_;  // that must all be errors, for the turn to be brilliant
};

}  // namespace molehold
