#pragma once

#include "core/model/field_records.hpp"
#include "core/model/setup.hpp"

namespace molehold {

// In percent.
struct Multipliers {
  int health = 100;
  int damage = 100;
  int cooldown = 100;
  int melee_windup = 100;
  int gold = 100;
  int regen_on_kill = 100;
};

constexpr Multipliers multipliers_of(Difficulty difficulty) {
  switch (difficulty) {
    case Difficulty::Easy: return {.health = 65, .damage = 60, .cooldown = 125};
    case Difficulty::Normal: break;
    case Difficulty::Hard:
      return {.health = 140,
              .damage = 150,
              .cooldown = 80,
              .melee_windup = 70,
              .gold = 150,
              .regen_on_kill = 150};
  }
  return {};
}

// Scales a creature that can attack, and leaves any other alone. The damage multiplier is kept
// beside the weapon's damage and applied on each swing, so it cannot compound; one that is not
// above zero is ignored.
void apply_difficulty(Creature& creature, Reach reach, const Multipliers& multipliers);

}  // namespace molehold
