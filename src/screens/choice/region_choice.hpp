#pragma once

#include "screens/choice/choice.hpp"

namespace molehold {

// The route, and a card for each region that the next act may be in. `age` is that of the choice.
void show_region_choice(const Chooser& screen, Rect area, float age);

}  // namespace molehold
