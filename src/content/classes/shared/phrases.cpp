#include "content/classes/shared/phrases.hpp"

#include <algorithm>
#include <cstdlib>

namespace molehold {

Creature* nearest_enemy(const Fight& fight, Tile tile) {
  Creature* nearest = nullptr;
  int fewest = kTiles;
  for (Creature* target : all_targets(fight)) {
    const int steps =
        std::abs(target->tile.lane - tile.lane) + std::abs(target->tile.column - tile.column);
    if (steps == 0 || steps >= fewest || !is_enemy(fight, *target)) continue;
    nearest = target;
    fewest = steps;
  }
  return nearest;
}

void plant(Fight& fight, std::string_view key, Tile tile, int round_count) {
  if (!tile.on_field()) return;
  keep_ground(fight, key, tile, rounds(round_count));
  if (Creature* there = creature_at(fight, tile)) tread(fight, *there);
}

void add_ward(Fight& fight, int percent, int most_percent) {
  ward_hero(fight, std::min(share_of_max_health(fight, percent),
                            share_of_max_health(fight, most_percent) - fight.hero.ward));
}

}  // namespace molehold
