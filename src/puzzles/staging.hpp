#pragma once

#include "core/run/commands.hpp"
#include "puzzles/position.hpp"

// From a position to a game, and back.

namespace molehold {

// In Tactics, with no Rewind. Play it by `catalog_of(position)`, and never save it: it is no run
// that a setup leads to. The position must have no fault (puzzles/position_check.hpp).
Game start_game(const Position& position);

// The field as it stands before a turn, without the arrivals that the player cannot see yet. Its
// goal is to be unhurt for one round. The numbers of a long Endless run can be past the limits.
Position position_of(const Siege& siege, const Catalog& catalog);

}  // namespace molehold
