#pragma once

#include "core/model/command.hpp"
#include "core/siege/fight.hpp"

// The Mallet knocks one creature one tile. It takes no time, and does not use up the move.

namespace molehold {

using KnockList = FixedVector<Knock, kKnocks>;

constexpr bool has_mallet(const Catalog& catalog) {
  return catalog.tuning.hero.base.max_knocks > 0;
}

// The three steps of a knock. Each check includes the one before it.
Refusal check_mallet(const Siege& siege, const Catalog& catalog);
Refusal check_knock_target(const Siege& siege, Tile tile, const Catalog& catalog);
Refusal check_knock(const Siege& siege, Knock knock, const Catalog& catalog);

// By column, lane and direction.
KnockList legal_knocks(const Siege& siege, const Catalog& catalog);

struct MalletCharges {
  int held = 0;
  int most = 0;
  int rounds_to_next = 0;  // 1 when it comes at this round's end; it is lost if there is no room
};
MalletCharges mallet_charges(const Siege& siege, const Catalog& catalog);

// The knock must be legal.
void play_knock(Siege& siege, Knock knock, const Catalog& catalog, Events* events);

// The parts of a knock, for creatures that take one in their own way.
bool can_be_driven(const Fight& fight, const Creature& creature);
void daze(Fight& fight, Creature& creature);
void crash(Fight& fight, Creature& driven, Creature& other);
// One tile: into a collision, or to a free tile and a daze. At the field's edge nothing happens.
void drive(Fight& fight, Creature& creature, Direction direction);

// At a round's end.
void charge_mallet(Fight& fight);

}  // namespace molehold
