#pragma once

#include <string_view>

namespace molehold {

class App;

// The pause menu of a run. Call it last; it shows nothing unless the app is paused. One button is
// the screen's own, and this returns whether that was pressed.
bool show_pause_menu(App& app, std::string_view own_id, std::string_view own_label);

}  // namespace molehold
