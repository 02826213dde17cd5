#pragma once

#include "core/siege/fight.hpp"

// What the player is shown before a move. Both run the real rules on a copy that has forgotten
// whatever is unannounced.

namespace molehold {

// Every attack that will land within 90 ticks, and the next one of each creature that has already
// taken aim, in the order of landing. Nobody is hurt in the copy, so whatever the hero then does
// can only take marks away.
Marks find_marks(const Siege& siege, const Catalog& catalog);

// The whole round that a move would start.
struct Preview {
  Siege after;
  Events events;
};
Preview preview_move(const Siege& siege, Move move, const Catalog& catalog);

// A mark, or an enemy that fights at the wall in one of the first two columns.
bool holds_threat(const Siege& siege, const Catalog& catalog);

}  // namespace molehold
