#pragma once

#include "screens/choice/deck.hpp"

namespace molehold {

// `crest` is the height of a large picture above the card's name. With 0, a small one stands beside
// the name, for a card that is wide and low.
float height_of(const Card& card, float width, float crest);
// Its controls are option-INDEX and, if it has details, details-INDEX.
// The card must be the screen's own, since its picture goes on moving.
void show_card(Rect box, const Card& card, int index, float crest);

}  // namespace molehold
