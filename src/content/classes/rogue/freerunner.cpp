#include <algorithm>

#include "content/classes/rogue/rogue.hpp"

namespace molehold::rogue {
namespace {

constexpr int kFullMomentum = 4;

int& momentum(Fight& fight) { return fight.hero.subclass.counter; }

void throw_behind(Fight& fight, Self self, const Happening& /*move*/) {
  if (changed_lane(fight))
    strike(fight, front_target(fight, lane_left(fight)), self[0] * momentum(fight));
}
constexpr Talent kPartingGift{{
    .key = "parting-gift",
    .name = "Parting Gift",
    .text = "As you leave a lane, you hit its front enemy for {0}% for each point of Momentum.",
    .icon = "game-icons:return-arrow",
    .effect = "dagger",
    .numbers = {Ranked{12, 24, 36}},
    .after_move = throw_behind,
}};

void kick(Fight& fight, Self self, const Happening& /*move*/) {
  Creature* front = front_target(fight, fight.lane());
  if (front == nullptr || !jumped_a_lane(fight) || momentum(fight) < self[1]) return;
  strike(fight, front, self[0]);
  push(fight, *front);
}
constexpr Talent kFlyingKick{{
    .key = "flying-kick",
    .name = "Flying Kick",
    .text = "With {1} Momentum, jumping the middle lane ends in a kick: the front enemy takes {0}% "
            "and is pushed.",
    .icon = "game-icons:push",
    .effect = "star",
    .numbers = {Ranked{30, 60, 90}, 2},
    .after_move = kick,
}};

void slip_past(Fight& fight, Self self, Blow& blow) {
  if (momentum(fight) < kFullMomentum || !within_limit(self, self[0])) return;
  blow.dodged = true;
  momentum(fight) = 0;
}
constexpr Talent kBlur{{
    .key = "blur",
    .name = "Blur",
    .text = "At full Momentum, you spend it all to dodge a blow, {0} {0|time|times} a wave.",
    .icon = "game-icons:run",
    .numbers = {Ranked{1, 2, 3}},
    .before_blow = slip_past,
}};

constexpr Talent kRollingStop{{
    .key = "rolling-stop",
    .name = "Rolling Stop",
    .text = "Keeping your lane costs you only {0} Momentum.",
    .icon = "game-icons:footprint",
    .numbers = {Ranked{3, 2, 1}},
}};

void strike_at_speed(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source)) strike.bonus_percent += self[1] * self.counter;
}

void run_or_stop(Fight& fight, Self self, const Happening& /*move*/) {
  const Values rolling = learnt(fight, kRollingStop);
  const int lost = rolling ? rolling[0] : self[0];
  self.counter = std::clamp(self.counter + (changed_lane(fight) ? 1 : -lost), 0, self[0]);
}

constexpr std::array kFreerunnerTalents{&kPartingGift, &kRollingStop, &kBlur, &kFlyingKick};

}  // namespace

extern constexpr Subclass kFreerunner{
    .trait = {.key = "freerunner",
              .name = "Freerunner",
              .text = "Changing lane builds up to {0} Momentum, each worth {1}% more damage. "
                      "Keeping your lane loses it all.",
              .icon = "game-icons:sprint",
              .numbers = {kFullMomentum, 15},
              .gauge = {"Momentum", kFullMomentum},
              .before_strike = strike_at_speed,
              .before_move = run_or_stop},
    .talents = kFreerunnerTalents,
    .summary = msg("Keep changing lanes to hit harder."),
};

}  // namespace molehold::rogue
