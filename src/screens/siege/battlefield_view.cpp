#include "core/siege/mallet.hpp"
#include "i18n/tr.hpp"
#include "screens/run/pause_menu.hpp"
#include "screens/siege/battlefield.hpp"
#include "screens/siege/effects_dialog.hpp"
#include "screens/siege/lane_controls.hpp"
#include "screens/siege/log_view.hpp"
#include "screens/siege/mallet_controls.hpp"
#include "screens/siege/menu_buttons.hpp"
#include "screens/siege/move_buttons.hpp"
#include "screens/siege/notes.hpp"
#include "screens/siege/text_view.hpp"
#include "screens/siege/wall_signs.hpp"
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
  const Rect list = draw_text_grid(layout.board, screen.summary(), screen.picker());
  if (is_choosing_knock(screen)) return list_mallet_step(screen, list);
  draw_text_list(list, screen.summary(), screen.picker(),
                 is_empty(layout.tip) ? screen.coach().words() : "");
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

void draw_as_picture(const Battlefield& screen, const Layout& layout) {
  const Board& board = layout.board;
  const Dangers dangers = screen.is_decided() ? Dangers{} : screen.dangers();
  const RoundPreview* preview = screen.preview();
  Overlays overlays{&dangers, preview, purse_point(layout)};
  if (screen.mallet().serial() != 0 && !screen.is_decided()) overlays.aim = screen.mallet().aim();
  if (screen.pending_knock()) overlays.pending = screen.pending_knock()->knock;
  draw_picture(board, screen.playback(), overlays);
  if (screen.is_decided()) return;
  draw_wall_signs(board, screen.current_run().session(), screen.summary().stats);
  show_mallet_on_field(screen, board);
  if (preview == nullptr) return;
  const int lane = preview->move.lane;
  if (ui::device() == Device::Touch && screen.picker().is_armed(lane)) draw_tap_again(board, lane);
  ui::tooltip(board.post(lane), joined(arithmetic_for(0, preview->result), "\n"));
}

// What the move or knock that is being previewed would do, once the field is at rest.
const Outcome* foreseen_on(const Battlefield& screen) {
  if (!is_readable(screen.playback()) || screen.is_decided()) return nullptr;
  const KnockPreview* knock = screen.mallet().preview();
  return knock != nullptr ? &knock->outcome : screen.preview();
}

void describe_field(const FieldSummary& summary) {
  ui::describe(summary.round);
  ui::describe(summary.vitals);
  for (const std::string& line : summary.threats) ui::describe(line);
  for (const std::string& line : summary.creatures) ui::describe(line);
}

void skip_on_any_press() {
  constexpr Action kSkip = on<&Battlefield::skip_ending>();
  for (const Hotkey hotkey : all_values<Hotkey>()) ui::hotkey(hotkey, kSkip);
  ui::control("skip", tr("Go on"), ui::safe_area(), kSkip, {.focusable = false, .silent = true});
}

}  // namespace

void Battlefield::view() const {
  ui::name_screen(tr("Siege"));
  Layout layout = lay_out(playback_.shown(), count_move_buttons(run(), catalog()));
  layout.dim = dim_;
  if (!is_decided()) step_back_on_escape(*this);
  if (!is_decided() && !is_choosing_knock(*this) && !awaits_confirmation()) {
    add_lane_controls(*this, layout.board);
  }
  if (is_in_text()) {
    draw_in_text(*this, layout);
  } else {
    draw_as_picture(*this, layout);
  }
  draw_hero_status(layout, playback_, summary_, preview());
  draw_run_status(layout, playback_, summary_, current_run().label().kind == RunKind::Practice);
  draw_tray(layout, playback_, foreseen_on(*this));
  const bool is_live = is_clock_running(run()) && !is_paused();
  if (is_live || coach_.is_seeking() || !playback_.beats().empty()) ui::keep_moving();
  if (is_decided()) return skip_on_any_press();

  keep_field_clear(layout, playback_.shown().battle);
  describe_field(summary_);
  if (awaits_confirmation()) show_knock_confirmation(*this, layout.board);
  show_move_buttons(*this, layout);
  if (!show_outline_for_log(*this, layout)) {
    const Lighting lighting(layout, HudPart::Log, layout.log);
    show_latest_lines(log_, layout.log);
  }
  {
    const Lighting lighting(layout, HudPart::Menu, layout.menu);
    show_menu_buttons(*this, layout.menu);
  }
  add_tray_control(*this, layout);
  show_notes(*this, layout);
  show_pause_menu(*this, {"full-log", tr("Combat log"), on<&Battlefield::set_log_open>(true)});
  show_log_dialog(log_);
  show_effects_dialog(*this);
}

}  // namespace molehold::field
