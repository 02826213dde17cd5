#pragma once

#include <string_view>

#include "screens/run/pause_menu.hpp"

// What the screens between two waves have in common.
namespace molehold {

// Cuts the hero's health and purse, and the controls "talents" and "pause", off the top of `area`.
// Returns the room that is left beside the title.
Rect show_top_bar(const RunScreen& screen, Rect& area, std::string_view title);

// The button that they add to the pause menu.
PauseEntry codex_entry();

}  // namespace molehold
