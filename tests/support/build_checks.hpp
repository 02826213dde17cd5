#pragma once

#include "support/trial.hpp"

// For the tests of relics and heirlooms, in which the Huntress shoots and nothing else is held.

namespace molehold {

// What her bow deals at this column.
inline int bow_at(const Trial& trial, int column) {
  return trial.weapon()[0] + trial.weapon()[1] * column;
}

inline int plain_collision() { return standard_catalog().tuning.hero.base.collision_percent; }

// Of the hero's max health, at its round figure.
inline int health_share(int percent) { return 10 * percent; }

inline void lay(Trial& trial, std::string_view ground, Tile tile) {
  Fight fight = trial.fight();
  lay_ground(fight, ground, tile);
}

}  // namespace molehold
