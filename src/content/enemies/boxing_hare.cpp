#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kHareSidesteps{msg("{name} ducks, and swaps places."),
                                      msg_in("caption", "ducks, and swaps places")};

bool duck_behind(Fight& fight, Creature& hare, Values /*self*/, Direction direction) {
  Creature* other = creature_at(fight, Knock{hare.tile, direction}.to());
  if (other == nullptr || !can_be_driven(fight, *other)) return false;
  announce(fight, hare, kHareSidesteps);
  trade_places(fight, hare, *other);
  carry_aim(fight, hare);
  daze(fight, *other);
  return true;
}

}  // namespace

extern constexpr Enemy kBoxingHare{
    .key = "boxing-hare",
    .name = "Boxing Hare",
    .text =
        "Bounds past whoever is ahead, and jabs fast down its own lane. Knocked into another, it "
        "swaps places and leaves that one dazed.",
    .effect = "slash",
    .health = 7,
    .damage = 3,
    .cooldown_ticks = 20,
    .windup_ticks = 80,
    .first_wave = 2,
    .aim_follows = true,
    .move = drift,
    .aim = aim_at_own_lane,
    .on_knocked = duck_behind,
};

}  // namespace molehold::enemies
