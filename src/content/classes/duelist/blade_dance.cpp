#include "content/classes/duelist/duelist.hpp"

namespace molehold::duelist {
namespace {

constexpr Talent kEncore{{
    .key = "encore",
    .name = "Encore",
    .text = "Each kill adds a strike to Blade Dance, up to {0} more.",
    .icon = "game-icons:skull-crossed-bones",
    .numbers = {Ranked{1, 2, 3, 4}},
}};

constexpr Talent kCrescendo{{
    .key = "crescendo",
    .name = "Crescendo",
    .text = "Each strike of Blade Dance on the same enemy as the last gains another {0}% of your "
            "damage.",
    .icon = "game-icons:crossed-swords",
    .numbers = {Ranked{10, 20, 30, 40}},
}};

void stay_light(Fight& fight, Self self, Blow& blow) {
  if (made(fight, MoveKind::Ability)) soften(blow, self[0]);
}

constexpr Talent kWhirlingCape{{
    .key = "whirling-cape",
    .name = "Whirling Cape",
    .text = "Blows deal {0}% less from Blade Dance until your next move.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{20, 40, 60, 80}},
    .before_blow = stay_light,
}};

// Among equals, the one in the hero's lane.
Creature* nearest_the_wall(const Fight& fight, int lane) {
  const Creatures targets = all_targets(fight);
  if (targets.empty()) return nullptr;
  Creature* own = target_at(fight, targets[0]->tile.in_lane(lane));
  return own != nullptr ? own : targets[0];
}

void dance(Fight& fight, Self self, int lane) {
  int encores = learnt(fight, kEncore)[0];
  int crescendo = 0;
  for (int strikes = self[1]; strikes > 0; --strikes) {
    if (strike(fight, nearest_the_wall(fight, lane), self[0] + crescendo).killed) {
      crescendo = 0;
      if (encores-- > 0) ++strikes;
    } else {
      crescendo += learnt(fight, kCrescendo)[0];
    }
  }
}

constexpr std::array kBladeDanceTalents{&kEncore, &kCrescendo, &kWhirlingCape};

}  // namespace

extern constexpr Ability kBladeDance{
    .trait = {.key = "blade-dance",
              .name = "Blade Dance",
              .text = "Strikes {1} {1|time|times} for {0}%, each time at the enemy nearest the "
                      "wall, in any lane.",
              .icon = "game-icons:sword-spin",
              .effect = "slash",
              .numbers = {110, 6}},
    .cost = 50,
    .use = dance,
    .talents = kBladeDanceTalents,
    .summary = msg("A flurry of cuts at whoever is nearest."),
};

}  // namespace molehold::duelist
