#include "views/yard/controls.hpp"

#include "i18n/tr.hpp"
#include "text/format.hpp"
#include "ui/widgets.hpp"

namespace molehold {

void whack_controls(const RushLayout& layout, const WhackActions& actions) {
  const ui::Kept kept("holes");
  if (kept.is_shown()) return;
  ui::area(ui::window(), {.on_down = actions.at_pointer});
  for (int hole = 0; hole < kHoleCount; ++hole) {
    const Hotkey key = nth(Hotkey::Hole0, hole);
    ui::control(concat("hole-", hole), hotkey_name(key), mound_of(layout.hole(hole)),
                actions.at_hole.with(hole),
                {.hotkey = key, .focusable = false, .silent = true, .pointable = false});
  }
  if (ui::device() == Device::Gamepad) ui::hotkey(Hotkey::Confirm, actions.at_stick);
}

void yard_pause_button(Rect box, Action pause) {
  const ui::Kept kept("pause button");
  if (kept.is_shown()) return;
  ui::icon_button("pause", tr("Pause"), box, pause,
                  {.icon = "icons/pause", .hotkey = Hotkey::Pause, .focusable = false});
}

Rect yard_pause_dialog(std::string_view subtitle, const YardPauseActions& actions) {
  Rect area = ui::dialog("pause", tr("Paused"), 320, 220);
  ui::label(area.cut_top(24, ui::kGap), subtitle,
            {.color = palette::kMist, .align = Align::Centre});
  ui::button("resume", tr("Resume"), area.row(0, 3, ui::kGap), actions.resume,
             {.tone = ui::Tone::Primary, .hotkey = Hotkey::Back, .preferred = true});
  ui::hotkey(Hotkey::Pause, actions.resume);
  ui::back_leads_to(actions.menu);
  const Rect last = area.row(2, 3, ui::kGap);
  ui::button("settings", tr("Settings"), last.column(0, 2, ui::kGap), actions.settings);
  ui::button("menu", tr("Menu"), last.column(1, 2, ui::kGap), actions.menu);
  return area.row(1, 3, ui::kGap);
}

}  // namespace molehold
