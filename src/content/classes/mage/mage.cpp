#include "core/siege/rules.hpp"

namespace molehold::mage {
namespace {

void cast_bolt(Fight& fight, Self self, int lane) {
  Creature* target = front_target(fight, lane);
  if (target == nullptr) return;
  const Creatures splashed = targets_beside(fight, target->tile);
  strike(fight, target, self[0]);
  for (Creature* other : splashed) strike(fight, other, self[1]);
}

void burn_lane(Fight& fight, Self self, int lane) {
  for (Creature* target : targets_in(fight, lane)) {
    strike(fight, target, self[0]);
    afflict(fight, *target, Status::Burning, rounds(self[1]));
  }
}

}  // namespace

extern constexpr HeroClass kClass{
    .trait = {.key = "mage",
              .name = "Mage",
              .text = "Loves a crowd.",
              .icon = "game-icons:wizard-staff"},
    .attack = {.name = "Bolt",
               .text = "Hits the front enemy for {0}%, and the tiles beside it for {1}%.",
               .icon = "game-icons:wizard-staff",
               .effect = "bolt",
               .numbers = {100, 40},
               .use = cast_bolt},
    .skill = {.name = "Wildfire",
              .text = "Hits the whole lane for {0}%, and it burns for {1} rounds.",
              .icon = "game-icons:fire-wave",
              .effect = "fireball",
              .numbers = {80, 2},
              .cost = 4,
              .use = burn_lane},
};

}  // namespace molehold::mage
