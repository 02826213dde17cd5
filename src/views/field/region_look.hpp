#pragma once

#include <array>
#include <string>
#include <string_view>

#include "draw/color.hpp"
#include "platform/geometry.hpp"

// How each region looks. assets/art/README.md describes the pieces in its folder.
namespace molehold::field {

struct Light {
  Color zenith;
  Color horizon;
  Color land = palette::kWhite;  // a tint
  float stars = 0;
};

// The specks in the air.
struct Motes {
  Color color;
  int count = 0;
  Vec drift{};  // in units a second
  float radius = 1.8F;
  bool shine = false;
};

// A circle in the backdrop's own 1600 × 200 frame.
struct Disc {
  Vec centre{};
  float radius = 0;
};

struct RegionLook {
  std::string_view key;
  std::string_view folder;
  // Its light and its backdrop are the open sky's, from dusk in the first wave to dawn in the last.
  bool keeps_hours = false;
  Light light{};
  Color seams;  // between the tiles
  Color floor;
  Color sheen;   // mixed into every other tile, and into the middle lane
  Color depths;  // where the enemy comes from
  Color haze{};  // spills from the backdrop onto the floor
  Color lamp = palette::kGold;
  Motes motes;
  std::array<Disc, 3> fires{};  // flicker in the lamp's colour
  Disc wheel{};                 // turns

  [[nodiscard]] std::string piece(std::string_view name) const;
  [[nodiscard]] Color floor_of(int lane, int column) const;
};

// An unknown key, or none, has the meadow's.
const RegionLook& look_of(std::string_view key);

// The region's landmark over a strip of its floor, in a frame. It fills a box of any shape.
void draw_region_thumbnail(std::string_view key, Rect box);

}  // namespace molehold::field
