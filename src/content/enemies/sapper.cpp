#include "content/enemies/behaviours.hpp"

namespace molehold::enemies {
namespace {

constexpr int kBreathingColumn = 3;

// It never digs up what already lies on a tile. Its burrows close a round after it has gone.
void dig(Fight& fight, Creature& sapper, Values /*self*/) {
  for (const int column : {kBreathingColumn, kWallColumn}) {
    const Tile hole{sapper.tile.lane, column};
    if (column <= sapper.tile.column) keep_ground(fight, "burrow", hole, rounds(1));
  }
  const bool comes_up = at_wall(sapper) || sapper.tile.column == kBreathingColumn;
  set_hidden(fight, sapper, !comes_up && !fight.battle.is_enraged());
}

Lanes aim_from_above_ground(const Fight& /*fight*/, const Creature& sapper) {
  return sapper.hidden ? kNoLanes : kAllLanes;
}

}  // namespace

extern constexpr Enemy kSapper{
    .key = "sapper",
    .name = "Sapper",
    .text =
        "Travels underground, and can be hit only where it comes up: once on the way, and at the "
        "wall.",
    .effect = "slash",
    .health = 4,
    .damage = 4,
    .first_wave = 2,
    .on_spawn = dig,
    .move = drift,
    .on_round_end = dig,
    .aim = aim_from_above_ground,
};

}  // namespace molehold::enemies
