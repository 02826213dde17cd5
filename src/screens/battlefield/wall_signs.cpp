#include "screens/battlefield/wall_signs.hpp"

#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "ui/widgets.hpp"
#include "views/field/chips.hpp"

namespace molehold::field {
namespace {

using namespace palette;

Vec foot_of_post(const Board& board, int lane) {
  return board.upright ? board.post(lane).at(0.5F, 1) - Vec{0, 8}
                       : board.post(lane).at(0.42F, 0.88F);
}

void draw_lane_keys(const Board& board) {
  const ui::Kept kept("lane keys");
  if (kept.is_shown()) return;
  for (int lane = 0; lane < kLanes; ++lane) {
    const Rect post = board.post(lane);
    ui::key_cap(board.upright ? Vec{post.x + 17, post.bottom() - 16} : Vec{post.x + 4, post.y + 18},
                nth(Hotkey::Lane0, lane));
  }
}

void draw_readiness(const Board& board, const FieldGame& game) {
  const Battle& battle = game.siege().battle;
  const float left = to_float(battle.stance.ready_tick - battle.tick) / kRoundTicks;
  const Vec place = foot_of_post(board, battle.stance.lane);
  if (battle.is_hero_ready()) {
    const ui::Kept kept("ready", stamp_of(place));
    if (!kept.is_shown())
      draw_chip(place, {{}, tr_in("hero", "Ready"), kLeaf, kInk, board.text_size});
  } else {
    ui::bar(Rect::around(place, board.figure * 0.7F, 12), 1 - left, kGold);
  }
  if (const std::optional<Command> early = game.early_move()) {
    const Vec chest = board.chest(Tile{early->value, -1});
    draw_chip(chest, {{}, tr_in("waiting move", "Next"), kSky, kInk, board.text_size});
  }
}

}  // namespace

void draw_wall_signs(const Board& board, const FieldGame& game, const Stats& stats) {
  const Siege& run = game.siege();
  draw_lane_keys(board);
  if (run.setup.tempo == Tempo::Live) draw_readiness(board, game);
  if (!run.hero.meters.critical.would_trigger(stats.critical_chance)) return;
  const float size = board.figure * 0.3F;
  const Vec star = board.chest(Tile{run.battle.stance.lane, -1}) + Vec{-size * 1.1F, size * 0.9F};
  draw::glow(Rect::around(star, size * 2.4F, size * 2.4F), kGold.faded(0.7F));
  draw::art("effects/star", Rect::around(star, size, size),
            {.angle = 0.2F * ease::wave(ui::ambient_time(), 1.6F)});
}

void draw_tap_again(const Board& board, int lane) {
  const ui::Kept kept("tap again", stamp_of(lane));
  if (kept.is_shown()) return;
  const Vec place = board.upright ? board.thicket.column(lane, kLanes).at(0.66F, 0.5F)
                                  : foot_of_post(board, lane);
  draw_chip(place, {{}, tr("Tap again"), kCream, kInk});
}

}  // namespace molehold::field
