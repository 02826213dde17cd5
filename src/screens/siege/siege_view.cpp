#include <vector>

#include "i18n/tr.hpp"
#include "screens/battlefield/battlefield_view.hpp"
#include "screens/battlefield/effects_dialog.hpp"
#include "screens/battlefield/notes.hpp"
#include "screens/run/pause_menu.hpp"
#include "screens/siege/menu_buttons.hpp"
#include "screens/siege/siege.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/hud/hud.hpp"
#include "views/hud/lighting.hpp"

namespace molehold::field {
namespace {

Aid rewind_aid(Refusal refusal, bool undoes_knock) {
  const bool ready = refusal == Refusal::None || undoes_knock;
  const std::string use =
      undoes_knock ? tr("Take the knock back") : tr("Rewind: take back the last round.");
  return {.id = "rewind",
          .label = tr("Rewind"),
          .icon = "icons/backward-time",
          .hint = ready ? use : describe(refusal),
          .hotkey = Hotkey::Rewind,
          .action = on<&SiegeFight::rewind>(),
          .enabled = ready,
          .spends = true};
}

std::vector<Aid> aids_of(const CurrentRun& run, const Battlefield& field) {
  std::vector<Aid> aids;
  if (run.state().setup.tempo == Tempo::Tactics) {
    aids.push_back(rewind_aid(run.check({CommandKind::Rewind}), field.pending_knock().has_value()));
  }
  aids.push_back({.id = "hint",
                  .label = tr("Hint"),
                  .icon = "icons/light-bulb",
                  .hint = tr("Hint: suggests a move. The score table marks a run that used one."),
                  .hotkey = Hotkey::Hint,
                  .action = on<&SiegeFight::ask_for_hint>()});
  return aids;
}

void skip_on_any_press() {
  constexpr Action kSkip = on<&SiegeFight::skip_ending>();
  for (const Hotkey hotkey : all_values<Hotkey>()) ui::hotkey(hotkey, kSkip);
  ui::control("skip", tr("Go on"), ui::safe_area(), kSkip, {.focusable = false, .silent = true});
}

}  // namespace

void SiegeFight::view() const {
  ui::name_screen(tr("Siege"));
  const std::vector<Aid> aids = aids_of(current_run(), field_);
  Layout layout = lay_out(field_.playback().shown(), count_move_buttons(field_, aids));
  layout.dim = dim_;
  show_field(field_, layout);
  draw_run_status(layout, field_.playback(), field_.summary(),
                  current_run().label().kind == RunKind::Practice);
  show_tray(field_, layout);
  if ((is_clock_running(run()) && !is_paused()) || field_.coach().is_seeking()) ui::keep_moving();
  if (is_decided()) return skip_on_any_press();

  show_moves_and_log(field_, layout, aids);
  {
    const Lighting lighting(layout, HudPart::Menu, layout.menu);
    show_menu_buttons(field_, layout.menu);
  }
  add_tray_control(field_, layout);
  show_notes(field_, layout);
  show_pause_menu(*this, {"full-log", tr("Combat log"), on<&Battlefield::set_log_open>(true)});
  show_field_dialogs(field_);
}

}  // namespace molehold::field
