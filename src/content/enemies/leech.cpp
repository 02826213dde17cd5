#include "content/enemies/behaviours.hpp"

namespace molehold::enemies {
namespace {

void home_in(Fight& fight, Creature& leech, Values /*self*/) {
  int lane = leech.tile.lane;
  if (lane != fight.lane()) lane += lane < fight.lane() ? 1 : -1;
  veer(fight, leech, lane);
}

void drain(Fight& fight, Creature& /*leech*/, Values self, const Happening& attack) {
  if (attack.amount > 0) change_magic(fight, -self[0]);
}

}  // namespace

extern constexpr Enemy kLeech{
    .key = "leech",
    .name = "Leech",
    .text = "Veers towards your lane as it flies. At the wall its touch drains {0} Magic.",
    .numbers = {2},
    .reach = Reach::Touch,
    .health = 5,
    .damage = 1,
    .cooldown_ticks = 100,
    .threat = 9,
    .first_wave = 4,
    .move = home_in,
    .after_attack = drain,
};

}  // namespace molehold::enemies
