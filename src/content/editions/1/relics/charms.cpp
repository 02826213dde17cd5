#include <algorithm>

#include "content/classes/shared/patterns.hpp"
#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {
namespace {

void land_on_feet(Fight& fight, Self self, const Happening& /*blow*/) {
  // Something else may already have saved the hero.
  if (fight.siege.has_fallen() && within_limit(self, 1))
    heal_hero(fight, share_of_max_health(fight, self[0]));
}
constexpr Relic kCatsCollar{{
    .key = "cats-collar",
    .name = "Cat's Collar",
    .text = "Once a wave, you survive a fatal blow with {0}% health.",
    .icon = "game-icons:cat",
    .numbers = {5},
    .on_fatal = land_on_feet,
}};

void buy_time(Stats& stats, Values self) {
  stats.rewinds += self[0];
  stats.opening_marches -= self[1];
}
constexpr Relic kCrackedHourglass{{
    .key = "cracked-hourglass",
    .name = "Cracked Hourglass",
    .text = "You have {0} more {0|Rewind|Rewinds} a wave, and enemies march {1} {1|round|rounds} "
            "less before your first move.",
    .icon = "game-icons:sands-of-time",
    .numbers = {1, 1},
    .stats = buy_time,
}};

void sip(Fight& fight, Self self, const Happening& /*start*/) {
  heal_hero(fight, share_of_max_health(fight, self[0]));
}
void catch_the_drips(Fight& fight, Self self, const Happening& healing) {
  ward_hero(fight,
            std::min(healing.overkill, share_of_max_health(fight, self[1]) - fight.hero.ward));
}
constexpr Relic kBottomlessTeapot{{
    .key = "bottomless-teapot",
    .name = "Bottomless Teapot",
    .text = "You heal {0}% as a wave starts. Healing that does not fit becomes a ward, up to {1}% "
            "of your max health.",
    .icon = "game-icons:teapot",
    .numbers = {6, 8},
    .on_wave_start = sip,
    .on_heal = catch_the_drips,
}};

constexpr Relic kHedgehogPelt{{
    .key = "hedgehog-pelt",
    .name = "Hedgehog Pelt",
    .text = "An enemy whose blow lands on you is hit for {0}%.",
    .icon = "game-icons:hedgehog",
    .effect = "spark",
    .numbers = {80},
    .on_hurt = strike_back,
}};
constexpr Relic kWeathervane{{
    .key = "weathervane",
    .name = "Weathervane",
    .text = "An enemy whose attack misses your lane is hit for {0}%.",
    .icon = "game-icons:rooster",
    .effect = "arrow",
    .numbers = {40},
    .on_evade = strike_back,
}};

void withdraw(Fight& fight, Self self, Blow& blow) {
  blow.damage = std::min(blow.damage, share_of_max_health(fight, self[0]));
}
constexpr Relic kSnailShell{{
    .key = "snail-shell",
    .name = "Snail Shell",
    .text = "No blow deals you more than {0}% of your max health.",
    .icon = "game-icons:spiral-shell",
    .numbers = {17},
    .before_blow = withdraw,
}};

}  // namespace

void restore_charm_relics(Edition& edition) {
  for (const Relic* relic : {&kCatsCollar, &kCrackedHourglass, &kBottomlessTeapot, &kHedgehogPelt,
                             &kWeathervane, &kSnailShell}) {
    edition.replace(*relic);
  }
}

}  // namespace molehold::rules_1
