#pragma once

#include "app/field/playback.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// The backdrop, floor, edges and wall of the region that the playback shows, over the whole window.
void draw_scenery(const Board& board, const Playback& playback);

}  // namespace molehold::field
