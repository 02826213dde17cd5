#pragma once

#include "core/siege/fight.hpp"

namespace molehold {

// Where the attack falls once the hero has stepped into a lane. Mostly it is that lane.
inline Lanes lanes_of_attack(const Fight& fight) {
  Lanes lanes = only_lane(fight.lane());
  for_each_with(fight, &Trait::attack_lanes,
                [&](const Fight::HeldTrait& held) { lanes = held.trait->attack_lanes(fight); });
  return lanes;
}

// The same, of the attack that led to this state.
inline Lanes lanes_attacked(Siege after, const Catalog& catalog) {
  return lanes_of_attack(Fight(after, catalog, nullptr));
}

}  // namespace molehold
