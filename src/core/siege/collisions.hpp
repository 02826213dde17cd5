#pragma once

#include "core/siege/fight.hpp"

namespace molehold {

// One creature is driven into another on a tile beside it. Neither moves, and both take a
// collision.
void collide(Fight& fight, Creature& driven, Creature& other);

// One creature's part in a collision, at `percent` of the usual damage. It breaks what is fragile.
void take_collision(Fight& fight, Creature& creature, int percent = 100);

}  // namespace molehold
