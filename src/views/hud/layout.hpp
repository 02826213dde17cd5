#pragma once

#include "app/field/hud_parts.hpp"
#include "core/model/siege.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// Where everything on the Siege screen lies. What a window has no room for is left empty.
struct Layout {
  Board board;

  // Against the sky.
  Rect wave;
  Rect purse;
  Rect menu;
  Rect tray;         // empty until the hero has a relic or an heirloom
  Rect tray_target;  // holds the tray, and is large enough to be a control
  Rect gauges;
  Rect boss;

  // The hero.
  Rect hero_panel;
  Rect hearts;
  Rect growth;
  Rect stats;
  Rect meters;

  Rect log;
  Rect caption;
  Rect actions;
  Rect aids;  // for Rewind and Hint, when the row of actions is too short to hold them

  Rect tip;       // a tip that does not fit here floats
  Rect card;      // likewise, for the creature being studied
  Rect floating;  // the field and its sky

  HudParts dim;
};

inline constexpr float kCardWidth = 340;
inline constexpr float kLargestPiece = 46;  // in the tray

// The field runs to the window's sides, unless a notch is in the way.
Rect field_room(float top, float bottom);

// With room for this run's numbers, and for so many buttons under the field.
Layout lay_out(const Siege& siege, int buttons);

// How much worse it is to hide words and figures round the field than a creature on it.
inline constexpr float kKeepWords = 3;
// Tells floating notes of the creatures, the hero's wall and the figures round the field.
void keep_field_clear(const Layout& layout, const Battle& battle);

constexpr bool is_empty(Rect box) { return box.w <= 0 || box.h <= 0; }

}  // namespace molehold::field
