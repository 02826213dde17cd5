#include <algorithm>

#include "content/classes/shared/patterns.hpp"
#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {
namespace {

void cheapen_skill(Stats& stats, Values self) { stats.skill_cost -= self[0]; }
void sign_in_blood(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Skill)) spend_health(fight, share_of_max_health(fight, self[1]));
}
constexpr Relic kBloodQuill{{
    .key = "blood-quill",
    .name = "Blood Quill",
    .text = "Your skill costs {0} less Magic, and {1}% of your max health.",
    .icon = "game-icons:quill-ink",
    .numbers = {1, 2},
    .stats = cheapen_skill,
    .before_move = sign_in_blood,
}};

void turn_brittle(Stats& stats, Values self) {
  stats.max_health_millionths = percent_of(stats.max_health_millionths, 100 - self[1]);
}
void cut_like_glass(Fight& /*fight*/, Self self, Strike& strike) {
  strike.bonus_percent += self[0];
}
constexpr Relic kGlassCrown{{
    .key = "glass-crown",
    .name = "Glass Crown",
    .text = "You deal {0}% more damage, but have {1}% less max health.",
    .icon = "game-icons:crenel-crown",
    .numbers = {15, 25},
    .stats = turn_brittle,
    .before_strike = cut_like_glass,
}};

void swing_the_purse(Fight& fight, Self self, Strike& strike) {
  strike.bonus_percent += std::min(self[2], self[0] * (fight.hero.gold / self[1]));
}
constexpr Relic kMisersPurse{{
    .key = "misers-purse",
    .name = "Miser's Purse",
    .text = "You deal {0}% more damage for every {1} gold that you carry, up to {2}%.",
    .icon = "game-icons:shiny-purse",
    .numbers = {1, 5, 20},
    .before_strike = swing_the_purse,
}};

void haggle(Stats& stats, Values self) {
  stats.price_percent -= self[0];
  stats.relic_choices += self[1];
}
constexpr Relic kTravelersToken{{
    .key = "travelers-token",
    .name = "Traveler's Token",
    .text =
        "The shop's prices are {0}% lower, and you have {1} more {1|relic|relics} to choose from.",
    .icon = "game-icons:token",
    .numbers = {10, 1},
    .stats = haggle,
}};

}  // namespace

void restore_bargain_relics(Edition& edition) {
  for (const Relic* relic : {&kBloodQuill, &kGlassCrown, &kMisersPurse, &kTravelersToken}) {
    edition.replace(*relic);
  }
}

}  // namespace molehold::rules_1
