#include <algorithm>

#include "content/classes/rogue/rogue.hpp"

namespace molehold::rogue {
namespace {

constexpr int kFullPreparation = 3;

int& preparation(Fight& fight) { return fight.hero.subclass.counter; }

void prepare(Fight& fight, int amount) {
  preparation(fight) = std::min(kFullPreparation, preparation(fight) + amount);
}

bool is_ambush(Fight& fight) {
  return made(fight, MoveKind::Attack) && changed_lane(fight) && preparation(fight) > 0;
}

void finish_off(Fight& fight, Self self, const Happening& hit) {
  Creature& target = *hit.creature;
  if (!is_ambush(fight) || fight.kind_of(target).is_boss()) return;
  if (target.health <= percent_of(target.max_health, self[0])) slay(fight, target);
}
constexpr Talent kNoWitnesses{{
    .key = "no-witnesses",
    .name = "No Witnesses",
    .text = "An ambush slays any enemy but a boss that it leaves with {0}% health or less.",
    .icon = "game-icons:skull-crossed-bones",
    .effect = "dagger",
    .numbers = {Ranked{15, 30, 45}},
    .on_hit = finish_off,
}};

void vanish(Fight& fight, Self self, const Happening& kill) {
  if (kill.source != Source::Weapon || !is_ambush(fight) || in_smoke(fight)) return;
  if (preparation(fight) == kFullPreparation && within_limit(self, self[0])) {
    smoke_lane(fight, fight.lane(), rounds(self[1]));
  }
}
constexpr Talent kVanishingAct{{
    .key = "vanishing-act",
    .name = "Vanishing Act",
    .text = "An ambush that kills at full Preparation hides your lane in smoke for {1} "
            "{1|round|rounds}, "
            "{0} {0|time|times} a wave.",
    .icon = "game-icons:fog",
    .numbers = {Ranked{1, 2, 3}, 1},
    .on_kill = vanish,
}};

void keep_low(Fight& fight, Self self, Blow& blow) { soften(blow, self[0] * preparation(fight)); }
constexpr Talent kLyingLow{{
    .key = "lying-low",
    .name = "Lying Low",
    .text = "You take {0}% less damage for each point of Preparation.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{8, 16, 25}},
    .before_blow = keep_low,
}};

void plot_in_smoke(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Skill)) prepare(fight, self[0]);
}
constexpr Talent kUnderCover{{
    .key = "under-cover",
    .name = "Under Cover",
    .text = "Your Smoke Bomb gives you {0} Preparation.",
    .icon = "game-icons:hourglass",
    .numbers = {Ranked{1, 2, 3}},
    .after_move = plot_in_smoke,
}};

void ambush(Fight& fight, Self self, Strike& strike) {
  // The dagger strikes its target first, and only then those it passes.
  if (strike.source == Source::Weapon && fight.move.hits == 0 && is_ambush(fight)) {
    strike.bonus_percent += self[1] * self.counter;
  }
}

void wait_or_spend(Fight& fight, Self self, const Happening& /*move*/) {
  if (!changed_lane(fight)) prepare(fight, 1);
  if (is_ambush(fight) && fight.move.hits > 0) self.counter = 0;
}

constexpr std::array kAssassinTalents{&kNoWitnesses, &kUnderCover, &kLyingLow, &kVanishingAct};

}  // namespace

extern constexpr Subclass kAssassin{
    .trait = {.key = "assassin",
              .name = "Assassin",
              .text = "Keeping your lane builds up to {0} Preparation. Attack in a new lane to "
                      "ambush its rear, for {1}% more a point.",
              .icon = "game-icons:cloak-dagger",
              .numbers = {kFullPreparation, 50},
              .gauge = {"Preparation", kFullPreparation},
              .before_strike = ambush,
              .after_move = wait_or_spend},
    .talents = kAssassinTalents,
    .summary = msg("Lie in wait, then ambush another lane."),
};

}  // namespace molehold::rogue
