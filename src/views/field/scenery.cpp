#include "views/field/scenery.hpp"

#include <array>
#include <cmath>

#include "core/siege/route.hpp"
#include "draw/ease.hpp"
#include "ui/widgets.hpp"
#include "views/field/backdrop.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr std::array<std::string_view, 3> kTufts{"turf-1", "turf-2", "turf-3"};

Color lit(Color color, const Light& light) {
  return {color.r * light.land.r, color.g * light.land.g, color.b * light.land.b, color.a};
}

void draw_floor(const Board& board, const RegionLook& look, const Light& light) {
  for (int i = 0; i < kTiles; ++i) {
    const Tile tile = tile_at(i);
    const Rect box = board.tile(tile);
    const Rect face = board.upright ? box.inset(2.5F, 0.8F) : box.inset(0.5F, 2.5F);
    draw::fill(face, lit(look.floor_of(tile.lane, tile.column), light), 6);
    draw_tile_face(look, face, i);
    const auto tuft = static_cast<std::size_t>(ease::scatter(7, i) * 2.99F);
    const float side = lesser(box.w, box.h);
    const Vec slack = Vec{box.w - side, box.h - side} * ease::scatter(8, i);
    draw::art(look.piece(kTufts[tuft]), {box.x + slack.x, box.y + slack.y, side, side},
              {.tint = light.land.faded(0.8F), .flip = (tile.lane + tile.column) % 2 == 0});
  }
}

void draw_lamplight(Vec centre, float size, Color color, int index) {
  ui::moving([=] {
    const float flicker = 0.03F * ease::wave(ui::ambient_time() + to_float(index), 1.7F);
    draw::glow(Rect::around(centre, size, size), color.faded(0.2F + flicker));
  });
}

void draw_level_edges(const Board& board, const RegionLook& look, const Light& light) {
  const Rect window = ui::window();
  const Rect wall = board.wall;
  const float side = wall.w;
  const float below = window.bottom() - wall.y;
  const Rect dark{board.tiles.at(0.6F, 0).x, wall.y, board.tiles.w * 0.4F + board.thicket.w, below};
  draw::gradient({0, wall.y, window.w, side * 0.8F}, look.haze, look.haze.faded(0));
  draw::gradient_across(dark, look.depths.faded(0), look.depths.faded(0.4F));
  draw::fill({board.thicket.right() - 1, wall.y, window.w, below}, look.depths);
  draw::fill({0, wall.y, wall.x + 1, below}, lit(mix(kStone, look.depths, 0.5F), light));
  // Its door stands on the wall's end. A low sky is left to the hero's figures.
  const float tower = lesser(side, wall.y * 128 / 176);
  if (tower > side * 0.75F) {
    draw::art(look.piece("tower"),
              {wall.centre().x - tower / 2, wall.y - tower * 176 / 128, tower, tower * 1.5F},
              {.tint = light.land});
  }
  for (int i = 0; to_float(i) * side < below; ++i) {
    const float top = wall.y + to_float(i) * side;
    draw::art(look.piece("thicket"), {board.thicket.right() - side, top, side, side});
    draw::art(look.piece("wall"), {wall.x, top, side, side},
              {.tint = mix(light.land, kWhite, 0.5F)});
    draw_lamplight({wall.x + side * 0.8F, top + side / 2}, side * 2.6F, look.lamp, i);
  }
}

void draw_upright_edges(const Board& board, const RegionLook& look, const Light& light) {
  const Rect window = ui::window();
  const Rect thicket{0, board.thicket.y, window.w, board.thicket.h};
  const Rect far{0, thicket.y, window.w, board.tiles.h * 0.45F};
  draw::gradient(far, look.depths.faded(0.55F), look.depths.faded(0));
  draw::gradient(far, look.haze, look.haze.faded(0));
  draw::strip(look.piece("hedge"), thicket.moved(0, -thicket.h * 0.3F), 0, {.tint = light.land});
  const Color shade = mix(look.seams, look.depths, 0.65F);
  draw::gradient(thicket.moved(0, thicket.h * 0.68F), shade, shade.faded(0));

  const Rect wall{0, board.wall.y, window.w, board.wall.h};
  draw::strip(look.piece("rampart"), wall, 0, {.tint = mix(light.land, kWhite, 0.5F)});
  for (int i = 0; i <= kLanes; ++i) {
    const Vec lamp = board.wall.at(to_float(i) / kLanes, 0.2F);
    draw_lamplight(lamp, wall.h * 3.4F, look.lamp, i);
    draw::art("props/lantern", Rect::around(lamp, wall.h * 0.42F, wall.h * 0.42F));
  }
}

// One that drifts out of the box fades, and comes in again at the other side.
void draw_motes(Rect box, const Motes& motes) {
  const auto wrapped = [](float share) { return share - std::floor(share); };
  for (int i = 0; i < motes.count; ++i) {
    const float time = ui::ambient_time() + 40 * ease::scatter(1, i);
    const Vec drifted = motes.drift * (time * mix(0.6F, 1.4F, ease::scatter(4, i)));
    const float across = wrapped(ease::scatter(2, i) + drifted.x / box.w);
    const float down = wrapped(ease::scatter(3, i) + drifted.y / box.h);
    const Vec at = box.at(across, down) + Vec{26 * ease::wave(time, 11), 14 * ease::wave(time, 7)};
    const float inside = lesser(1, 4 * lesser(ease::arc(across), ease::arc(down)));
    const float light = inside * (0.55F + 0.45F * ease::wave(time, 3.4F));
    if (motes.shine) draw::glow(Rect::around(at, 26, 26), motes.color.faded(0.45F * light));
    draw::circle(at, motes.radius, mix(motes.color, kCream, motes.shine ? 0.5F : 0).faded(light));
  }
}

void draw_foreground(const Board& board, const RegionLook& look) {
  ui::moving([box = board.tiles, &look] { draw_motes(box, look.motes); });
  Rect below = ui::window().inset(-12);
  below.cut_top(board.wall.bottom() - below.y);
  if (!board.upright) {
    const float height = board.figure * 0.42F;
    draw::strip(look.piece("hedge"), {below.x, below.y - height * 0.2F, below.w, height});
    below.cut_top(height * 0.5F);
    draw::gradient(below.cut_top(height * 0.28F), kInk.faded(0), kInk);
  }
  draw::fill(below, kInk);
}

}  // namespace

void draw_scenery(const Board& board, const Playback& playback) {
  const int wave = playback.shown().wave;
  const Region* region = region_of(playback.shown(), playback.catalog());
  const ui::Kept kept("scenery", stamp_of(region, wave));
  if (kept.is_shown()) return;
  const RegionLook& look = look_of(region != nullptr ? region->trait.key : "");
  const Light light = light_of(look, wave);
  Rect land = ui::window().inset(-12, 0);
  const Rect sky = land.cut_top(board.horizon());
  draw_backdrop(look, sky, wave);
  // In a small window the hero's figures are written all over a painted backdrop.
  if (ui::compact() && !look.keeps_hours) {
    draw::gradient(sky, look.depths.faded(0.7F), look.depths.faded(0.4F));
  }
  draw::fill(land, lit(look.seams, light));
  draw_floor(board, look, light);
  (board.upright ? draw_upright_edges : draw_level_edges)(board, look, light);
  draw_foreground(board, look);
}

}  // namespace molehold::field
