#pragma once

#include <string_view>

#include "draw/color.hpp"
#include "platform/geometry.hpp"

// A picture's name is its path in assets/art, such as "props/coin". A name such as "icons/NAME" is
// one of game-icons.net, in white for tinting; the build packs those that src/ spells out in full.
// On the page most pictures come after the start, and others stand in until then.
namespace molehold::draw {

struct Look {
  Color tint = palette::kWhite;  // multiplies; its alpha fades the picture
  Color flash{};                 // paints over the shape, by its alpha: a hit, or a silhouette
  bool flip = false;
  float angle = 0;          // round the centre
  std::string_view part{};  // draws this part alone
};

// As large as fits in the box, centred. An unknown name draws nothing.
void art(std::string_view name, Rect box, const Look& look = {});
// Covers the box and is cropped to it. Returns where the whole picture lies.
Rect cover(std::string_view name, Rect box, const Look& look = {});
// Repeats across the box, at the box's height, shifted right by `shift`.
void strip(std::string_view name, Rect box, float shift = 0, const Look& look = {});

// An icon is plain white, for tinting; other art has its own colours.
bool is_icon(std::string_view name);

// Every motion but `time` runs from 0 to 1, and they add up.
struct Pose {
  float time = 0;     // seconds, for breathing, swaying and blinking; offset it for each creature
  float walk = 0;     // one step
  float wind_up = 0;  // 1 is fully drawn back
  float strike = 0;   // 1 is fully lunged
  float flinch = 0;   // 1 is fully recoiled
  float squash = 0;   // 1 is flat; below 0 it stretches
};

// A jointed figure, whose 128 × 128 frame is `size` wide. Enemies face left and all others right,
// unless flipped. The look's angle turns it round its feet.
void figure(std::string_view name, Vec feet, float size, const Pose& pose = {},
            const Look& look = {});
// The same, as large as fits in the box.
void figure(std::string_view name, Rect box, const Pose& pose = {}, const Look& look = {});

}  // namespace molehold::draw
