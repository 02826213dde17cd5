#pragma once

#include <string>

#include "screens/battlefield/move_picker.hpp"
#include "views/field/board.hpp"

// The field as a grid of letters with the list of creatures, played like the picture.
namespace molehold::field {

// A row of the grid, which is its lane's control.
Rect text_view_row(const Board& board, int lane);

// Returns the room that it leaves for a list.
Rect draw_text_grid(const Board& board, const FieldSummary& summary, const MovePicker& picker);
// `note`, if any, heads the list.
void draw_text_list(Rect box, const FieldSummary& summary, const MovePicker& picker,
                    const std::string& note);

}  // namespace molehold::field
