#pragma once

#include "app/field/knock_preview.hpp"
#include "core/base/keyed_array.hpp"
#include "views/field/board.hpp"

// A knock before it is made, on the field.
namespace molehold::field {

// The Mallet is raised over a creature.
struct KnockAim {
  int serial = 0;
  Vec lean{};  // how far its figure has followed a drag
  KeyedArray<Direction, bool> is_open{};
  const KnockPreview* preview = nullptr;  // of the direction that is pointed at
};

// Under the figures: the tiles that it can be knocked to.
void draw_knock_tiles(const Board& board, const Playback& playback, const KnockAim& aim);
// Over them: where it would land, and the Mallet.
void draw_knock_aim(const Board& board, const Playback& playback, const KnockAim& aim);
// Over their plates and marks too: an arrow for each direction.
void draw_knock_arrows(const Board& board, const Playback& playback, const KnockAim& aim);

// Rings the tile that a pending knock has emptied, or struck.
void draw_knock_origin(const Board& board, Knock knock);

// Shows how a knock is made: by a hand that drags, or else by an arrow.
void draw_knock_guide(const Board& board, Knock knock, bool by_hand);

}  // namespace molehold::field
