#pragma once

#include "screens/choice/deck.hpp"

namespace molehold {

// The card's emblem, with its figure or, if it is rare, its rays. `glow` is how far it is pointed
// at.
void draw_card_picture(Rect box, const Card& card, float glow);

}  // namespace molehold
