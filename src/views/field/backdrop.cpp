#include "views/field/backdrop.hpp"

#include <array>

#include "core/model/siege.hpp"
#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "ui/widgets.hpp"

namespace molehold::field {
namespace {

// In a backdrop's own units.
constexpr Vec kBackdropFrame{1600, 200};
constexpr float kLandmarkAcross = 500;

// At waves 1, 4, 7 and 10.
constexpr std::array<Light, 4> kHours{{
    {Color::hex(0x3d3577), Color::hex(0xf59a62), Color::hex(0xffe9d8), 0.25F},
    {Color::hex(0x1b1a40), Color::hex(0x6a4fa3), Color::hex(0xbfc2f0), 1},
    {Color::hex(0x141433), Color::hex(0x35508c), Color::hex(0xa5b8e6), 1},
    {Color::hex(0x4f6fb5), Color::hex(0xffcf8f), Color::hex(0xfff6ea), 0},
}};

// From 0 to 1, and round again in Endless.
float hour_of(int wave) { return to_float((wave - 1) % kLastWave) / (kLastWave - 1); }

Light light_at(float hour) {
  const float place = lesser(hour * 3, 2.999F);
  const auto index = static_cast<std::size_t>(place);
  const float share = place - to_float(index);
  const Light& from = kHours[index];
  const Light& to = kHours[index + 1];
  return {mix(from.zenith, to.zenith, share), mix(from.horizon, to.horizon, share),
          mix(from.land, to.land, share), mix(from.stars, to.stars, share)};
}

void draw_clouds(Rect sky, Color color, float time) {
  for (int i = 0; i < 4; ++i) {
    const float across = ease::scatter(21, i) + time * 0.002F * to_float(i + 2);
    const float wrapped = across - to_float(static_cast<int>(across));
    const Vec at = sky.at(wrapped * 1.3F - 0.15F, 0.2F + 0.12F * to_float(i));
    draw::art("scenes/cloud", Rect::around(at, sky.h * 0.8F, sky.h), {.tint = color.faded(0.3F)});
  }
}

void draw_open_sky(Rect sky, float hour, const Light& light) {
  ui::moving([sky, shown = light.stars] {
    draw::stars(sky, ui::ambient_time(), static_cast<int>(lesser(60, sky.w / 6)), shown);
  });

  const bool sunlit = hour < 0.05F || hour > 0.95F;
  // It keeps clear of the middle, where the wave is named.
  const float travelled = hour < 0.5F ? mix(0.26F, 0.42F, hour) : mix(0.58F, 0.7F, hour);
  const Vec orb = sky.at(travelled, sunlit ? 0.62F : 0.6F - 0.25F * ease::arc(hour));
  draw::art(sunlit ? "scenes/sun" : "scenes/moon", Rect::around(orb, sky.h, sky.h));
  ui::moving([sky, color = light.horizon] { draw_clouds(sky, color, ui::ambient_time()); });

  Rect hills = sky.moved(0, 1).cut_bottom(sky.h * 0.62F);
  draw::strip("scenes/hills-far", hills, 0, {.tint = mix(light.land, light.zenith, 0.4F)});
  draw::strip("scenes/hills-near", hills.cut_bottom(hills.h * 0.75F), 90, {.tint = light.land});
}

// The wheel and the fires of a painting whose corner is at `origin`.
void draw_life(const RegionLook& look, Vec origin, float scale, float time) {
  const auto place = [&](Disc disc) {
    const float side = disc.radius * 2 * scale;
    return Rect::around(origin + disc.centre * scale, side, side);
  };
  if (look.wheel.radius > 0) {
    draw::art(look.piece("wheel"), place(look.wheel), {.angle = time * 0.35F});
  }
  for (const Disc& fire : look.fires) {
    const float flicker = 0.06F * ease::wave(time + fire.centre.x, 1.9F);
    if (fire.radius > 0) draw::glow(place(fire), look.lamp.faded(0.34F + flicker));
  }
}

// `middle` is the place across the drawing that comes to lie in the middle of the box.
void draw_painted(const RegionLook& look, Rect box, float middle) {
  const float scale = box.h / kBackdropFrame.y;
  const float shift = box.w / 2 - middle * scale;
  draw::strip(look.piece("backdrop"), box, shift);
  const Vec origin{box.x + shift, box.y};
  ui::moving([&look, origin, scale] { draw_life(look, origin, scale, ui::ambient_time()); });
}

void draw_beyond(const RegionLook& look, Rect box, int wave, float middle) {
  const Light light = light_of(look, wave);
  draw::gradient(box, light.zenith, light.horizon);
  if (look.keeps_hours) return draw_open_sky(box, hour_of(wave), light);
  draw_painted(look, box.inset(0, -0.5F), middle);
}

}  // namespace

Light light_of(const RegionLook& look, int wave) {
  return look.keeps_hours ? light_at(hour_of(wave)) : look.light;
}

void draw_backdrop(const RegionLook& look, Rect box, int wave) {
  draw_beyond(look, box, wave, kBackdropFrame.x / 2);
}

void draw_landmark(const RegionLook& look, Rect box, int wave) {
  draw_beyond(look, box, wave, kLandmarkAcross);
}

void draw_tile_face(const RegionLook& look, Rect box, int index) {
  const bool is_wide = box.w > box.h * 1.7F;
  const float width = box.h * (is_wide ? 3 : 1);
  const draw::Group stretch({.pivot = box.centre(), .scale = {box.w / width, 1}});
  draw::art(look.piece(is_wide ? "tile-wide" : "tile"), Rect::around(box.centre(), width, box.h),
            {.flip = ease::scatter(9, index) < 0.5F,
             .angle = ease::scatter(10, index) < 0.5F ? ease::kPi : 0});
}

}  // namespace molehold::field
