#pragma once

#include "screens/battlefield/battlefield.hpp"
#include "views/hud/layout.hpp"

namespace molehold::field {

// What a creature is, its numbers, what it will do next, and how the previewed damage is reached.
// Returns the card's box.
Rect draw_creature_card(const Battlefield& screen, const Layout& layout, const Creature& creature);

}  // namespace molehold::field
