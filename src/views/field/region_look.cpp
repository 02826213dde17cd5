#include "views/field/region_look.hpp"

#include <algorithm>
#include <cmath>

#include "draw/art.hpp"
#include "draw/shapes.hpp"
#include "text/format.hpp"
#include "ui/motion.hpp"
#include "views/field/backdrop.hpp"

namespace molehold::field {
namespace {

using namespace palette;

// No floor is red, which means an attack, or so dark that a figure's ink outline is lost on it.
constexpr auto kRegionLooks = std::to_array<RegionLook>({
    {.key = "meadow",
     .folder = "scenes/",
     .keeps_hours = true,
     .seams = mix(kPine, kTurf, 0.3F),
     .floor = kTurf,
     .sheen = kLeaf,
     .depths = kInk,
     .motes = {.color = kGold, .count = 7, .shine = true}},
    {.key = "millrace",
     .folder = "regions/millrace/",
     .light = {Color::hex(0x47306b), Color::hex(0xf7a35c)},
     .seams = Color::hex(0x4a3a2c),
     .floor = Color::hex(0x7a6436),
     .sheen = Color::hex(0xe8b258),
     .depths = Color::hex(0x331f33),
     .haze = kEmber.faded(0.22F),
     .motes = {.color = Color::hex(0xffe3a8), .count = 14, .drift = {-22, 5}},
     .fires = {{{{478, 118}, 40}}},
     .wheel = {{574, 142}, 58}},
    {.key = "dwarf-mine",
     .folder = "regions/dwarf-mine/",
     .light = {Color::hex(0x1d151c), Color::hex(0x43302c)},
     .seams = Color::hex(0x2c2024),
     .floor = Color::hex(0x57433e),
     .sheen = Color::hex(0xa88a72),
     .depths = Color::hex(0x1a1218),
     .haze = kInk.faded(0.3F),
     .motes =
         {.color = Color::hex(0xe0bd8c).faded(0.6F), .count = 16, .drift = {2, 7}, .radius = 1.4F},
     .fires = {{{{410, 104}, 85}, {{590, 104}, 85}, {{1130, 112}, 85}}},
     .wheel = {{1010, 112}, 44}},
    {.key = "ice-cellar",
     .folder = "regions/ice-cellar/",
     .light = {Color::hex(0x14224a), Color::hex(0x2f6396)},
     .seams = Color::hex(0x244878),
     .floor = Color::hex(0x3b73a2),
     .sheen = Color::hex(0xb5e6f7),
     .depths = Color::hex(0x111c40),
     .haze = Color::hex(0xdff6ff).faded(0.2F),
     .lamp = Color::hex(0xa8f0ff),
     .motes = {.color = kWhite.faded(0.8F), .count = 22, .drift = {-6, 16}, .radius = 2},
     .fires = {{{{500, 120}, 110}, {{1100, 130}, 90}}}},
    {.key = "forge",
     .folder = "regions/forge/",
     .light = {Color::hex(0x1c1220), Color::hex(0x7a2a22)},
     .seams = Color::hex(0x62301f),
     .floor = Color::hex(0x4b4854),
     .sheen = Color::hex(0x8f8a96),
     .depths = Color::hex(0x24101a),
     .haze = kEmber.faded(0.3F),
     .lamp = Color::hex(0xff9440),
     .motes = {.color = kEmber, .count = 14, .drift = {5, -26}, .radius = 1.6F, .shine = true},
     .fires = {{{{500, 150}, 140}, {{1075, 160}, 100}, {{1400, 165}, 70}}},
     .wheel = {{325, 122}, 50}},
    {.key = "royal-burrow",
     .folder = "regions/royal-burrow/",
     .light = {Color::hex(0x1f1230), Color::hex(0x4d2658)},
     .seams = Color::hex(0x3d2148),
     .floor = Color::hex(0x653a78),
     .sheen = Color::hex(0xb070b8),
     .depths = Color::hex(0x1d1029),
     .haze = kGold.faded(0.12F),
     .motes = {.color = kGold, .count = 10, .drift = {0, 5}, .radius = 1.4F, .shine = true},
     .fires = {{{{372, 104}, 60}, {{628, 104}, 60}, {{1080, 84}, 90}}}},
});

}  // namespace

std::string RegionLook::piece(std::string_view name) const { return concat(folder, name); }

Color RegionLook::floor_of(int lane, int column) const {
  return mix(floor, sheen, ((lane + column) % 2 == 0 ? 0.17F : 0.06F) + (lane == 1 ? 0.07F : 0));
}

const RegionLook& look_of(std::string_view key) {
  const auto found = std::ranges::find(kRegionLooks, key, &RegionLook::key);
  return found != kRegionLooks.end() ? *found : kRegionLooks.front();
}

void draw_region_thumbnail(std::string_view key, Rect box) {
  constexpr int kMoonlitWave = 2;
  const RegionLook& look = look_of(key);
  const float frame = limit(box.h / 24, 2, 4);
  Rect floor = box.inset(frame * 0.7F);
  if (floor.w <= 0 || floor.h <= 0) return;
  {
    const draw::Clip clip(floor);
    const Rect sky = floor.cut_top(floor.h * 0.72F);
    ui::moving([&look, sky] { draw_landmark(look, sky, kMoonlitWave); });
    draw::fill(floor, look.seams);
    const int tiles = static_cast<int>(std::ceil(floor.w / floor.h / 2.6F));
    for (int i = 0; i < tiles; ++i) {
      const Rect tile = floor.column(i, tiles).inset(0.5F);
      draw::fill(tile, look.floor_of(1, i), 2);
      draw_tile_face(look, tile, i);
    }
  }
  draw::outline(box, kInk, frame * 2, frame);
}

}  // namespace molehold::field
