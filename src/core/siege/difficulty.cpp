#include "core/siege/difficulty.hpp"

#include <algorithm>

#include "core/base/percent.hpp"

namespace molehold {

void apply_difficulty(Creature& creature, Reach reach, const Multipliers& multipliers) {
  if (reach == Reach::None) return;
  creature.max_health = std::max(1, percent_of(creature.max_health, multipliers.health));
  creature.health = creature.max_health;
  if (multipliers.damage > 0) creature.damage_percent = multipliers.damage;
  creature.cooldown_ticks = percent_of(creature.cooldown_ticks, multipliers.cooldown);
  if (reach == Reach::Melee) {
    creature.windup_ticks = percent_of(creature.windup_ticks, multipliers.melee_windup);
  }
  creature.gold = percent_of(creature.gold, multipliers.gold);
}

}  // namespace molehold
