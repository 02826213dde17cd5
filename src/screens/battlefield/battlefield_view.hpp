#pragma once

#include "screens/battlefield/move_buttons.hpp"
#include "views/field/picture.hpp"

// The pieces of a battlefield's view, in the order that a screen shows them. It adds its own
// between.
namespace molehold::field {

// The lanes, the creatures and the hero's figures. It covers the window. It adds the marks and
// previews to the screen's own overlays.
void show_field(const Battlefield& screen, const Layout& layout, Overlays overlays = {});
void show_tray(const Battlefield& screen, const Layout& layout);

// These are for a game that is not yet decided.
void show_moves_and_log(const Battlefield& screen, const Layout& layout, Aids aids);
void show_text_view_button(const Battlefield& screen, Rect box);
void show_field_dialogs(const Battlefield& screen);

}  // namespace molehold::field
