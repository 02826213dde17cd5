#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kStokerStokes{msg("{name} stokes an ally."),
                                     msg_in("caption", "stokes an ally")};

// His counter is the serial of the one that he has stoked, or 0.
void let_cool(Fight& fight, Creature& stoker, Values self) {
  if (Creature* stoked = with_serial(fight, stoker.counter)) stoked->charge_percent -= self[0];
  stoker.counter = 0;
}

void stoke(Fight& fight, Creature& stoker, Values self) {
  const int before = stoker.counter;
  let_cool(fight, stoker, self);
  Creature* ally = first_ahead_of(fight, stoker.tile);
  if (ally == nullptr || !is_enemy(fight, *ally) || fight.kind_of(*ally).is_boss()) return;
  if (ally->serial != before) announce(fight, stoker, kStokerStokes);
  stoker.counter = ally->serial;
  ally->charge_percent += self[0];
  if (fights_at_wall(fight.kind_of(*ally).reach)) keep_running(fight, *ally, self);
}

void mind_the_fire(Fight& fight, Creature& stoker, Values self) {
  const Creature* stoked = with_serial(fight, stoker.counter);
  if (stoked == nullptr || stoked->tile.lane != stoker.tile.lane) let_cool(fight, stoker, self);
}

void drop_the_shovel(Fight& fight, Creature& stoker, Values self, const Happening& /*death*/) {
  let_cool(fight, stoker, self);
}

Message tell_stoking(const Creature& stoker) {
  return stoker.counter != 0 ? msg("He is stoking the front of his lane.") : Message{};
}

}  // namespace

extern constexpr Enemy kStoker{
    .key = "stoker",
    .name = "Stoker",
    .text =
        "The front ally in his lane runs, and hits {0}% harder, until one of them leaves the lane. "
        "He flings coals at your lane.",
    .effect = "fireball",
    .numbers = {100},
    .reach = Reach::Ranged,
    .health = 5,
    .damage = 2,
    .cooldown_ticks = 80,
    .windup_ticks = rounds(1),
    .threat = 12,
    .first_wave = 8,
    .on_round_end = stoke,
    .look_around = mind_the_fire,
    .aim = aim_at_the_hero,
    .on_death = drop_the_shovel,
    .note = tell_stoking,
    .is_bound_to = is_bound_by_counter,
};

}  // namespace molehold::enemies
