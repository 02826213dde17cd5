#include "core/siege/rules.hpp"

namespace molehold::huntress {
namespace {

void shoot(Fight& fight, Self self, int lane) {
  Creature* target = front_target(fight, lane);
  if (target == nullptr) return;
  Outcome outcome = strike(fight, target, self[0] + self[1] * target->tile.column);
  while (outcome.overkill > 0) {
    target = next_target_behind(fight, target->tile);
    if (target == nullptr) return;
    outcome = hurt(fight, *target, outcome.overkill);
  }
}

void pierce(Fight& fight, Self self, int lane) {
  for (Creature* target : targets_in(fight, lane)) {
    strike(fight, target, self[0], {.piercing = true});
  }
}

}  // namespace

extern constexpr HeroClass kClass{
    .trait = {.key = "huntress",
              .name = "Huntress",
              .text = "Kills from afar, and wastes no arrow.",
              .icon = "game-icons:high-shot"},
    .attack = {.name = "Bow",
               .text = "Hits the front enemy for {0}%, and {1}% more for each tile of distance. "
                       "Overkill carries on.",
               .icon = "game-icons:high-shot",
               .effect = "arrow",
               .numbers = {80, 10},
               .use = shoot},
    .skill = {.name = "Piercing Arrow",
              .text = "Hits the whole lane for {0}%, through armour and wards.",
              .icon = "game-icons:supersonic-arrow",
              .effect = "arrow",
              .numbers = {130},
              .cost = 4,
              .use = pierce},
};

}  // namespace molehold::huntress
