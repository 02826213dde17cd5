#pragma once

namespace molehold {
class App;
}

namespace molehold::field {

class CombatLog;

void show_pause_menu(App& app, CombatLog& log);

}  // namespace molehold::field
