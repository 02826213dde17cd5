#pragma once

#include "app/field/playback.hpp"
#include "app/field/round_preview.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// What bears on this round. All are optional.
struct Stakes {
  const Outcome* preview = nullptr;
  const Dangers* dangers = nullptr;
  int knocked = 0;  // the serial of the creature under the Mallet
};

// Each creature's health, damage, ward and statuses. With a preview, a health bar also shows the
// part that the move would take. On a small field only those with a stake in this round have solid
// plates, and the rest have bare numbers.
void draw_plates(const Board& board, const Playback& playback, const Stakes& stakes);

}  // namespace molehold::field
