#pragma once

#include "screens/battlefield/battlefield.hpp"

namespace molehold::field {

// Talents, the text view and pause.
void show_menu_buttons(const Battlefield& screen, Rect row);

}  // namespace molehold::field
