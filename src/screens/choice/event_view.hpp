#pragma once

#include "screens/choice/deck.hpp"

namespace molehold {

// The event's picture and words, and its choices as option-N. `age` is that of the choice.
void show_event(Rect area, const Encounter& event, const Deck& deck, float age);

}  // namespace molehold
