#include "views/field/targets.hpp"
#include "ui/kept.hpp"

#include "draw/shapes.hpp"
#include "views/field/chips.hpp"

namespace molehold::field {
namespace {

void draw_corners(Rect box, Color color, float thickness) {
  const float reach = lesser(box.w, box.h) * 0.26F;
  for (const Vec corner : {Vec{0, 0}, Vec{1, 0}, Vec{0, 1}, Vec{1, 1}}) {
    const Vec at = box.at(corner.x, corner.y);
    const Vec inward = (Vec{0.5F, 0.5F} - corner) * reach;
    draw::fill(Rect::around(at + Vec{inward.x, 0}, reach + thickness, thickness), color, 2);
    draw::fill(Rect::around(at + Vec{0, inward.y}, thickness, reach + thickness), color, 2);
  }
}

}  // namespace

void draw_targets(const Board& board, const Targets& targets) {
  for (const Tile tile : targets.tiles) {
    const ui::Kept kept("target", stamp_of(tile));
    if (kept.is_shown()) continue;
    const Rect frame = board.tile(tile).inset(3);
    draw_corners(frame, palette::kInk, 7);
    draw_corners(frame, targets.color, 3.5F);
    draw_chip(frame.at(0, 0), {targets.icon, {}, targets.color, palette::kInk, board.text_size});
  }
}

}  // namespace molehold::field
