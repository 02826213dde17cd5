#include "puzzles/mining/grading.hpp"

#include <algorithm>
#include <limits>

#include "bots/bot.hpp"
#include "puzzles/collection.hpp"

namespace molehold {
namespace {

constexpr int kGoalMet = std::numeric_limits<int>::max();

bool meets_goal(const Position& position, auto choose) {
  Attempt attempt(position);
  Events events;
  while (attempt.state() == GoalState::Open) attempt.play(choose(attempt), events);
  return attempt.state() == GoalState::Met;
}

bool bot_solves(BotKind kind, const Position& position) {
  Bot bot = make_bot(kind, 0);
  return meets_goal(position, [&](const Attempt& attempt) {
    return choose_action(bot, attempt.siege(), catalog_of(position));
  });
}

struct RatedCommand {
  Command command;
  int worth = std::numeric_limits<int>::min();
};

// Where it sees neither the goal met nor failed, it goes by the bots' judge. Like the planner,
// it weighs a knock only for the present round.
// NOLINTNEXTLINE(misc-no-recursion): a knock and a move for each round of sight.
RatedCommand best_in_sight(const Attempt& from, int sight, bool may_knock, const Judge& judge,
                           const Catalog& catalog) {
  RatedCommand best;
  Events events;
  for (const Command command : options_in(from.siege(), catalog)) {
    if (!may_knock && !command.is_move()) continue;
    Attempt attempt = from;
    attempt.play(command, events);
    if (attempt.state() == GoalState::Met) return {command, kGoalMet};
    const int left = command.is_move() ? sight - 1 : sight;
    int worth = Judge::kDefeat;
    if (attempt.state() == GoalState::Open) {
      worth = left > 0 ? best_in_sight(attempt, left, false, judge, catalog).worth
                       : judge.worth(attempt.siege());
    }
    if (worth > best.worth) best = {command, worth};
  }
  return best;
}

bool seeker_solves(int sight, const Position& position) {
  const Catalog& catalog = catalog_of(position);
  return meets_goal(position, [&](const Attempt& attempt) {
    return best_in_sight(attempt, sight, true, Judge(attempt.siege(), catalog), catalog).command;
  });
}

}  // namespace

bool is_obvious(const Position& position, Command first) {
  if (!first.is_move()) return false;
  const Attempt start(position);
  for (const BotKind kind : {BotKind::Novice, BotKind::Greedy}) {
    Bot bot = make_bot(kind, 0);
    if (choose_move(bot, start.siege(), catalog_of(position)) == move_in(first)) return true;
  }
  return position.goal == Goal::Kill && first.kind == CommandKind::Attack &&
         std::ranges::any_of(position.creatures, [&](const PlacedCreature& each) {
           return each.target && each.tile.lane == first.value;
         });
}

int grade_of(const Position& position) {
  const std::array solved{bot_solves(BotKind::Greedy, position),
                          bot_solves(BotKind::Planner, position), seeker_solves(1, position),
                          seeker_solves(2, position)};
  return kGrades - static_cast<int>(std::ranges::count(solved, true));
}

}  // namespace molehold
