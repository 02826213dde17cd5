#include <algorithm>

#include "content/classes/duelist/duelist.hpp"

namespace molehold::duelist {
namespace {

constexpr int kFullQi = 3;

void gain_qi(Fight& fight, int amount) {
  int& qi = fight.hero.subclass.counter;
  qi = std::min(kFullQi, qi + amount);
}

void meditate(Fight& fight, Self self, const Happening& /*happening*/) {
  if (!changed_lane(fight) && fight.battle.stance.stayed % self[0] == 0) gain_qi(fight, self[1]);
}

constexpr Talent kMeditation{{
    .key = "meditation",
    .name = "Meditation",
    .text = "Keep your lane for {0} {0|move|moves} in a row, and you gain {1} Qi.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{3, 2, 1}, 1},
    .after_move = meditate,
}};

void stand_like_a_mountain(Fight& fight, Self self, Blow& blow) {
  soften(blow, self[0] * fight.hero.subclass.counter);
}

constexpr Talent kStillMountain{{
    .key = "still-mountain",
    .name = "Still Mountain",
    .text = "Blows deal {0}% less for each Qi that you hold.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{8, 16, 25}},
    .before_blow = stand_like_a_mountain,
}};

constexpr Talent kRingingPalm{{
    .key = "ringing-palm",
    .name = "Ringing Palm",
    .text = "Your palm stuns up to {0} of the lane's enemies, from the front, for {1} "
            "{1|round|rounds}.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{1, 2, 3}, 1},
}};

constexpr Talent kRipple{{
    .key = "ripple",
    .name = "Ripple",
    .text = "Your palm also hits the lanes beside yours, for {0}%.",
    .icon = "game-icons:push",
    .numbers = {Ranked{25, 50, 75}},
}};

void breathe(Fight& fight, Self /*self*/, const Happening& avoided) {
  if (pays(avoided)) gain_qi(fight, 1);
}

void strike_with_palm(Fight& fight, Self self, const Happening& /*happening*/) {
  if (!made(fight, MoveKind::Attack) || self.counter < self[1]) return;
  self.counter = 0;
  const int lane = fight.lane();
  strike_all(fight, targets_in(fight, lane), self[0]);
  for (const int beside : {lane - 1, lane + 1}) {
    strike_all(fight, targets_in(fight, beside), learnt(fight, kRipple)[0]);
  }
  const Values ringing = learnt(fight, kRingingPalm);
  afflict_all(fight, first_of(targets_in(fight, lane), ringing[0]), Status::Stunned, ringing[1]);
}

constexpr std::array kMonkTalents{&kRipple, &kStillMountain, &kMeditation, &kRingingPalm};

}  // namespace

extern constexpr Subclass kMonk{
    .trait = {.key = "monk",
              .name = "Monk",
              .text = "Sidestep, dodge or parry to gain Qi (not from summons). At {1}, your attack "
                      "adds a palm: {0}% to the lane.",
              .icon = "game-icons:meditation",
              .effect = "spark",
              .numbers = {130, kFullQi},
              .gauge = {"Qi", kFullQi},
              .after_move = strike_with_palm,
              .on_evade = breathe,
              .on_parry = breathe,
              .on_dodge = breathe},
    .talents = kMonkTalents,
    .summary = msg("Slip their blows, then strike the whole lane."),
};

}  // namespace molehold::duelist
