#include <algorithm>

#include "content/classes/warrior/warrior.hpp"

namespace molehold::warrior {
namespace {

constexpr int kFullFlourish = 3;

constexpr Talent kCurtainCall{{
    .key = "curtain-call",
    .name = "Curtain Call",
    .text =
        "Each kill by a finisher gives back a point of Flourish, up to {0}. Summons give nothing.",
    .icon = "game-icons:return-arrow",
    .numbers = {Ranked{1, 2, 3}},
}};

constexpr Talent kCrowdPleaser{{
    .key = "crowd-pleaser",
    .name = "Crowd Pleaser",
    .text = "A finisher raises your ward to {0}% of your max health.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{5, 10, 15}},
    .ties = {.makes = kOfWard},
}};

constexpr Talent kOpenGuard{{
    .key = "open-guard",
    .name = "Open Guard",
    .text = "A finisher in a new lane exposes the enemies it sweeps for {0} {0|round|rounds}.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{2, 3, 4}},
}};

void slam_again(Fight& fight, Self self, const Happening& /*move*/) {
  const int flourish = fight.hero.subclass.counter;
  if (made(fight, MoveKind::Skill) && flourish > 0) {
    echo_skill(fight, fight.lane(), self[0] * flourish);
  }
}
constexpr Talent kShowpiece{{
    .key = "showpiece",
    .name = "Showpiece",
    .text = "Your Slam falls a second time, at {0}% for each point of Flourish that you hold.",
    .icon = "game-icons:round-star",
    .effect = "rock",
    .numbers = {Ranked{15, 30, 45}},
    .after_move = slam_again,
}};

void crush(Fight& fight, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && self.counter >= self[0] && !changed_lane(fight)) {
    strike.bonus_percent += self[1];
  }
}

void finish(Fight& fight, Self self) {
  if (changed_lane(fight)) {
    const Creatures swept = other_front_targets(fight);
    strike_all(fight, swept, self[2]);
    afflict_all(fight, swept, Status::Exposed, learnt(fight, kOpenGuard)[0]);
  }
  raise_ward_to(fight, learnt(fight, kCrowdPleaser)[0]);
  self.counter = std::min(fight.move.kills, learnt(fight, kCurtainCall)[0]);
}

void build_flourish(Fight& fight, Self self, const Happening& /*move*/) {
  if (!made(fight, MoveKind::Attack) || fight.move.hits == 0) return;
  if (self.counter >= self[0]) {
    finish(fight, self);
  } else {
    ++self.counter;
  }
}

constexpr std::array kGladiatorTalents{&kCurtainCall, &kShowpiece, &kCrowdPleaser, &kOpenGuard};

}  // namespace

extern constexpr Subclass kGladiator{
    .trait = {.key = "gladiator",
              .name = "Gladiator",
              .text = "After {0} {0|attack|attacks} comes a finisher: {1}% harder if you keep your "
                      "lane, or else a {2}% sweep of the other lanes.",
              .icon = "game-icons:spartan-helmet",
              .effect = "slash",
              .numbers = {kFullFlourish, 180, 140},
              .gauge = {"Flourish", kFullFlourish},
              .before_strike = crush,
              .after_move = build_flourish},
    .talents = kGladiatorTalents,
    .summary = msg("Build up to a finishing blow."),
};

}  // namespace molehold::warrior
