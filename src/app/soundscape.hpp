#pragma once

#include "app/screen.hpp"
#include "sound/soundscape.hpp"

namespace molehold {

class App;

// `shown` is the screen in view, which may lag behind the app's while a last blow plays out.
Soundscape soundscape_of(const App& app, Screen shown);

}  // namespace molehold
