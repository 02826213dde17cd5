#pragma once

#include "core/siege/fight.hpp"

namespace molehold {

// Lets time pass, until the hero falls or the wave is cleared. It jumps from one due tick to the
// next, and two short waits come to the same as one long one.
void advance(Fight& fight, int ticks);

// A move and the 90 ticks after it: a turn in Tactics tempo, and what previews and bots try.
void play_round(Siege& siege, Move move, const Catalog& catalog, Events* events);

}  // namespace molehold
