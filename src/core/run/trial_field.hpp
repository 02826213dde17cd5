#pragma once

#include "core/siege/waves.hpp"

// The staged fields of trials.hpp.

namespace molehold {

inline constexpr Tile kTrialTile{1, 4};

// The next wave as it starts, with its tunnel's hazard but without its creatures or its region's
// sites, and with nothing left that a player could not know.
Siege empty_field(const Siege& camp, const WavePlan& plan, const Catalog& catalog);

EnemyId plainest_kind(const Catalog& catalog);

// The field with one of the kind on kTrialTile, as its first creature.
Siege with_one(Siege field, EnemyId kind, const Catalog& catalog);
// The same, but that one outlasts any trial.
Siege with_dummy(const Siege& field, EnemyId kind, const Catalog& catalog);
// Three in each lane, from kTrialTile back.
Siege with_crowd(Siege field, const Catalog& catalog);

// What the creatures of `before` have lost since.
int health_lost(const Battle& before, const Battle& after);

}  // namespace molehold
