#include "content/classes/rogue/rogue.hpp"
#include "content/tuning.hpp"

namespace molehold::rogue {
namespace {

constexpr Talent kDoubleDose{{
    .key = "double-dose",
    .name = "Double Dose",
    .text = "Nightshade first hits enemies that are already poisoned for {0}%, through armour and "
            "wards.",
    .icon = "game-icons:poison-bottle",
    .numbers = {Ranked{40, 80, 120, 160}},
}};

void spread_the_sickness(Fight& fight, Self self, const Happening& kill) {
  if (!fight.has(*kill.creature, Status::Poisoned)) return;
  const Creatures beside = targets_beside(fight, kill.tile);
  strike_all(fight, beside, self[0]);
  afflict_all(fight, beside, Status::Poisoned, self[1]);
}
constexpr Talent kSlowDeath{{
    .key = "slow-death",
    .name = "Slow Death",
    .text = "When a poisoned enemy dies, those beside it take {0}%, and are poisoned for {1} "
            "{1|round|rounds}.",
    .icon = "game-icons:skull-crossed-bones",
    .effect = "spore",
    .numbers = {Ranked{25, 50, 75, 100}, 3},
    .on_kill = spread_the_sickness,
}};

constexpr Talent kLingeringFumes{{
    .key = "lingering-fumes",
    .name = "Lingering Fumes",
    .text = "Nightshade also poisons the next {0} {0|arrival|arrivals}.",
    .icon = "game-icons:fog",
    .numbers = {Ranked{2, 4, 6, 8}},
}};

void scatter(Fight& fight, Self self, int /*lane*/) {
  Creatures sick = all_targets(fight);
  sick.erase_if([&](const Creature* each) { return !fight.has(*each, Status::Poisoned); });
  strike_all(fight, sick, learnt(fight, kDoubleDose)[0], {.piercing = true});
  strike_all(fight, all_targets(fight), self[2]);
  afflict_all(fight, all_enemies(fight), Status::Poisoned, self[0]);
  self.counter = learnt(fight, kLingeringFumes)[0];
}

void taint(Fight& fight, Self self, const Happening& arrival) {
  if (self.counter > 0 && afflict(fight, *arrival.creature, Status::Poisoned, rounds(self[0]))) {
    --self.counter;
  }
}

constexpr std::array kNightshadeTalents{&kSlowDeath, &kLingeringFumes, &kDoubleDose};

}  // namespace

extern constexpr Ability kNightshade{
    .trait = {.key = "nightshade",
              .name = "Nightshade",
              .text = "Hits every enemy for {2}%, and poisons it for {0} {0|round|rounds}: {1}% a "
                      "round, through armour and wards.",
              .icon = "game-icons:poison-gas",
              .effect = "spore",
              .numbers = {5, newest::kCombat.poison_percent, 100},
              .gauge = {"Fumes"},
              .on_arrival = taint},
    .cost = 45,
    .use = scatter,
    .talents = kNightshadeTalents,
    .summary = msg("Poison the whole field."),
};

}  // namespace molehold::rogue
