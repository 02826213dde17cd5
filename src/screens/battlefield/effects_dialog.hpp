#pragma once

#include "screens/battlefield/battlefield.hpp"
#include "views/hud/layout.hpp"

namespace molehold::field {

// The control that opens the dialog from the tray of relics.
void add_tray_control(const Battlefield& screen, const Layout& layout);

// The relics and heirloom, and the whole working of the picked move in each lane.
void show_effects_dialog(const Battlefield& screen);

}  // namespace molehold::field
