#include <algorithm>

#include "content/classes/warrior/warrior.hpp"

namespace molehold::warrior {
namespace {

constexpr int kFullRage = 10;

int& rage(Fight& fight) { return fight.hero.subclass.counter; }

constexpr Talent kStrongman{{
    .key = "strongman",
    .name = "Strongman",
    .text = "You have {0}% more strength.",
    .icon = "game-icons:muscle-up",
    .numbers = {Ranked{8, 13, 18}},
    .stats = raise<&Stats::strength_percent>,
}};

void bear_a_grudge(Fight& fight, Self self, const Happening& wound) {
  if (wound.amount > 0) afflict(fight, *wound.creature, Status::Marked, rounds(self[1]));
}
void settle_a_grudge(Fight& fight, Self self, Strike& strike) {
  if (fight.has(strike.target, Status::Marked)) strike.bonus_percent += self[0];
}
constexpr Talent kGrudge{{
    .key = "grudge",
    .name = "Grudge",
    .text =
        "An enemy that wounds you is marked for {1} {1|round|rounds}, and takes {0}% more damage.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{20, 40, 60}, 3},
    .before_strike = settle_a_grudge,
    .on_hurt = bear_a_grudge,
}};

void lash_out(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Attack) && rage(fight) >= self[1]) {
    strike_all(fight, targets_in(fight, fight.lane()), self[0]);
  }
}
constexpr Talent kSeeingRed{{
    .key = "seeing-red",
    .name = "Seeing Red",
    .text = "With {1} Rage or more, your attack first hits the whole lane for {0}%.",
    .icon = "game-icons:crossed-swords",
    .effect = "slash",
    .numbers = {Ranked{30, 60, 90}, 4},
    .before_move = lash_out,
}};

void refuse_to_fall(Fight& fight, Self self, const Happening& /*blow*/) {
  if (!fight.siege.has_fallen() || rage(fight) == 0 || !within_limit(self, 1)) return;
  heal_hero(fight, share_of_max_health(fight, self[0] * rage(fight)));
  rage(fight) = 0;
}
constexpr Talent kTooAngryToDie{{
    .key = "too-angry-to-die",
    .name = "Too Angry to Die",
    .text = "Once a wave, a fatal blow spends your Rage instead, and you rise with {0}% health for "
            "each point.",
    .icon = "game-icons:heart-plus",
    .numbers = {Ranked{2, 4, 6}},
    .on_fatal = refuse_to_fall,
}};

void strike_in_rage(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source)) strike.bonus_percent += self[1] * self.counter;
}

void cool_down(Fight& /*fight*/, Self self, const Happening& /*move*/) {
  self.counter = std::max(0, self.counter - self[2]);
}

void grow_angry(Fight& /*fight*/, Self self, const Happening& wound) {
  if (wound.amount > 0) self.counter = std::min(self[3], self.counter + self[0]);
}

constexpr std::array kBerserkerTalents{&kStrongman, &kGrudge, &kSeeingRed, &kTooAngryToDie};

}  // namespace

extern constexpr Subclass kBerserker{
    .trait = {.key = "berserker",
              .name = "Berserker",
              .text = "A wound gives you {0} Rage, up to {3}. Each point adds {1}% to your moves' "
                      "damage, and a move spends {2}.",
              .icon = "game-icons:enrage",
              .numbers = {3, 12, 1, kFullRage},
              .gauge = {"Rage", kFullRage},
              .before_strike = strike_in_rage,
              .after_move = cool_down,
              .on_hurt = grow_angry},
    .talents = kBerserkerTalents,
    .summary = msg("Wounds make you hit harder."),
};

}  // namespace molehold::warrior
