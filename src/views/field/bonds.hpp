#pragma once

#include "app/field/playback.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// The chains and threads between creatures whose rules hang on each other. They go under the
// figures.
void draw_bonds(const Board& board, const Playback& playback);

}  // namespace molehold::field
