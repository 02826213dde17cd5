#include <cstdlib>

#include "content/classes/mage/mage.hpp"

namespace molehold::mage {
namespace {

constexpr Talent kLongArc{{
    .key = "long-arc",
    .name = "Long Arc",
    .text = "The lightning makes {0} more {0|leap|leaps}.",
    .icon = "game-icons:run",
    .numbers = {Ranked{2, 4, 6, 8}},
}};

constexpr Talent kGatheringStorm{{
    .key = "gathering-storm",
    .name = "Gathering Storm",
    .text = "Each leap of the lightning hits for {0}% more than the last.",
    .icon = "game-icons:round-star",
    .numbers = {Ranked{10, 20, 30, 40}},
}};

constexpr Talent kThunderclap{{
    .key = "thunderclap",
    .name = "Thunderclap",
    .text = "The lightning stuns the first {0} {0|survivor|survivors} for {1} {1|round|rounds}.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{1, 2, 3, 4}, 1},
}};

// Of equals, the one nearest the wall.
Creature* nearest_unstruck(const Fight& fight, const Creatures& struck, int reach) {
  const Tile from = struck.back()->tile;
  Creature* nearest = nullptr;
  for (Creature* target : all_targets(fight)) {
    const int distance =
        std::abs(target->tile.lane - from.lane) + std::abs(target->tile.column - from.column);
    if (distance > reach || struck.contains(target)) continue;
    nearest = target;
    reach = distance - 1;
  }
  return nearest;
}

void unleash(Fight& fight, Self self, int lane) {
  const int leaps = self[1] + learnt(fight, kLongArc)[0];
  const Values thunderclap = learnt(fight, kThunderclap);
  int stuns = thunderclap[0];
  Creatures struck;
  Creature* target = front_target(fight, lane);
  while (target != nullptr && struck.size() <= leaps) {
    strike(fight, target, self[0] + struck.size() * learnt(fight, kGatheringStorm)[0]);
    if (stuns > 0 && afflict(fight, *target, Status::Stunned, rounds(thunderclap[1]))) --stuns;
    struck.push_back(target);
    target = nearest_unstruck(fight, struck, self[2]);
  }
}

constexpr std::array kChainLightningTalents{&kLongArc, &kGatheringStorm, &kThunderclap};

}  // namespace

extern constexpr Ability kChainLightning{
    .trait = {.key = "chain-lightning",
              .name = "Chain Lightning",
              .text = "Hits the front enemy for {0}%, then leaps up to {1} {1|time|times}, each to "
                      "the nearest enemy within {2} {2|tile|tiles}.",
              .icon = "game-icons:chain-lightning",
              .effect = "spark",
              .numbers = {160, 4, 3}},
    .cost = 50,
    .use = unleash,
    .talents = kChainLightningTalents,
    .summary = msg("Lightning leaps from enemy to enemy."),
};

}  // namespace molehold::mage
