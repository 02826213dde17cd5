#include "content/classes/cleric/cleric.hpp"

namespace molehold::cleric {
namespace {

constexpr Talent kDescent{{
    .key = "descent",
    .name = "Descent",
    .text = "Your angel lands on the lane, and hits all of it for {0}%.",
    .icon = "game-icons:flame",
    .numbers = {Ranked{45, 90, 135, 180}},
}};

constexpr Talent kLongWatch{{
    .key = "long-watch",
    .name = "Long Watch",
    .text = "Your angel watches for {0} more {0|round|rounds}.",
    .icon = "game-icons:hourglass",
    .numbers = {Ranked{1, 2, 3, 4}},
}};

void avenge(Fight& fight, Self self, const Happening& blow) {
  if (fight.hero.ability.counter > 0) strike(fight, blow.creature, self[0]);
}

constexpr Talent kFlamingSword{{
    .key = "flaming-sword",
    .name = "Flaming Sword",
    .text = "While your angel watches, whoever lands a blow on you takes {0}%.",
    .icon = "game-icons:return-arrow",
    .effect = "fireball",
    .numbers = {Ranked{40, 80, 120, 160}},
    .ties = {.uses = kOfWard},
    .on_hurt = avenge,
}};

void call_angel(Fight& fight, Self self, int lane) {
  heal_hero(fight, share_of_max_health(fight, self[0]));
  self.counter = self[1] + learnt(fight, kLongWatch)[0];
  strike_all(fight, targets_in(fight, lane), learnt(fight, kDescent)[0]);
}

void catch_the_fall(Fight& fight, Self self, const Happening& /*happening*/) {
  if (self.counter == 0 || !fight.siege.has_fallen()) return;
  self.counter = 0;
  heal_hero(fight, share_of_max_health(fight, self[2]));
}

constexpr std::array kGuardianAngelTalents{&kDescent, &kFlamingSword, &kLongWatch};

}  // namespace

extern constexpr Ability kGuardianAngel{
    .trait = {.key = "guardian-angel",
              .name = "Guardian Angel",
              .text = "Heals {0}% of your max health. If you fall within {1} {1|round|rounds}, you "
                      "rise once with {2}%.",
              .icon = "game-icons:angel-wings",
              .effect = "smite",
              .numbers = {29, 4, 22},
              .gauge = {"Angel"},
              .on_fatal = catch_the_fall,
              .on_round_end = wear_off},
    .cost = 60,
    .use = call_angel,
    .talents = kGuardianAngelTalents,
    .summary = msg("Heal, and rise again if you fall."),
};

}  // namespace molehold::cleric
