#pragma once

#include "app/field/playback.hpp"
#include "app/field/round_preview.hpp"
#include "views/field/board.hpp"

// Who hits which lane, when and for how much. What lands after the next move is red, spiked and
// hatched; what lands later is gold and round, with an hourglass.
namespace molehold::field {

// Under the figures: the tiles of those about to attack, hatching on the wall, and each shot's
// path.
void draw_danger_zones(const Board& board, const Playback& playback, const Dangers& dangers,
                       const RoundPreview* preview);

// Over them: each attacker's intent, and each lane's total.
void draw_warnings(const Board& board, const Playback& playback, const Dangers& dangers,
                   const RoundPreview* preview);

}  // namespace molehold::field
