#pragma once

// All that content may call.

#include "core/siege/attacks.hpp"  // IWYU pragma: export
#include "core/siege/collisions.hpp"
#include "core/siege/conditions.hpp"  // IWYU pragma: export
#include "core/siege/field.hpp"       // IWYU pragma: export
#include "core/siege/ground.hpp"      // IWYU pragma: export
#include "core/siege/movement.hpp"    // IWYU pragma: export
#include "core/siege/moves.hpp"       // IWYU pragma: export
#include "core/siege/reactions.hpp"   // IWYU pragma: export
#include "core/siege/spawn.hpp"       // IWYU pragma: export
#include "core/siege/spoils.hpp"      // IWYU pragma: export
#include "core/siege/strikes.hpp"     // IWYU pragma: export
#include "core/siege/terrain.hpp"     // IWYU pragma: export
#include "core/siege/vitals.hpp"      // IWYU pragma: export
