#include "screens/hero_select/demo_picture.hpp"

#include "screens/hero_select/class_demo.hpp"
#include "text/names.hpp"
#include "views/field/figures.hpp"
#include "views/field/sparks.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

// Only the nearest columns are in the box, so that the figures can be large.
field::Board board_in(Rect box) {
  box.cut_top(box.h * 0.13F);
  const float lane = box.h / kLanes;
  field::Board board{.text_size = kSmallText};
  board.wall = box.cut_left(lane);
  board.figure = lesser(lane * 1.1F, box.w / kDemoColumns * 1.15F);
  board.tiles = {box.x, box.y, box.w / kDemoColumns * kColumns, box.h};
  board.thicket = {board.tiles.right(), box.y, lane, box.h};
  return board;
}

void draw_demo_ground(Rect box, const field::Board& board) {
  const ui::Kept kept("demo ground", stamp_of(box));
  if (kept.is_shown()) return;
  draw::fill(box, mix(kPine, kTurf, 0.3F));
  Rect sky = box;
  sky.h = board.tiles.y - box.y;
  draw::gradient(sky, kDusk, mix(kViolet, kEmber, 0.5F));
  draw::strip("scenes/hills-near", sky.moved(0, 1));
  for (int i = 0; i < kLanes * kDemoColumns; ++i) {
    const Tile tile = tile_at(i);
    draw::fill(board.tile(tile).inset(0.5F, 1.5F), mix(kTurf, kLeaf, i % 2 == 0 ? 0.17F : 0.06F),
               4);
  }
  for (int lane = -1; lane < kLanes; ++lane) {
    draw::art("scenes/wall", board.post(0).moved(0, board.wall.w * to_float(lane)));
  }
}

void draw_health_bars(const field::Board& board, const Siege& shown) {
  for (const Creature& creature : shown.battle.creatures) {
    if (creature.gone || creature.health <= 0) continue;
    const Vec under = board.feet(field::spot_of(creature.tile)) + Vec{0, 5};
    ui::bar(Rect::around(under, board.figure * 0.55F, 7),
            to_float(creature.health) / to_float(creature.max_health), kBlood);
  }
}

}  // namespace

void draw_demo(Rect box, const DemoPlayer& demo) {
  const field::Playback& playback = demo.playback();
  if (!playback.beats().empty()) ui::keep_moving();
  box = box.middle(box.h * 2.6F, box.w * 0.72F);
  const Rect inside = box.inset(3);
  const field::Board board = board_in(inside);
  {
    const draw::Clip clip(inside);
    draw_demo_ground(inside, board);
    field::draw_ground(board, playback);
    field::draw_figures(board, playback);
    if (playback.is_settled()) draw_health_bars(board, playback.shown());
    field::draw_sparks(board, playback, board.wall.centre());
    field::draw_callouts(board, playback);
  }
  draw::outline(box, kInk, 10, 5);
  const Move move = demo.move();
  ui::badge(box.at(1, 0) + Vec{-9, 19}, move_name(playback.shown(), move, playback.catalog()),
            move.kind == MoveKind::Skill ? kSkillColor : kClassColor, Align::End);
}

}  // namespace molehold
