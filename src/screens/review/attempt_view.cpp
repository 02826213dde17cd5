#include <array>

#include "i18n/tr.hpp"
#include "screens/battlefield/battlefield_view.hpp"
#include "screens/battlefield/effects_dialog.hpp"
#include "screens/battlefield/notes.hpp"
#include "screens/links.hpp"
#include "screens/review/attempt.hpp"
#include "screens/review/words.hpp"
#include "ui/widgets.hpp"
#include "views/hud/hud.hpp"

namespace molehold::review {
namespace {

std::array<field::Aid, 2> aids_for(bool undoes_knock, bool has_moved) {
  return {{{.id = "rewind",
            .label = tr("Start over"),
            .icon = "icons/backward-time",
            .hint = undoes_knock ? tr("Take the knock back") : tr("Start over"),
            .hotkey = Hotkey::Rewind,
            .action = on<&Attempt::start_over>(),
            .enabled = undoes_knock || has_moved},
           {.id = "hint",
            .label = tr("Hint"),
            .icon = "icons/light-bulb",
            .hint = tr("Hint"),
            .hotkey = Hotkey::Hint,
            .action = on<&Attempt::ask_for_hint>()}}};
}

}  // namespace

void Attempt::view() const {
  const field::Battlefield& field = field_;
  ui::name_screen(tr("Practice"));
  const auto aids = aids_for(field.pending_knock().has_value(), !is_first_turn());
  const field::Layout layout =
      field::lay_out(field.playback().shown(), field::count_move_buttons(field, aids));
  field::show_field(field, layout);
  field::draw_run_status(layout, field.playback(), field.summary(), true);
  field::show_tray(field, layout);
  if (grader_ || field.coach().is_seeking()) ui::keep_moving();
  if (!is_decided()) field::show_moves_and_log(field, layout, aids);
  if (const ui::Kept kept("menu"); !kept.is_shown()) {
    if (!is_decided()) field::show_text_view_button(field, layout.menu.column(1, 3, 4));
    ui::icon_button("back", tr("Back to the review"), layout.menu.column(2, 3, 4), kGoBack,
                    {.icon = "icons/close", .hotkey = Hotkey::Back});
  }
  if (is_decided()) return view_ending();
  field::add_tray_control(field, layout);
  field::show_notes(field, layout);
  field::show_field_dialogs(field);
}

void Attempt::view_ending() const {
  if (!field_.playback().is_settled() || !opinion_) return;
  const ui::Kept kept("ending");
  if (kept.is_shown()) return;
  Rect area =
      ui::dialog("ending", siege_.has_fallen() ? tr("Defeat") : tr("Wave cleared"), 380, 124);
  const Rect buttons = area.cut_bottom(52, ui::kGap);
  ui::label(area, join_sentences({verdict_on(*opinion_), tr("Nothing here is saved or scored.")}),
            {.align = Align::Centre});
  ui::button("again", tr("Start over"), buttons.column(0, 2, 12), on<&Attempt::start_over>());
  ui::button("close", tr_in("of a run", "Review"), buttons.column(1, 2, 12), kGoBack,
             {.tone = ui::Tone::Primary, .hotkey = Hotkey::Back, .preferred = true});
}

}  // namespace molehold::review
