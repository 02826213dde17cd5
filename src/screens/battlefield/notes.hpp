#pragma once

#include "screens/battlefield/battlefield.hpp"
#include "views/hud/layout.hpp"

namespace molehold::field {

// What explains the field in words: the caption of the move, a bubble, and a creature's card.
void show_notes(const Battlefield& screen, const Layout& layout);

// Where there is no caption, a long preview's outcome takes the place of the log, and leads to its
// working. Returns whether it has.
bool show_outline_for_log(const Battlefield& screen, const Layout& layout);

}  // namespace molehold::field
