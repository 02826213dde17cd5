#pragma once

#include "screens/battlefield/battlefield.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// The three lanes as controls, and the ways to study a creature. It draws nothing.
void add_lane_controls(const Battlefield& screen, const Board& board);

}  // namespace molehold::field
