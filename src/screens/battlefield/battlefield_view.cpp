#include "screens/battlefield/battlefield_view.hpp"

#include <utility>

#include "core/siege/mallet.hpp"
#include "i18n/tr.hpp"
#include "screens/battlefield/bubble.hpp"
#include "screens/battlefield/effects_dialog.hpp"
#include "screens/battlefield/lane_controls.hpp"
#include "screens/battlefield/log_view.hpp"
#include "screens/battlefield/mallet_controls.hpp"
#include "screens/battlefield/move_buttons.hpp"
#include "screens/battlefield/notes.hpp"
#include "screens/battlefield/text_view.hpp"
#include "screens/battlefield/wall_signs.hpp"
#include "ui/state/interaction.hpp"
#include "ui/widgets.hpp"
#include "views/field/picture.hpp"
#include "views/field/scenery.hpp"
#include "views/hud/hud.hpp"
#include "views/hud/lighting.hpp"

namespace molehold::field {
namespace {

// The lanes give way to the controls of the Mallet's steps.
bool is_choosing_knock(const Battlefield& screen) {
  const MalletStep step = screen.mallet().step();
  return step == MalletStep::Creature || step == MalletStep::Direction;
}

// Esc also pauses, so this must come before that button.
void step_back_on_escape(const Battlefield& screen) {
  if (screen.mallet().is_raised()) {
    ui::hotkey(Hotkey::Back, on<&Battlefield::step_back>());
  } else if (screen.picker().has_pick()) {
    ui::hotkey(Hotkey::Back, on<&Battlefield::put_back>());
  } else if (screen.pending_knock()) {
    ui::hotkey(Hotkey::Back, on<&Battlefield::take_knock_back>());
  }
}

void draw_in_text(const Battlefield& screen, const Layout& layout) {
  draw_scenery(layout.board, screen.playback());
  const std::string tip = screen.coach().words();
  const ui::Kept kept("text view", stamp_of(tip, screen.picker().previewed_lane().value_or(-1),
                                            layout.tip, layout.boss));
  if (kept.is_shown()) return;
  const Rect list = draw_text_grid(layout.board, screen.summary(), screen.picker());
  if (is_choosing_knock(screen)) return list_mallet_step(screen, list);
  draw_text_list(list, screen.summary(), screen.picker(),
                 floats_over_field(layout, tip) ? tip : "");
}

void show_mallet_on_field(const Battlefield& screen, const Board& board) {
  if (has_mallet(screen.catalog())) add_drag_areas(screen, board);
  if (is_choosing_knock(screen)) show_mallet_step(screen, board);
  const std::optional<Knock> suggested = screen.suggested_knock();
  if (suggested && screen.mallet().serial() == 0 && is_readable(screen.playback())) {
    draw_knock_guide(board, *suggested,
                     !ui::steers_by_focus(ui::device()) && !screen.mallet().is_raised());
  }
}

void draw_as_picture(const Battlefield& screen, const Layout& layout, Overlays overlays) {
  const Board& board = layout.board;
  const Dangers dangers = screen.is_decided() ? Dangers{} : screen.dangers();
  const RoundPreview* preview = screen.preview();
  overlays.dangers = &dangers;
  overlays.preview = preview;
  overlays.purse = purse_point(layout);
  if (screen.mallet().serial() != 0 && !screen.is_decided()) overlays.aim = screen.mallet().aim();
  if (screen.pending_knock()) overlays.pending = screen.pending_knock()->knock;
  draw_picture(board, screen.playback(), overlays);
  if (screen.is_decided()) return;
  draw_wall_signs(board, screen.game(), screen.summary().stats);
  show_mallet_on_field(screen, board);
  if (preview == nullptr) return;
  const int lane = preview->move.lane;
  if (ui::device() == Device::Touch && screen.picker().is_armed(lane)) draw_tap_again(board, lane);
  const ui::Kept kept("arithmetic");
  if (kept.is_shown()) return;
  ui::tooltip(board.post(lane), joined(arithmetic_for(0, preview->result), "\n"));
}

// What the move or knock that is being previewed would do, once the field is at rest.
const Outcome* foreseen_on(const Battlefield& screen) {
  if (!is_readable(screen.playback()) || screen.is_decided()) return nullptr;
  const KnockPreview* knock = screen.mallet().preview();
  return knock != nullptr ? &knock->outcome : screen.preview();
}

void describe_field(const FieldSummary& summary) {
  const ui::Kept kept("field in words");
  if (kept.is_shown()) return;
  ui::describe(summary.round);
  ui::describe(summary.vitals);
  for (const std::string& line : summary.threats) ui::describe(line);
  for (const std::string& line : summary.creatures) ui::describe(line);
}

}  // namespace

void show_field(const Battlefield& screen, const Layout& layout, Overlays overlays) {
  ui::allow_keeping(stamp_of(screen.revision(), layout.board.tiles, layout.dim.size()));
  if (!screen.is_decided()) step_back_on_escape(screen);
  if (!screen.is_decided() && !is_choosing_knock(screen) && !screen.awaits_confirmation()) {
    add_lane_controls(screen, layout.board);
  }
  if (screen.is_in_text()) {
    draw_in_text(screen, layout);
  } else {
    draw_as_picture(screen, layout, std::move(overlays));
  }
  draw_hero_status(layout, screen.playback(), screen.summary(), screen.preview());
  if (!screen.playback().beats().empty()) ui::keep_moving();
}

void show_tray(const Battlefield& screen, const Layout& layout) {
  draw_tray(layout, screen.playback(), foreseen_on(screen));
}

void show_moves_and_log(const Battlefield& screen, const Layout& layout, Aids aids) {
  keep_field_clear(layout, screen.playback().shown().battle);
  describe_field(screen.summary());
  if (screen.awaits_confirmation()) show_knock_confirmation(screen, layout.board);
  show_move_buttons(screen, layout, aids);
  const ui::Kept kept("log", stamp_of(layout.log, is_readable(screen.playback())));
  if (kept.is_shown()) return;
  if (show_outline_for_log(screen, layout)) return;
  const Lighting lighting(layout, HudPart::Log, layout.log);
  show_latest_lines(screen.log(), layout.log);
}

void show_text_view_button(const Battlefield& screen, Rect box) {
  const bool in_text = screen.is_in_text();
  ui::icon_button(
      "text-view", tr("Text view"), box, on<&Battlefield::set_text_view>(!in_text),
      {.icon = "icons/scroll-unfurled", .hotkey = Hotkey::TextView, .selected = in_text});
}

void show_field_dialogs(const Battlefield& screen) {
  show_log_dialog(screen.log());
  show_effects_dialog(screen);
}

}  // namespace molehold::field
