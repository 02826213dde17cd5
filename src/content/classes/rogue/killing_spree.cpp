#include "content/classes/rogue/rogue.hpp"

namespace molehold::rogue {
namespace {

constexpr Talent kTasteForIt{{
    .key = "taste-for-it",
    .name = "Taste for It",
    .text = "Each kill of a spree adds {0}% to its next stab.",
    .icon = "game-icons:crossed-swords",
    .numbers = {Ranked{25, 50, 75, 100}},
}};

constexpr Talent kLooseEnd{{
    .key = "loose-end",
    .name = "Loose End",
    .text = "The enemy that survives a spree is exposed for {0} {0|round|rounds}.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{2, 3, 4, 5}},
}};

constexpr Talent kCleanGetaway{{
    .key = "clean-getaway",
    .name = "Clean Getaway",
    .text =
        "A spree of {0} {0|kill|kills} or more hides your lane in smoke for {1} {1|round|rounds}.",
    .icon = "game-icons:fog",
    .numbers = {Ranked{4, 3, 2, 1}, 1},
}};

// Of equals, the one nearest the wall.
Creature* weakest_enemy(const Fight& fight) {
  Creature* weakest = nullptr;
  for (Creature* target : all_targets(fight)) {
    if (!is_enemy(fight, *target)) continue;
    if (weakest == nullptr || target->health < weakest->health) weakest = target;
  }
  return weakest;
}

void run_amok(Fight& fight, Self self, int lane) {
  int kills = 0;
  for (Creature* target = rear_target(fight, lane); target != nullptr && kills < self[1];
       target = weakest_enemy(fight)) {
    if (!strike(fight, target, self[0] + kills * learnt(fight, kTasteForIt)[0]).killed) {
      afflict(fight, *target, Status::Exposed, rounds(learnt(fight, kLooseEnd)[0]));
      break;
    }
    ++kills;
  }
  const Values getaway = learnt(fight, kCleanGetaway);
  if (getaway && kills >= getaway[0]) smoke_lane(fight, lane, rounds(getaway[1]));
}

constexpr std::array kKillingSpreeTalents{&kTasteForIt, &kCleanGetaway, &kLooseEnd};

}  // namespace

extern constexpr Ability kKillingSpree{
    .trait = {.key = "killing-spree",
              .name = "Killing Spree",
              .text = "Stabs the rearmost enemy for {0}%. After each kill you stab the weakest in "
                      "any lane, {1} {1|stab|stabs} at most.",
              .icon = "game-icons:backstab",
              .effect = "slash",
              .numbers = {260, 6}},
    .cost = 50,
    .use = run_amok,
    .talents = kKillingSpreeTalents,
    .summary = msg("Each kill leads to another stab."),
};

}  // namespace molehold::rogue
