#include "views/hud/layout.hpp"

#include <algorithm>

#include "i18n/phrases.hpp"
#include "ui/widgets.hpp"

namespace molehold::field {
namespace {

using ui::kGap;
using ui::kTarget;

constexpr float kMenuButtons = 3;
constexpr float kTight = 4;

// Widths that change as a run goes on.
struct Needs {
  float purse = 0;
  float actions = 0;
  float pieces = 0;  // the number in the tray
};

float row_of_buttons(int count) { return to_float(count) * (kTarget + kTight) - kTight; }

Rect cut_menu(Rect& row) { return row.cut_right((row.h + kTight) * kMenuButtons - kTight, kGap); }

Layout lay_out_upright(Needs needs, bool roomy) {
  Layout layout;
  Rect rest = ui::safe_area();
  Rect top = rest.cut_top(roomy ? 52 : kTarget, 2);
  layout.menu = cut_menu(top);
  layout.purse = top.cut_right(greater(needs.purse, roomy ? 130 : 84), kTight);
  layout.wave = top;
  if (needs.pieces > 0) layout.tray = rest.cut_top(roomy ? kLargestPiece : 26, 1);
  layout.gauges = rest.cut_top(roomy ? 28 : 20, roomy ? 14 : 2);
  layout.boss = Rect(layout.gauges).cut_right(rest.w * 0.55F);

  // The caps of the buttons' keys stand out above them.
  const bool has_caps = ui::device() != Device::Touch;
  layout.actions = rest.cut_bottom(roomy ? 58 : 46, roomy || has_caps ? 12 : kTight);
  const bool overflows = needs.actions > layout.actions.w;
  layout.log = rest.cut_bottom(roomy       ? 76
                               : overflows ? kTarget
                                           : 18,
                               roomy || (overflows && has_caps) ? kGap : 2);
  if (overflows) layout.aids = layout.log.cut_right(row_of_buttons(2), kTight).middle(200, kTarget);
  if (roomy) layout.caption = layout.log.cut_left(rest.w * 0.6F, kGap);
  layout.meters = rest.cut_bottom(20, kTight);
  layout.stats = layout.meters.cut_left(rest.w * (roomy ? 0.45F : 0.3F), kTight);
  layout.hearts = rest.cut_bottom(roomy ? 28 : 20, roomy ? kGap : 5);
  layout.growth = layout.hearts.cut_right(roomy ? 220 : 64, kGap).middle(220, 20);
  layout.board = fit_board(field_room(rest.y, rest.bottom()), true);
  return layout;
}

Layout lay_out_strip(Needs needs) {
  Layout layout;
  Rect rest = ui::safe_area();
  Rect top = rest.cut_top(kTarget, 2);
  layout.menu = cut_menu(top);
  layout.purse = top.cut_right(greater(needs.purse, 84), kGap);
  Rect hero = top.cut_left(limit(top.w - 130, 280, 370), 12);
  layout.wave = top;
  layout.hearts = hero.cut_top(20, kTight);
  layout.growth = layout.hearts.cut_right(64, kGap);
  layout.stats = hero.cut_left(hero.w * 0.3F, kTight);
  layout.meters = hero;
  Rect row = rest.cut_top(needs.pieces > 0 ? 24 : 20, 2);
  layout.boss = Rect(row).cut_right(rest.w * (needs.pieces > 8 ? 0.36F : 0.45F));
  if (needs.pieces > 0) {
    layout.tray =
        row.cut_left(lesser(needs.pieces * row.h, layout.boss.x - row.x - kTight), kTight);
  }
  layout.gauges = row;

  Rect bottom = rest.cut_bottom(kTarget, kGap);
  layout.actions = bottom.cut_right(std::max({needs.actions, 340.F, bottom.w * 0.55F}), kGap);
  layout.log = layout.tip = bottom;
  layout.board = fit_board(field_room(rest.y, rest.bottom()), false);
  return layout;
}

Layout lay_out_desktop(Needs needs) {
  Layout layout;
  Rect rest = ui::safe_area();
  const bool tall = rest.h > 660;
  Rect top = rest.cut_top(52, kGap);
  layout.wave = top.middle(200, top.h);
  layout.menu = cut_menu(top);
  layout.purse = top.cut_right(130);
  layout.boss = rest.cut_top(24, tall ? 52 : 16).middle(kBossBarWidth, 24);

  Rect bottom = rest.cut_bottom(134, tall ? 28 : 24);
  layout.board = fit_board(field_room(rest.y, rest.bottom()), false);
  const float past_tower = layout.board.wall.right() + kGap;
  layout.gauges = {past_tower, top.y + 4, layout.wave.x - past_tower, 28};
  if (needs.pieces > 0) {
    layout.tray = {past_tower, top.y, layout.gauges.w, 58};
    layout.gauges.y = layout.boss.y - 2;
  }
  layout.tip = Rect{rest.x, layout.board.horizon() - 54, rest.w, 50}.middle(760, 50);

  layout.hero_panel = bottom.cut_left(limit(bottom.w * 0.27F, 262, 380), 12);
  const float log_width = limit(bottom.w - 600, 200, kCardWidth);
  if (bottom.w - log_width - 12 >= greater(needs.actions, 340)) {
    layout.log = bottom.cut_right(log_width, 12);
  }
  if (layout.log.w == kCardWidth) {
    layout.card = layout.log;
    layout.card.cut_top(layout.board.tiles.bottom() - layout.log.y);
  }
  layout.actions = bottom.cut_bottom(64, 10);
  layout.caption = bottom;

  Rect hero = layout.hero_panel.inset(14, 13);
  layout.hearts = hero.cut_top(26, 6);
  layout.growth = hero.cut_top(20, 6);
  layout.meters = hero.cut_bottom(20, 6);
  layout.stats = hero;
  return layout;
}

// As wide as its pieces. A low tray lends it the row below, or on a strip the row above.
Rect target_round(Rect tray, float pieces) {
  const float width =
      limit(pieces * lesser(tray.h, kLargestPiece), kTarget, greater(tray.w, kTarget));
  const float height = greater(tray.h, kTarget);
  return {tray.x, ui::shape() == ui::Shape::Strip ? tray.bottom() - height : tray.y, width, height};
}

Layout lay_out_for(int largest_amount, int pieces, int buttons) {
  // By its length alone, so that the purse stands still while it counts.
  std::string figure = number_text(largest_amount);
  std::ranges::replace_if(figure, [](char each) { return each >= '0' && each <= '9'; }, '0');
  const Needs needs{.purse = 26 + draw::least_width(figure, {.bold = true}),
                    .actions = row_of_buttons(buttons),
                    .pieces = to_float(pieces)};
  Layout layout = ui::upright()   ? lay_out_upright(needs, !ui::compact())
                  : ui::compact() ? lay_out_strip(needs)
                                  : lay_out_desktop(needs);
  if (needs.pieces > 0) layout.tray_target = target_round(layout.tray, needs.pieces);
  const Rect safe = ui::safe_area();
  const float top = layout.boss.bottom() + 2;
  layout.floating = {safe.x, top, safe.w, layout.board.wall.bottom() - kTight - top};
  return layout;
}

}  // namespace

Rect field_room(float top, float bottom) {
  constexpr float kWidestMargin = 26;
  const Rect safe = ui::safe_area();
  const float width = ui::window().w;
  const float left = safe.x > kWidestMargin ? safe.x - kGap : 0;
  const float right = width - safe.right() > kWidestMargin ? safe.right() + kGap : width;
  return {left, top, right - left, bottom - top};
}

Layout lay_out(const Siege& siege, int buttons) {
  const Hero& hero = siege.hero;
  const int largest = std::max(hero.gold, siege.score);
  const int pieces = hero.relics.size() + hero.charms.size() + (hero.heirloom ? 1 : 0);
  return ui::remembered("field layout", stamp_of(largest, pieces, buttons),
                        [&] { return lay_out_for(largest, pieces, buttons); });
}

void keep_field_clear(const Layout& layout, const Battle& battle) {
  const Board& board = layout.board;
  for (const Creature& creature : battle.creatures) {
    ui::keep_clear(board.tile(creature.tile));
    // Its head stands out above its tile.
    ui::keep_clear(Rect::around(board.chest(creature.tile), board.figure / 2, board.figure * 0.8F));
  }
  // It is better to hide the ground than a creature.
  for (const Site& site : battle.terrain) {
    ui::keep_clear(board.tile(site.from), 0.3F);
    ui::keep_clear(board.tile(site.to), 0.3F);
  }
  ui::keep_clear(board.wall);
  // What is about to land on a lane matters more than any one creature.
  for (int lane = 0; lane < kLanes; ++lane) {
    const float side = 3 * board.text_size;
    ui::keep_clear(Rect::around(board.warning(lane, 0), side * 1.2F, side), 6);
  }
  for (const Rect box :
       {layout.wave, layout.purse, layout.menu, layout.tray, layout.gauges, layout.boss,
        layout.hearts, layout.growth, layout.stats, layout.meters, layout.actions, layout.aids}) {
    ui::keep_clear(box, kKeepWords);
  }
  ui::keep_clear(layout.log, 0.2F);
}

}  // namespace molehold::field
