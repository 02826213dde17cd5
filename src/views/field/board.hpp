#pragma once

#include "core/model/tile.hpp"
#include "platform/geometry.hpp"

namespace molehold::field {

// On a desktop, where the bar is in the middle of the sky.
inline constexpr float kBossBarWidth = 440;

// A place on the field, between tiles too.
struct Spot {
  float lane = 0;
  float column = 0;
};
constexpr Spot spot_of(Tile tile) { return {to_float(tile.lane), to_float(tile.column)}; }

// Where the field lies on the screen. Lanes run left to the wall, or, in an upright room, down to
// it: eight columns across a phone would leave each creature the size of a fingernail.
struct Board {
  bool upright = false;
  Rect tiles;
  Rect wall;
  Rect thicket;
  float figure = 0;     // the frame of an ordinary creature
  float text_size = 0;  // of the numbers on the field

  // Too small for every number to have a badge without hiding the figures.
  [[nodiscard]] bool is_small() const { return figure < 90; }
  [[nodiscard]] float horizon() const { return upright ? thicket.y : tiles.y; }
  [[nodiscard]] Rect tile(Spot spot) const;
  [[nodiscard]] Rect tile(Tile place) const { return tile(spot_of(place)); }
  // The part of the wall where the hero stands in this lane.
  [[nodiscard]] Rect post(int lane) const;
  // From the wall to the thicket, both included.
  [[nodiscard]] Rect lane(int index) const;
  // Any column before the first is the wall.
  [[nodiscard]] Vec feet(Spot spot) const;
  [[nodiscard]] Vec chest(Spot spot) const { return feet(spot) - Vec{0, figure * 0.42F}; }
  [[nodiscard]] Vec chest(Tile place) const { return chest(spot_of(place)); }
  // Where the damage that is coming to a lane is written, in words so wide.
  [[nodiscard]] Vec warning(int lane, float width) const;
  // Where the next arrival shows.
  [[nodiscard]] Vec mound(int lane) const;
  // One unit, away from the wall.
  [[nodiscard]] Vec outward() const { return upright ? Vec{0, -1} : Vec{1, 0}; }
};

// Fills the room's width and stands on its bottom. Height that it cannot use is left to the sky.
Board fit_board(Rect room, bool upright);

}  // namespace molehold::field
