#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

constexpr int kPikeLength = 4;

bool is_within_a_pike(const Creature& pikeman) { return pikeman.tile.column < kPikeLength; }

void close_to_a_pike(Fight& fight, Creature& pikeman, Values /*self*/) {
  for (int step = 0; step < 2 && !is_within_a_pike(pikeman); ++step) {
    step_to(fight, pikeman, pikeman.tile.ahead());
  }
}

Lanes reach_of_the_pike(const Fight& /*fight*/, const Creature& pikeman) {
  return is_within_a_pike(pikeman) ? kAllLanes : kNoLanes;
}

void thrust_again(Fight& /*fight*/, Creature& pikeman, Values /*self*/,
                  const Happening& /*attack*/) {
  make_ready(pikeman);
}

Message tell_pike(const Creature& pikeman) {
  return is_within_a_pike(pikeman) ? msg("His pike reaches the wall.")
                                   : msg("His pike falls short.");
}

}  // namespace

extern constexpr Enemy kPikeman{
    .key = "pikeman",
    .name = "Pikeman",
    .text =
        "From the first {0} {0|tile|tiles} his pike sweeps his own lane and those beside it, every "
        "round. Any farther back, it falls short.",
    .effect = "rapier",
    .numbers = {kPikeLength},
    .reach = Reach::Ranged,
    .health = 7,
    .damage = 2,
    .windup_ticks = rounds(1),
    .threat = 13,
    .first_wave = 8,
    .aim_follows = true,
    .move = close_to_a_pike,
    .aim = aim_a_sweep,
    .reaches = reach_of_the_pike,
    .after_attack = thrust_again,
    .note = tell_pike,
};

}  // namespace molehold::enemies
