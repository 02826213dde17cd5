#pragma once

#include "core/siege/fight.hpp"

namespace molehold {

// An attack on its way through the hero's defences: the lane, smoke, traits, the dodge meter,
// Defence, the ward. Returns the damage that reached ward and health.
int deal_blow(Fight& fight, Creature& attacker, int damage);

}  // namespace molehold
