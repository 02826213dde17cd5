#pragma once

#include "views/field/region_look.hpp"

// The parts of a region's scenery that the field and the region's thumbnail both show.
namespace molehold::field {

Light light_of(const RegionLook& look, int wave);

// All that lies beyond the horizon, which is the bottom of the box.
void draw_backdrop(const RegionLook& look, Rect box, int wave);
// The same, with the landmark in the middle.
void draw_landmark(const RegionLook& look, Rect box, int wave);

// The pattern on a floor tile, stretched to fit. Tiles of different indices face different ways.
void draw_tile_face(const RegionLook& look, Rect box, int index);

}  // namespace molehold::field
