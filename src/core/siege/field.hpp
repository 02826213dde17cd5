#pragma once

#include "core/siege/fight.hpp"

// Who stands where. A target is whatever the hero's attacks can hit: not a friend, and not hidden.
// Lists run by column, then lane, and are copies: one on it may be gone by the time it is reached.

namespace molehold {

using Creatures = ScratchList<Creature*, kTiles>;

// Null for an empty tile, or one off the field.
inline Creature* creature_at(const Fight& fight, Tile tile) {
  return tile.on_field() ? fight.grid.at(tile) : nullptr;
}
inline bool is_free(const Fight& fight, Tile tile) {
  return tile.on_field() && creature_at(fight, tile) == nullptr;
}
inline bool is_enemy(const Fight& fight, const Creature& creature) {
  return fight.kind_of(creature).side == Side::Enemy;
}
inline bool is_target(const Fight& fight, const Creature& creature) {
  return !creature.gone && !creature.hidden && fight.kind_of(creature).side != Side::Friend;
}
inline bool at_wall(const Creature& creature) { return creature.tile.column == kWallColumn; }

Creature* target_at(const Fight& fight, Tile tile);
Creature* front_target(const Fight& fight, int lane);
Creature* rear_target(const Fight& fight, int lane);
Creature* next_target_behind(const Fight& fight, Tile tile);

Creatures targets_in(const Fight& fight, int lane);
Creatures targets_in_column(const Fight& fight, int column);
Creatures targets_beside(const Fight& fight, Tile tile);  // on the four tiles that touch it
Creatures all_targets(const Fight& fight);
Creatures all_enemies(const Fight& fight);  // hidden ones too, and no objects
Creatures all_creatures(const Fight& fight);

// Whether it is winding up an attack that covers the lane.
bool threatens(const Creature& creature, int lane);

}  // namespace molehold
