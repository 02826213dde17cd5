#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kLampmanSpots{msg("{name} raises the alarm."),
                                     msg_in("caption", "raises the alarm")};

void raise_the_alarm(Fight& fight, Creature& lampman, Values self) {
  if (lampman.tile.lane != fight.lane() || fight.has(lampman, Status::Dazed)) return;
  announce(fight, lampman, kLampmanSpots);
  for (Creature* ally : all_enemies(fight)) {
    if (ally->kind == lampman.kind || fight.kind_of(*ally).is_boss()) continue;
    if (fights_at_wall(fight.kind_of(*ally).reach)) {
      keep_running(fight, *ally, self);
    } else {
      make_ready(*ally);
    }
  }
}

Lanes aim_at_the_dark(const Fight& /*fight*/, const Creature& lampman) {
  return all_lanes_but(lampman.tile.lane);
}

}  // namespace

extern constexpr Enemy kLampman{
    .key = "lampman",
    .name = "Lampman",
    .text =
        "Throws burning oil at every lane but his own. End a round in his lane and, unless he is "
        "dazed, his marchers run and his shooters reload at once.",
    .effect = "fireball",
    .reach = Reach::Ranged,
    .health = 6,
    .damage = 3,
    .cooldown_ticks = 80,
    .windup_ticks = rounds(1),
    .threat = 14,
    .first_wave = 4,
    .aim_follows = true,
    .on_round_end = raise_the_alarm,
    .aim = aim_at_the_dark,
};

}  // namespace molehold::enemies
