#include "views/field/terrain.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/siege/route.hpp"
#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "draw/proof.hpp"
#include "i18n/phrases.hpp"
#include "ui/widgets.hpp"
#include "views/field/chips.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr Color kWater = Color::hex(0x3f8fc4);

Rect box_of(const Board& board, const Site& site) {
  const Rect one = board.tile(site.from);
  const Rect other = board.tile(site.to);
  return {lesser(one.x, other.x), lesser(one.y, other.y), std::abs(one.x - other.x) + one.w,
          std::abs(one.y - other.y) + one.h};
}

float length_of(Vec span) { return greater(1, std::hypot(span.x, span.y)); }

void draw_stream(const Board& board, const Site& site, int /*moves*/) {
  const Rect bed =
      board.upright ? box_of(board, site).inset(0, 1) : box_of(board, site).inset(7, 0);
  draw::fill(bed, kWater, 6);
  draw::outline(bed, kInk, 6, 3);
  draw::outline(bed.inset(3), kSky, 4, 2);

  const Vec span = board.tile(site.to).centre() - board.tile(site.from).centre();
  const Vec way = span * (1 / length_of(span));
  const Vec source = bed.centre() - span * 0.72F;
  const float size = lesser(bed.w, bed.h) * 0.2F;
  constexpr int kRipples = 7;
  for (int i = 0; i < kRipples; ++i) {
    const float t = (to_float(i) + std::fmod(ui::ambient_time() * 0.8F, 1.F)) / kRipples;
    const Vec tip = source + span * (1.3F * t);
    for (const float side : {-1.F, 1.F}) {
      draw::line(tip, tip + (Vec{way.y, way.x} * side - way * 0.7F) * size, size * 0.2F + 1.5F,
                 kCream.faded(lesser(0.7F, 2 * ease::arc(t))));
    }
  }
  const float wheel = board.figure * 0.8F;
  const Vec axle = bed.centre() + span * 0.75F - way * (wheel * (board.upright ? 0.42F : 0.3F));
  draw::glow(Rect::around(axle, wheel * 1.4F, wheel * 1.4F), kCream.faded(0.6F));
  draw::art("terrain/wheel", Rect::around(axle, wheel, wheel), {.angle = ui::ambient_time()});
}

// The cart waits beyond the field's end, beside the mound.
Vec cart_shed(const Board& board, int lane) {
  return board.upright ? board.thicket.column(lane, kLanes).at(0.68F, 0.35F)
                       : board.thicket.row(lane, kLanes).at(0.45F, 0.3F);
}

void draw_rails(const Board& board, const Site& site, int moves) {
  const Rect lane = box_of(board, site).inset(2);
  if (moves == 1) {
    draw::fill(lane, kEmber.faded(0.3F), 7);
    draw::outline(lane, kEmber, 7, 3);
  }
  const Vec from = board.upright ? lane.at(0.5F, 0) : lane.at(1, 0.7F);
  const Vec to = board.upright ? lane.at(0.5F, 1) : lane.at(0, 0.7F);
  const Vec gauge = (board.upright ? Vec{0.34F, 0} : Vec{0, 0.12F}) * board.figure;
  const float thickness = board.figure * 0.03F + 1;
  const int sleepers = kColumns * (board.upright ? 2 : 3);
  for (int i = 0; i < sleepers; ++i) {
    const Vec middle = mix(from, to, (to_float(i) + 0.5F) / to_float(sleepers));
    draw::line(middle - gauge * 1.4F, middle + gauge * 1.4F, thickness * 1.8F + 3, kInk);
    draw::line(middle - gauge * 1.4F, middle + gauge * 1.4F, thickness * 1.8F, kWood);
  }
  for (const Vec side : {gauge, gauge * -1}) {
    draw::line(from + side, to + side, thickness + 3, kInk);
    draw::line(from + side, to + side, thickness, moves == 1 ? kGold : kMist);
  }
  const float size = board.figure * 0.62F;
  const float rattle = moves == 1 ? 0.07F * ease::wave(ui::ambient_time(), 0.3F) : 0;
  draw::art("terrain/cart", Rect::around(cart_shed(board, site.from.lane), size, size),
            {.angle = rattle});
}

void draw_cart_running(const Board& board, const Event& event, float age) {
  const float share = ease::share(age, -0.15F, 0.55F);
  if (share <= 0 || share >= 1) return;
  const Vec at = mix(board.chest(event.tile.behind()), board.chest(event.to), share);
  const draw::Group fade({.opacity = lesser(1, (1 - share) * 8)});
  draw::art("terrain/cart", Rect::around(at, board.figure, board.figure),
            {.angle = 0.08F * ease::wave(age, 0.12F)});
}

void draw_ice(const Board& board, const Site& site, int /*moves*/) {
  for (int i = 0; i < kTiles; ++i) {
    if (!site.spans(tile_at(i))) continue;
    const Rect tile = board.tile(tile_at(i));
    const float size = lesser(tile.w, tile.h) * 0.16F;
    const Vec at = tile.at(0.2F + 0.6F * ease::scatter(21, i), 0.3F + 0.4F * ease::scatter(22, i));
    const float glint = 0.26F + 0.16F * ease::wave(ui::ambient_time() + to_float(i) * 0.37F, 4);
    draw::line(at + Vec{-size, size}, at + Vec{size, -size}, size * 0.3F, kWhite.faded(glint));
    draw::line(at + Vec{0, size}, at + Vec{size, 0}, size * 0.16F, kWhite.faded(glint));
  }
}

