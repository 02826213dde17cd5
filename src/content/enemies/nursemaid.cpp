#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kNursemaidBundles{msg("{name} bundles an ally off to the wall."),
                                         msg_in("caption", "bundles an ally off to the wall")};

// Her counter is the serial of the one that she has by the hand, or 0.
void take_by_the_hand(Fight& fight, Creature& nurse, Values /*self*/) {
  nurse.counter = 0;
  for (const Creature* each : targets_beside(fight, nurse.tile)) {
    if (fights_at_wall(fight.kind_of(*each).reach) && !fight.kind_of(*each).is_boss() &&
        !at_wall(*each)) {
      nurse.counter = each->serial;
    }
  }
}

void bundle_off(Fight& fight, Creature& nurse, Values /*self*/) {
  Creature* child = with_serial(fight, nurse.counter);
  if (child == nullptr) return;
  for (int column = kWallColumn; column < child->tile.column; ++column) {
    const Tile tile{child->tile.lane, column};
    if (!is_free(fight, tile)) continue;
    announce(fight, nurse, kNursemaidBundles);
    step_to(fight, *child, tile);
    return;
  }
}

Message tell_charge(const Creature& nurse) {
  return nurse.counter != 0 ? msg("She has a neighbour by the hand.") : Message{};
}

}  // namespace

extern constexpr Enemy kNursemaid{
    .key = "nursemaid",
    .name = "Nursemaid",
    .text =
        "Takes a marcher next to her by the hand, and a round later sends it straight to the wall. "
        "She throws her rattle at your lane.",
    .effect = "bone",
    .reach = Reach::Ranged,
    .health = 6,
    .damage = 3,
    .cooldown_ticks = 80,
    .windup_ticks = rounds(1),
    .threat = 12,
    .first_wave = 8,
    .on_round_end = bundle_off,
    .look_around = take_by_the_hand,
    .aim = aim_at_the_hero,
    .note = tell_charge,
    .is_bound_to = is_bound_by_counter,
};

}  // namespace molehold::enemies
