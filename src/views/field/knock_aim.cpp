#include "views/field/knock_aim.hpp"

#include <cmath>

#include "draw/ease.hpp"
#include "ui/widgets.hpp"
#include "views/field/acting.hpp"
#include "views/field/chips.hpp"
#include "views/field/mallet.hpp"

namespace molehold::field {
namespace {

using namespace palette;

bool is_pointed_at(const KnockAim& aim, Direction direction) {
  return aim.preview != nullptr && aim.preview->knock.direction == direction;
}

void draw_direction_sign(Vec centre, Vec way, float radius, Color color) {
  draw::circle(centre, radius + 2.5F, kInk);
  draw::circle(centre, radius, color);
  draw::art("icons/right", Rect::around(centre, radius * 1.4F, radius * 1.4F),
            {.tint = kInk, .angle = std::atan2(way.y, way.x)});
}

// A pale copy of the figure, where it would stand.
void draw_landing(const Board& board, const Creature& creature, const KnockPreview& preview) {
  const Creature* landed = preview.after.shown().battle.creature_with(creature.serial);
  if (landed == nullptr || landed->tile == creature.tile) return;
  const Vec feet = board.feet(spot_of(landed->tile));
  draw::figure(concat("enemies/", preview.after.catalog().key(creature.kind)), feet, board.figure,
               {.flinch = 0.6F}, {.tint = kWhite.faded(0.7F), .flash = kCream.faded(0.25F)});
  draw_daze(feet, board.figure, ui::ambient_time());
}

}  // namespace

void draw_knock_tiles(const Board& board, const Playback& playback, const KnockAim& aim) {
  const Creature* creature = playback.shown().battle.creature_with(aim.serial);
  if (creature == nullptr) return;
  draw::fill(board.tiles, kInk.faded(0.22F));
  for (const Direction direction : all_values<Direction>()) {
    if (!aim.is_open[direction]) continue;
    const Rect tile = board.tile(Knock{creature->tile, direction}.to()).inset(2);
    const bool pointed = is_pointed_at(aim, direction);
    draw::fill(tile, pointed ? kGold.faded(0.4F) : kCream.faded(0.2F), 10);
    draw::outline(tile, pointed ? kGold : kCream.faded(0.7F), 10, pointed ? 4 : 2);
  }
}

void draw_knock_aim(const Board& board, const Playback& playback, const KnockAim& aim) {
  const Creature* creature = playback.shown().battle.creature_with(aim.serial);
  if (creature == nullptr) return;
  const Vec way =
      aim.preview != nullptr ? way_of(aim.preview->knock.direction, board.upright) : Vec{};
  if (aim.preview != nullptr) draw_landing(board, *creature, *aim.preview);
  draw_raised_mallet(board.feet(act_of(*creature, playback).spot) + aim.lean, board.figure, way);
}

void draw_knock_arrows(const Board& board, const Playback& playback, const KnockAim& aim) {
  const Creature* creature = playback.shown().battle.creature_with(aim.serial);
  if (creature == nullptr) return;
  // They last only while the knock is aimed, so they may hide a number.
  const draw::Passing passing;
  for (const Direction direction : all_values<Direction>()) {
    const bool pointed = is_pointed_at(aim, direction);
    if (!aim.is_open[direction] || (aim.preview != nullptr && !pointed)) continue;
    const Vec from = board.tile(creature->tile).centre();
    const Vec to = board.tile(Knock{creature->tile, direction}.to()).centre();
    draw_direction_sign(mix(from, to, pointed ? 0.55F : 0.8F), way_of(direction, board.upright),
                        board.text_size * (pointed ? 0.8F : 1.1F), pointed ? kGold : kCream);
  }
}

void draw_knock_origin(const Board& board, Knock knock) {
  const Vec from = board.feet(spot_of(knock.tile));
  const Vec to = board.feet(spot_of(knock.to()));
  draw::ellipse(Rect::around(from, board.figure * 0.5F, board.figure * 0.16F), kCream.faded(0.3F));
  for (const float share : {0.35F, 0.5F, 0.65F}) {
    draw::circle(mix(from, to, share), board.text_size * 0.18F, kCream.faded(0.6F));
  }
}

void draw_knock_guide(const Board& board, Knock knock, bool by_hand) {
  constexpr float kLoopSeconds = 1.8F;
  const Vec from = board.tile(knock.tile).centre();
  const Vec to = board.tile(knock.to()).centre();
  ui::keep_clear(board.tile(knock.tile), 30);
  ui::keep_clear(board.tile(knock.to()), 30);
  if (!ui::reduced_motion()) ui::keep_moving();
  const float moment = ui::reduced_motion() ? 0.4F : std::fmod(ui::ambient_time(), kLoopSeconds);
  const float dragged = ease::smooth(ease::share(moment, 0.5F, 0.6F));

  const draw::Passing passing;
  draw::outline(board.tile(knock.to()).inset(1), kGold, 10, 3);
  draw_arrow(mix(from, to, 0.15F), mix(from, to, 0.8F + 0.1F * dragged), board.text_size * 0.5F,
             kGold);
  if (!by_hand) return;
  const float size = greater(board.figure * 0.55F, 46);
  const Vec tip = mix(from, to, dragged);
  const float press = 1.25F - 0.25F * ease::share(moment, 0.15F, 0.2F);
  const float shown = ease::share(moment, 0, 0.2F) - ease::share(moment, kLoopSeconds - 0.3F, 0.3F);
  const draw::Group hand({.pivot = tip, .scale = {press, press}, .angle = -0.4F, .opacity = shown});
  draw::circle(tip, size * 0.22F, kCream.faded(0.45F));
  draw::art("props/hand", {tip.x - size * 0.375F, tip.y - size * 0.08F, size, size});
}

}  // namespace molehold::field
