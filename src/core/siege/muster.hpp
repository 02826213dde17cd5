#pragma once

#include "core/base/random.hpp"
#include "core/siege/roster.hpp"
#include "core/siege/waves.hpp"

namespace molehold {

// What a wave's formations must add up to.
struct Orders {
  Roster roster;
  const Region* region = nullptr;
  EnemyId boss;
  HazardId hazard{};
  int budget = 0;           // of threat
  int pace = 0;             // arrivals in a hundred rounds
  int ranged_percent = 0;   // the weight of a ranged enemy; a melee one has the rest
  int variety_percent = 0;  // more weight for each kind in a formation beyond its first
};

Orders orders_for(const Siege& siege, int wave, Tunnel tunnel, const Catalog& catalog);

using Squads = FixedVector<const Squad*, Schedule::kCapacity>;

// Enough formations to spend the budget: first those that introduce the fresh kinds, and never the
// same one twice in a row.
Squads pick_squads(const Orders& orders, Random& random, const Catalog& catalog);

// Their columns, spaced to keep the pace. The last formation is cut off where the budget ends.
Schedule line_up(const Squads& squads, const Orders& orders, Random& random,
                 const Catalog& catalog);

}  // namespace molehold
