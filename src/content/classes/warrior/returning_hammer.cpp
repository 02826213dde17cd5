#include "content/classes/warrior/warrior.hpp"

namespace molehold::warrior {
namespace {

constexpr Talent kWideArc{{
    .key = "wide-arc",
    .name = "Wide Arc",
    .text = "If you change lane to catch it, the hammer comes back for another {0}%.",
    .icon = "game-icons:return-arrow",
    .numbers = {Ranked{30, 60, 90, 120}},
}};

constexpr Talent kRingingSkulls{{
    .key = "ringing-skulls",
    .name = "Ringing Skulls",
    .text = "On its way out, the hammer weakens those it hits for {0} {0|round|rounds}.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{2, 3, 4, 5}},
}};

constexpr Talent kSureCatch{{
    .key = "sure-catch",
    .name = "Sure Catch",
    .text = "Each kill on the hammer's way back gives you {0} energy. Summons give nothing.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{5, 10, 15, 20}},
}};

void hurl(Fight& fight, Self self, int lane) {
  const Creatures targets = targets_in(fight, lane);
  strike_all(fight, targets, self[0]);
  afflict_all(fight, targets, Status::Weakened, learnt(fight, kRingingSkulls)[0]);
  self.counter = 1;
}

void come_back(Fight& fight, Self self, const Happening& /*move*/) {
  if (self.counter == 0) return;
  self.counter = 0;
  const int percent = self[1] + (changed_lane(fight) ? learnt(fight, kWideArc)[0] : 0);
  for (Creature* target : targets_in(fight, fight.lane())) {
    if (strike(fight, target, percent).killed && !target->summoned) {
      change_energy(fight, learnt(fight, kSureCatch)[0]);
    }
  }
}

constexpr std::array kReturningHammerTalents{&kWideArc, &kSureCatch, &kRingingSkulls};

}  // namespace

extern constexpr Ability kReturningHammer{
    .trait = {.key = "returning-hammer",
              .name = "Returning Hammer",
              .text = "Hits the whole lane for {0}%. It comes back down the lane of your next "
                      "move, for {1}%.",
              .icon = "game-icons:thor-hammer",
              .effect = "hammer",
              .numbers = {150, 150},
              .gauge = {"Hammer in flight", 1},
              .before_move = come_back},
    .cost = 50,
    .use = hurl,
    .talents = kReturningHammerTalents,
    .summary = msg("Throw it down one lane, and back down the next."),
};

}  // namespace molehold::warrior
