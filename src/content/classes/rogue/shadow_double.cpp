#include "content/classes/rogue/rogue.hpp"

namespace molehold::rogue {
namespace {

int& moves_left(Fight& fight) { return fight.hero.ability.counter; }

constexpr Talent kPincer{{
    .key = "pincer",
    .name = "Pincer",
    .text = "When you change lane, your shadow attacks at another {0}%.",
    .icon = "game-icons:crossed-swords",
    .numbers = {Ranked{15, 30, 45, 60}},
}};

void stand_in(Fight& fight, Self self, Blow& blow) {
  if (moves_left(fight) > 0) soften(blow, self[0]);
}
constexpr Talent kStandIn{{
    .key = "stand-in",
    .name = "Stand-In",
    .text = "While your shadow is out, it takes {0}% of each blow for you.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{12, 24, 36, 48}},
    .before_blow = stand_in,
}};

void linger(Fight& fight, Self self, const Happening& kill) {
  if (moves_left(fight) > 0 && pays(kill) && within_limit(self, self[0])) ++moves_left(fight);
}
constexpr Talent kLongShadow{{
    .key = "long-shadow",
    .name = "Long Shadow",
    .text = "A kill keeps your shadow out for another move, {0} {0|time|times} a wave. Summons "
            "give nothing.",
    .icon = "game-icons:hourglass",
    .numbers = {Ranked{1, 2, 3, 4}},
    .on_kill = linger,
}};

void step_out(Fight& /*fight*/, Self self, int /*lane*/) { self.counter += self[0]; }

void follow(Fight& fight, Self self, const Happening& /*move*/) {
  if (self.counter == 0) return;
  --self.counter;
  const int pincer = changed_lane(fight) ? learnt(fight, kPincer)[0] : 0;
  echo_attack(fight, lane_left(fight), self[1] + pincer);
}

constexpr std::array kShadowDoubleTalents{&kPincer, &kLongShadow, &kStandIn};

}  // namespace

extern constexpr Ability kShadowDouble{
    .trait = {.key = "shadow-double",
              .name = "Shadow Double",
              .text = "For {0} {0|move|moves}, your shadow makes your attack on the lane that you "
                      "came from, at {1}%.",
              .icon = "game-icons:shadow-follower",
              .effect = "dagger",
              .numbers = {5, 80},
              .gauge = {"Shadow"},
              .after_move = follow},
    .cost = 40,
    .use = step_out,
    .talents = kShadowDoubleTalents,
    .summary = msg("Your shadow attacks the lane that you left."),
};

}  // namespace molehold::rogue
