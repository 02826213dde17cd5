#pragma once

#include "core/model/command.hpp"
#include "core/siege/fight.hpp"

namespace molehold {

using MoveList = ScratchList<Move, kLanes * (3 + kPotionSlots)>;

// Whether the hero could make the move when next ready.
Refusal check_move(const Siege& siege, const Stats& stats, Move move);
// The same, working out the stats only for a move that has a cost.
Refusal check_move(const Siege& siege, Move move, const Catalog& catalog);
MoveList legal_moves(const Siege& siege, const Catalog& catalog);

// The hero's part of a round. No time passes.
void make_move(Fight& fight, Move move);

// The class's attack or skill once more, free and without a step, at a percentage of its damage. An
// echo is an Effect: it reads no meter and is no hit of the move.
void echo_attack(Fight& fight, int lane, int percent);
void echo_skill(Fight& fight, int lane, int percent);

}  // namespace molehold
