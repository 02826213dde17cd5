#pragma once

#include "core/siege/fight.hpp"

// Each returns whether the creature moved. Leaving the wall cancels a swing or a touch.

namespace molehold {

// To any free tile.
bool step_to(Fight& fight, Creature& creature, Tile tile);

// `mover` steps onto the other's tile, and the other is shoved onto the one it left.
bool trade_places(Fight& fight, Creature& mover, Creature& other);

// One tile towards the wall: past ranged allies, queueing behind other melee, and trampling a
// friend or an object in the way.
bool march(Fight& fight, Creature& creature);

// One tile back, with the chain behind it. Blocked, and doing nothing, by the field's edge or by
// anyone in the chain who is heavy, a boss or braced, and once the enemy is enraged.
bool push(Fight& fight, Creature& creature);

// To a free tile, for a pull or a throw of the hero's; resisted like a push.
bool drag_to(Fight& fight, Creature& creature, Tile tile);

// To a free tile, for the Mallet, which has made its own checks. It counts as a push.
void knock_to(Fight& fight, Creature& creature, Tile tile);

// To a free tile, for a region's rule, which does not act on it again there. Nothing resists.
void carry_to(Fight& fight, Creature& creature, Tile tile);

// Frees a tile by shoving its chain forward to the first gap. False in a full lane.
bool make_room(Fight& fight, Tile tile);

// Everyone's movement at a round's end, by column and then lane.
void move_creatures(Fight& fight);

}  // namespace molehold
