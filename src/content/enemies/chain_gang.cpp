#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

// Its counter is the serial of its mate: 0 before it has one, and kUnchained after.
constexpr int kUnchained = -1;

Creature* mate_of(const Fight& fight, const Creature& convict) {
  return with_serial(fight, convict.counter);
}

void shackle(Fight& fight, Creature& convict, Values self) {
  for (Creature* other : all_enemies(fight)) {
    if (other == &convict || other->kind != convict.kind || other->counter != 0) continue;
    other->counter = convict.serial;
    convict.counter = other->serial;
    keep_running(fight, *other, self);
    keep_running(fight, convict, self);
    return;
  }
}

void run_in_step(Fight& fight, Creature& convict, Values self) {
  if (mate_of(fight, convict) != nullptr) keep_running(fight, convict, self);
}

void feel_the_chain(Fight& fight, Creature& convict, Values /*self*/) {
  if (convict.counter > 0 && mate_of(fight, convict) == nullptr) convict.counter = kUnchained;
}

Lanes swing_the_chain(const Fight& fight, const Creature& convict) {
  return mate_of(fight, convict) != nullptr ? kAllLanes : only_lane(convict.tile.lane);
}

// A mate who stands in the way goes first.
bool drag_the_mate(Fight& fight, Creature& convict, Values /*self*/, Direction direction) {
  Creature* mate = mate_of(fight, convict);
  if (mate == nullptr || !can_be_driven(fight, *mate)) return false;
  const bool mate_leads = Knock{convict.tile, direction}.to() == mate->tile;
  drive(fight, mate_leads ? *mate : convict, direction);
  drive(fight, mate_leads ? convict : *mate, direction);
  return true;
}

Message tell_chain(const Creature& convict) {
  return convict.counter > 0 ? msg("It is chained to its mate.") : msg("It is on its own.");
}

}  // namespace

extern constexpr Enemy kChainGang{
    .key = "chain-gang",
    .name = "Chain Gang",
    .text =
        "Chained in pairs, they run and hit any lane; alone, one hits only its own. Knock one, and "
        "its mate is knocked the same way.",
    .effect = "hammer",
    .health = 6,
    .damage = 3,
    .windup_ticks = 80,
    .first_wave = 4,
    .aim_follows = true,
    .bond = Bond::Chain,
    .on_spawn = shackle,
    .on_round_end = run_in_step,
    .look_around = feel_the_chain,
    .aim = swing_the_chain,
    .reaches = swing_the_chain,
    .on_knocked = drag_the_mate,
    .note = tell_chain,
    .is_bound_to = is_bound_by_counter,
};

}  // namespace molehold::enemies
