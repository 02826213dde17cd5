#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/model/command.hpp"
#include "core/model/event.hpp"
#include "puzzles/position.hpp"

namespace molehold {

// It is settled when a round ends, or when a knock clears the field.
enum class GoalState : std::uint8_t { Open, Met, Failed };
constexpr auto keys_of(GoalState /*unused*/) { return make_keys("open", "met", "failed"); }

// A position being played, as a value that a search can copy. The position must outlive it.
class Attempt {
 public:
  explicit Attempt(const Position& position);

  // Whether the goal is open, and this is a knock or a move that the rules allow.
  [[nodiscard]] bool allows(Command command) const;
  // It must be allowed. `events` is emptied, and then holds what happened.
  void play(Command command, Events& events);

  [[nodiscard]] GoalState state() const { return state_; }
  [[nodiscard]] const Siege& siege() const { return siege_; }
  [[nodiscard]] int rounds_left() const { return position_->rounds - siege_.moves; }

 private:
  void note(const Event& event);
  [[nodiscard]] GoalState settle_goal() const;

  const Position* position_;
  const Catalog* catalog_;
  Siege siege_;
  GoalState state_ = GoalState::Open;
  bool hurt_ = false;
  int targets_ = 0;
  int targets_dead_ = 0;
};

// How the goal stands after these commands, such as a Session's log. A command that is not allowed
// is passed over, so the first result stands.
GoalState judge_goal(const Position& position, std::span<const Command> commands);

// "Kill the Shaman within 2 rounds."
std::string goal_text(const Position& position);

}  // namespace molehold
