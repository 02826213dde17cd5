#pragma once

#include "app/field/round_preview.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// A disc for each of a creature's statuses. Those that a preview would bring are pale. On an
// upright field they lie to the figure's left, unless that side is taken.
void draw_emblems(const Board& board, Spot spot, const Battle& battle, const Creature& creature,
                  const Fate& fate, bool is_left_taken);

}  // namespace molehold::field
