#pragma once

#include "screens/battlefield/battlefield.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// On the wall: each lane's key, a star over a hero whose next attack is critical, and in Live tempo
// the hero's readiness and the move that is waiting for it.
void draw_wall_signs(const Board& board, const FieldGame& game, const Stats& stats);

void draw_tap_again(const Board& board, int lane);

}  // namespace molehold::field
