#pragma once

#include "app/field/playback.hpp"
#include "views/field/board.hpp"

// The region's rule of the field: where it will act, and when.
namespace molehold::field {

// Under the figures: the stream, the rails, the ice, the cracks or the molehills.
void draw_terrain(const Board& board, const Playback& playback);

// Over them: each site's count, and the rule at work.
void draw_terrain_signs(const Board& board, const Playback& playback);

}  // namespace molehold::field
