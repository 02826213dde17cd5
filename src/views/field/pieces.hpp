#pragma once

#include "draw/color.hpp"
#include "text/firings.hpp"

namespace molehold::field {

// Its family's, if it has one.
Color color_of(const BuildPiece& piece);

// On a medal of that colour, which is grey unless lit.
void draw_piece(Rect box, const BuildPiece& piece, bool lit = true);

}  // namespace molehold::field
