#include "content/classes/cleric/cleric.hpp"

namespace molehold::cleric {
namespace {

constexpr Talent kNoneAreInnocent{{
    .key = "none-are-innocent",
    .name = "None Are Innocent",
    .text = "Judgement also hits the unhurt enemies of your lane, for {0}%.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{35, 70, 105, 140}},
}};

constexpr Talent kHeavySentence{{
    .key = "heavy-sentence",
    .name = "Heavy Sentence",
    .text = "Judgement gains {0}% of your damage against a boss.",
    .icon = "game-icons:skull-crossed-bones",
    .numbers = {Ranked{60, 120, 180, 240}},
}};

void show_mercy(Fight& fight, Self self, const Happening& kill) {
  if (kill.source == Source::Ability && pays(kill) && within_limit(self, 1)) {
    heal_hero(fight, share_of_max_health(fight, self[0]));
  }
}

constexpr Talent kClemency{{
    .key = "clemency",
    .name = "Clemency",
    .text = "If Judgement kills an enemy that was not summoned, you heal {0}% of your max health.",
    .icon = "game-icons:heart-plus",
    .numbers = {Ranked{4, 8, 12, 16}},
    .before_move = forget,
    .on_kill = show_mercy,
}};

void judge(Fight& fight, Self self, int lane) {
  for (Creature* target : all_targets(fight)) {
    if (target->health < target->max_health) {
      const bool boss = fight.kind_of(*target).is_boss();
      strike(fight, target, self[0] + (boss ? learnt(fight, kHeavySentence)[0] : 0));
    } else if (target->tile.lane == lane) {
      strike(fight, target, learnt(fight, kNoneAreInnocent)[0]);
    }
  }
}

constexpr std::array kJudgementTalents{&kNoneAreInnocent, &kClemency, &kHeavySentence};

}  // namespace

extern constexpr Ability kJudgement{
    .trait = {.key = "judgement",
              .name = "Judgement",
              .text = "Hits every wounded enemy on the field for {0}%.",
              .icon = "game-icons:scales",
              .effect = "smite",
              .numbers = {170}},
    .cost = 45,
    .use = judge,
    .talents = kJudgementTalents,
    .summary = msg("Hit every wounded enemy at once."),
};

}  // namespace molehold::cleric
