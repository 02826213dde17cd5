#include "puzzles/goal.hpp"

#include <algorithm>

#include "core/siege/arrivals.hpp"
#include "core/siege/mallet.hpp"
#include "core/siege/moves.hpp"
#include "core/siege/round.hpp"
#include "i18n/tr.hpp"
#include "puzzles/staging.hpp"
#include "text/records.hpp"

namespace molehold {
namespace {

// Empty unless its name tells the one target from every other creature.
std::string name_of_target(const Position& position) {
  const auto& all = position.creatures;
  if (std::ranges::count_if(all, &PlacedCreature::target) != 1) return {};
  const EnemyId kind = std::ranges::find_if(all, &PlacedCreature::target)->kind;
  const bool is_alone = std::ranges::count(all, kind, &PlacedCreature::kind) == 1;
  return is_alone ? name_of(catalog_of(position)[kind]) : std::string();
}

}  // namespace

Attempt::Attempt(const Position& position)
    : position_(&position),
      catalog_(&catalog_of(position)),
      siege_(start_game(position).run),
      targets_(
          static_cast<int>(std::ranges::count_if(position.creatures, &PlacedCreature::target))) {}

bool Attempt::allows(Command command) const {
  if (state_ != GoalState::Open) return false;
  if (command.is_move()) return check_move(siege_, move_in(command), *catalog_) == Refusal::None;
  return command.kind == CommandKind::Knock && command.value >= 0 && command.value < kKnocks &&
         check_knock(siege_, knock_in(command), *catalog_) == Refusal::None;
}

void Attempt::play(Command command, Events& events) {
  events.clear();
  if (command.is_move()) {
    play_round(siege_, move_in(command), *catalog_, &events);
  } else {
    play_knock(siege_, knock_in(command), *catalog_, &events);
  }
  for (const Event& event : events) note(event);
  if (command.is_move() || siege_.has_fallen() || is_wave_cleared(siege_.battle, *catalog_)) {
    state_ = settle_goal();
  }
}

void Attempt::note(const Event& event) {
  if (event.kind == EventKind::HeroHurt || event.kind == EventKind::HealthSpent) {
    hurt_ = hurt_ || event.amount > 0;
  } else if (event.kind == EventKind::Died) {
    const auto place = static_cast<std::size_t>(event.serial - 1);
    if (place < position_->creatures.size() && position_->creatures[place].target) ++targets_dead_;
  }
}

GoalState Attempt::settle_goal() const {
  if (siege_.has_fallen()) return GoalState::Failed;
  const bool cleared = is_wave_cleared(siege_.battle, *catalog_);
  const bool over = cleared || rounds_left() <= 0;
  const auto must_hold = [&](bool holds) {
    if (!holds) return GoalState::Failed;
    return over ? GoalState::Met : GoalState::Open;
  };
  const auto must_come = [&](bool has_come) {
    if (has_come) return GoalState::Met;
    return over ? GoalState::Failed : GoalState::Open;
  };
  switch (position_->goal) {
    case Goal::Unhurt: return must_hold(!hurt_);
    case Goal::Survive: return must_hold(true);
    case Goal::Protect: return must_hold(targets_dead_ == 0);
    case Goal::Kill: return must_come(targets_dead_ == targets_);
    case Goal::Clear: return must_come(cleared);
  }
  return GoalState::Failed;
}

GoalState judge_goal(const Position& position, std::span<const Command> commands) {
  Attempt attempt(position);
  Events events;
  for (const Command command : commands) {
    if (attempt.allows(command)) attempt.play(command, events);
  }
  return attempt.state();
}

std::string goal_text(const Position& position) {
  const int count = position.rounds;
  const std::string name = name_of_target(position);
  const bool is_one = std::ranges::count_if(position.creatures, &PlacedCreature::target) == 1;
  switch (position.goal) {
    case Goal::Unhurt:
      return tr_n("Take no damage for {count} round.", "Take no damage for {count} rounds.", count);
    case Goal::Survive: return tr_n("Survive {count} round.", "Survive {count} rounds.", count);
    case Goal::Clear:
      return tr_n("Clear the field in {count} round.", "Clear the field in {count} rounds.", count);
    case Goal::Kill:
      if (name.empty() && is_one) {
        return tr_n("Kill the target in {count} round.", "Kill the target in {count} rounds.",
                    count);
      }
      if (name.empty()) {
        return tr_n("Kill every target in {count} round.", "Kill every target in {count} rounds.",
                    count);
      }
      // TRANSLATORS: {name} is a creature, such as "Shaman".
      return tr_n("Kill the {name} in {count} round.", "Kill the {name} in {count} rounds.", count,
                  {{"name", name}});
    case Goal::Protect:
      if (name.empty()) {
        return tr_n("Keep every target alive for {count} round.",
                    "Keep every target alive for {count} rounds.", count);
      }
      // TRANSLATORS: {name} is a creature, such as "Traveler".
      return tr_n("Keep the {name} alive for {count} round.",
                  "Keep the {name} alive for {count} rounds.", count, {{"name", name}});
  }
  return {};
}

}  // namespace molehold
