#include "core/siege/field.hpp"

namespace molehold {
namespace {

void add_target(Creatures& list, const Fight& fight, Tile tile) {
  if (Creature* target = target_at(fight, tile)) list.push_back(target);
}

Creatures creatures_where(const Fight& fight, auto wanted) {
  Creatures list;
  fight.grid.for_each([&](Creature& creature) {
    if (wanted(creature)) list.push_back(&creature);
  });
  return list;
}

}  // namespace

Creature* target_at(const Fight& fight, Tile tile) {
  Creature* creature = creature_at(fight, tile);
  return creature != nullptr && is_target(fight, *creature) ? creature : nullptr;
}

Creature* front_target(const Fight& fight, int lane) {
  return next_target_behind(fight, {lane, kWallColumn - 1});
}

Creature* rear_target(const Fight& fight, int lane) {
  for (Tile tile{lane, kEntryColumn}; tile.on_field(); tile = tile.ahead()) {
    if (Creature* target = target_at(fight, tile)) return target;
  }
  return nullptr;
}

Creature* next_target_behind(const Fight& fight, Tile tile) {
  for (tile = tile.behind(); tile.on_field(); tile = tile.behind()) {
    if (Creature* target = target_at(fight, tile)) return target;
  }
  return nullptr;
}

Creatures targets_in(const Fight& fight, int lane) {
  Creatures list;
  for (int column = 0; column < kColumns; ++column) add_target(list, fight, {lane, column});
  return list;
}

Creatures targets_in_column(const Fight& fight, int column) {
  Creatures list;
  for (int lane = 0; lane < kLanes; ++lane) add_target(list, fight, {lane, column});
  return list;
}

Creatures targets_beside(const Fight& fight, Tile tile) {
  Creatures list;
  add_target(list, fight, tile.ahead());
  add_target(list, fight, tile.in_lane(tile.lane - 1));
  add_target(list, fight, tile.in_lane(tile.lane + 1));
  add_target(list, fight, tile.behind());
  return list;
}

Creatures all_targets(const Fight& fight) {
  return creatures_where(fight, [&](const Creature& each) { return is_target(fight, each); });
}

Creatures all_enemies(const Fight& fight) {
  return creatures_where(fight, [&](const Creature& each) { return is_enemy(fight, each); });
}

Creatures all_creatures(const Fight& fight) {
  return creatures_where(fight, [](const Creature& /*each*/) { return true; });
}

bool threatens(const Creature& creature, int lane) {
  return creature.stage == Stage::Winding && covers(creature.aim, lane);
}

}  // namespace molehold
