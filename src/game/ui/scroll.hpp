#pragma once

#include "game/ui/frame.hpp"

namespace molehold::ui {

// False when it is already at that end.
bool scroll_by(const Scroller& scroller, float distance);
// Brings into view a box that was laid out in this pass.
void scroll_to(const Scroller& scroller, Rect box);

}  // namespace molehold::ui
