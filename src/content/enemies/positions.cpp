#include "content/enemies/positions.hpp"

namespace molehold::enemies {

Creatures all_of_kind(const Fight& fight, std::string_view key) {
  Creatures found = all_creatures(fight);
  found.erase_if([&](const Creature* each) { return !is_a(fight, *each, key); });
  return found;
}

Lanes lanes_of_kind(const Fight& fight, std::string_view key) {
  Lanes lanes = kNoLanes;
  for (const Creature* each : all_of_kind(fight, key)) lanes |= only_lane(each->tile.lane);
  return lanes;
}

Creature* with_serial(const Fight& fight, int serial) {
  const Creature* found = fight.battle.creature_with(serial);
  return found != nullptr ? creature_at(fight, found->tile) : nullptr;
}

Creature* first_ahead_of(const Fight& fight, Tile tile) {
  for (int column = kWallColumn; column < tile.column; ++column) {
    if (Creature* found = creature_at(fight, {tile.lane, column})) return found;
  }
  return nullptr;
}

bool is_bound_by_counter(const Creature& creature, const Creature& other,
                         std::string_view /*key*/) {
  return creature.counter == other.serial;
}

void keep_running(Fight& fight, Creature& creature, Values /*self*/) {
  if (!at_wall(creature)) afflict(fight, creature, Status::Hurried, rounds(1));
}

void break_on_the_wall(Fight& fight, Creature& creature, Values /*self*/,
                       const Happening& /*attack*/) {
  show_burst(fight, creature.tile, "smoke");
  dismiss(fight, creature);
}

bool roll_back(Fight& fight, Creature& roller, Values self, Direction direction) {
  if (direction != Direction::Back) return false;
  Tile end = roller.tile;
  while (is_free(fight, end.behind())) end = end.behind();
  step_to(fight, roller, end);
  Creature* victim = creature_at(fight, end.behind());
  if (victim == nullptr || roller.gone) return true;
  crash(fight, roller, *victim);
  const CauseScope scope(fight, {.record = RecordRef(fight.kind_of(roller))});
  hurt(fight, *victim, share_of_health(roller, self[0]));
  return true;
}

}  // namespace molehold::enemies
