#pragma once

#include "content/classes/shared/patterns.hpp"

// Phrases in which the six families speak to each other.

namespace molehold {

inline bool is_burning(const Fight& fight, const Creature& creature) {
  return fight.has(creature, Status::Burning);
}
inline bool stands_on_ground(const Fight& fight, const Creature& creature) {
  return fight.battle.patch_on(creature.tile) != nullptr;
}

// The enemy fewest steps from the tile, but not on it; of equals, the one nearest the wall.
Creature* nearest_enemy(const Fight& fight, Tile tile);

// Lays the ground if the tile is bare. Whoever stands there meets what lies there, at once.
void plant(Fight& fight, std::string_view key, Tile tile, int round_count);

// Adds a percentage of max health to the ward, which it takes no higher than `most_percent`.
void add_ward(Fight& fight, int percent, int most_percent);

// For `stats` hooks. Both multiply.
inline void scale_damage(Stats& stats, int more_percent) {
  stats.damage_percent = percent_of(stats.damage_percent, 100 + more_percent);
}
inline void scale_max_health(Stats& stats, int more_percent) {
  stats.max_health_millionths = percent_of(stats.max_health_millionths, 100 + more_percent);
}

}  // namespace molehold