void draw_crack(const Board& board, const Site& site, int moves) {
  const Rect slab = box_of(board, site).inset(board.upright ? 1.5F : 4);
  const float heat = 1 / to_float(std::max(1, moves));
  draw::fill(slab, mix(kInk, kEmber, heat).faded(0.5F), 7);
  draw::outline(slab, moves == 1 ? kGold : kEmber.faded(0.6F), 7, moves == 1 ? 3 : 1.5F);
  for (const Tile each : {site.from, site.to}) {
    const Rect tile = board.tile(each);
    const float side = lesser(tile.w, tile.h);
    const draw::Group spread(
        {.pivot = tile.centre(), .scale = Vec{tile.w, tile.h} * (mix(0.4F, 0.9F, heat) / side)});
    draw::art("terrain/crack", tile.middle(side, side), {.flip = each == site.to});
  }
}

void draw_floor_falling(const Board& board, const Event& event, float age) {
  for (const Tile tile : {event.tile, event.to}) {
    draw::burst(board.feet(spot_of(tile)), age,
                {.color = kEmber, .count = 12, .reach = board.figure * 0.7F, .seed = tile.column});
  }
}

void draw_molehills(const Board& board, const Site& site, int /*moves*/) {
  const Vec rise{0, board.figure * 0.12F};
  const Vec from = board.feet(spot_of(site.from)) - rise;
  const Vec to = board.feet(spot_of(site.to)) - rise;
  const int dots = static_cast<int>(length_of(to - from) / (board.figure * 0.1F + 7));
  // They creep the way that the marchers go.
  const float creep = std::fmod(ui::ambient_time(), 1.F);
  for (int i = 0; i < dots; ++i) {
    const Vec at = mix(to, from, (to_float(i) + creep) / to_float(dots));
    draw::circle(at, board.figure * 0.022F + 3, kInk);
    draw::circle(at, board.figure * 0.022F + 1.5F, kSky);
  }
  for (const Tile end : {site.from, site.to}) {
    draw::outline(board.tile(end).inset(board.upright ? 1.5F : 4), kSky.faded(0.8F), 7, 2);
    const float size = board.figure * 1.05F;
    draw::art("terrain/molehill",
              Rect::around(board.feet(spot_of(end)) - Vec{0, size * 0.26F}, size, size));
  }
}

struct TerrainLook {
  std::string_view region;
  void (*site)(const Board&, const Site&, int moves_away) = nullptr;
  void (*deed)(const Board&, const Event&, float age) = nullptr;
  std::string_view sign{};  // beside its count
};

constexpr std::array kTerrainLooks{
    TerrainLook{"millrace", draw_stream},
    TerrainLook{"dwarf-mine", draw_rails, draw_cart_running, "terrain/cart"},
    TerrainLook{"ice-cellar", draw_ice},
    TerrainLook{"forge", draw_crack, draw_floor_falling, "terrain/crack"},
    TerrainLook{"royal-burrow", draw_molehills},
};

const TerrainLook* terrain_look_of(const Playback& playback) {
  const Region* region = region_of(playback.shown(), playback.catalog());
  if (region == nullptr) return nullptr;
  const auto found = std::ranges::find(kTerrainLooks, region->trait.key, &TerrainLook::region);
  return found != kTerrainLooks.end() ? &*found : nullptr;
}

}  // namespace

void draw_terrain(const Board& board, const Playback& playback) {
  const TerrainLook* look = terrain_look_of(playback);
  if (look == nullptr) return;
  const Battle& battle = playback.shown().battle;
  // It appears once the enemy has marched in.
  const draw::Group fade({.opacity = ui::eased("terrain", battle.terrain.empty() ? 0 : 1, 8)});
  const ui::Kept kept("terrain", stamp_of(battle.terrain, battle.round()));
  if (kept.is_shown()) return;
  for (const Site& site : battle.terrain) look->site(board, site, site.moves_away(battle.round()));
}

void draw_terrain_signs(const Board& board, const Playback& playback) {
  const TerrainLook* look = terrain_look_of(playback);
  if (look == nullptr || look->deed == nullptr) return;
  const Battle& battle = playback.shown().battle;
  for (const Site& site : battle.terrain) {
    const int moves = site.moves_away(battle.round());
    const bool is_taken = battle.creature_on(site.to) != nullptr;
    const ui::Kept kept("terrain sign", stamp_of(site, moves, is_taken));
    if (kept.is_shown()) continue;
    const Chip count{look->sign, number_text(moves), moves == 1 ? kCream : kInk,
                     moves == 1 ? kInk : kCream, board.text_size};
    // Upright, a creature's attack sign stands where the count would.
    const bool gives_way = board.upright && is_taken;
    const Rect tile = board.tile(gives_way ? site.from : site.to);
    const Vec corner = board.upright ? tile.at(0, 1) + Vec{2, -count.size * 0.7F}
                                     : tile.at(1, 0) + Vec{-6, count.size + 2};
    const Align align = board.upright ? Align::Start : Align::End;
    draw_chip(corner, count, align);
    // In a crowd there is no free end, and an attack matters more than a count.
    if (board.upright) draw::allow_covering(tile);
  }
  const draw::Passing passing;
  for (const Beat& beat : playback.beats()) {
    if (beat.event.kind == EventKind::SiteActed) look->deed(board, beat.event, playback.age(beat));
  }
}

}  // namespace molehold::field
