#pragma once

#include "app/field/playback.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// Shots in flight, impacts and debris, and coins on their way to `purse`.
void draw_sparks(const Board& board, const Playback& playback, Vec purse);

// The numbers and words that pop out of those whom they concern.
void draw_callouts(const Board& board, const Playback& playback);

// The damage and hits of a long chain, counting up as it plays.
void draw_chain_total(const Board& board, const Playback& playback);

}  // namespace molehold::field
