#pragma once

#include "core/siege/fight.hpp"

// A creature's cycle of attack: aim at a round's end, wind up, land, cool down.

namespace molehold {

// What its attack would do now: the weapon's damage, then its charge, then the difficulty.
int swing_damage(const Creature& creature, const Battle& battle, const Catalog& catalog);

// Its cooldown starts, and it must aim again.
void cancel_attack(Fight& fight, Creature& creature);

// After a knock: an attack that is aimed by the creature's own lane moves with it, and then lands
// no sooner than a round from now.
void carry_aim(Fight& fight, Creature& creature);

// Those whose rule depends on who stands where take stock. It moves and hurts nobody.
void look_around(Fight& fight);

// The marks phase.
void take_aim(Fight& fight);

// The next tick on which some creature's stage ends, or `limit` if that comes first.
int next_due_tick(const Battle& battle, int limit);

// Ends the stages that are due on this tick, by column and then lane.
void resolve_due_attacks(Fight& fight);

}  // namespace molehold
