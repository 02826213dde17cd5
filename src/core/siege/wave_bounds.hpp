#pragma once

#include "core/siege/fight.hpp"
#include "core/siege/waves.hpp"

namespace molehold {

// Sets the field for `siege.wave`, and marches the first enemies in before the hero's first move.
void begin_wave(Siege& siege, const WavePlan& plan, const Catalog& catalog, Events* events);

// Scores a cleared wave, sees its friends home, and lets the hero rest.
void end_wave(Siege& siege, const Catalog& catalog, Events* events);

}  // namespace molehold
