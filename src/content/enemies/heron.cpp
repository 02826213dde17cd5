#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

void stalk_to_cover(Fight& fight, Creature& heron, Values /*self*/) {
  if (first_ahead_of(fight, heron.tile) != nullptr || heron.stage == Stage::Winding ||
      fight.has(heron, Status::Dazed)) {
    return;
  }
  for (const int lane : {heron.tile.lane - 1, heron.tile.lane + 1}) {
    const Tile tile = heron.tile.in_lane(lane);
    if (first_ahead_of(fight, tile) != nullptr && step_to(fight, heron, tile)) return;
  }
}

}  // namespace

extern constexpr Enemy kHeron{
    .key = "heron",
    .name = "Heron",
    .text =
        "Caught in the open, it steps behind someone in the next lane, unless it is dazed. It "
        "spears down its own lane, over any shield.",
    .effect = "rapier",
    .reach = Reach::Ranged,
    .health = 5,
    .damage = 4,
    .cooldown_ticks = 80,
    .windup_ticks = rounds(1),
    .first_wave = 2,
    .passes_shields = true,
    .aim_follows = true,
    .move = stalk_to_cover,
    .aim = aim_at_own_lane,
};

}  // namespace molehold::enemies
