#include "screens/siege/menu_buttons.hpp"

#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "screens/battlefield/battlefield_view.hpp"
#include "screens/links.hpp"
#include "screens/run/run_screen.hpp"
#include "ui/widgets.hpp"
#include "views/field/chips.hpp"

namespace molehold::field {
namespace {

void show_talents_button(Rect box, int points) {
  const ui::Kept kept("talents", stamp_of(box));
  if (kept.is_shown()) return;
  const bool waiting = points > 0;
  const std::string label =
      waiting ? tr_n("Talents: {count} point to spend", "Talents: {count} points to spend", points)
              : tr("Hero and talents");
  ui::icon_button("talents", label, box, kOpen<TalentsScreen>,
                  {.tone = waiting ? ui::Tone::Primary : ui::Tone::Plain,
                   .icon = "icons/upgrade",
                   .hotkey = Hotkey::Talents});
  if (!waiting) return;
  const ui::Swaying bob(
      [] { return draw::Transform{.offset = {0, 1.5F * ease::wave(ui::ambient_time(), 1.2F)}}; });
  draw_chip(box.at(0, 1) + Vec{6, -8}, {.words = plus(points), .fill = kDanger});
}

}  // namespace

void show_menu_buttons(const Battlefield& screen, Rect row) {
  const int points = screen.summary().talent_points;
  show_talents_button(row.column(0, 3, 4), points);
  const ui::Kept kept("menu", stamp_of(row));
  if (kept.is_shown()) return;
  show_text_view_button(screen, row.column(1, 3, 4));
  ui::icon_button("pause", tr("Pause"), row.column(2, 3, 4), on<&RunScreen::pause>(),
                  {.icon = "icons/pause", .hotkey = Hotkey::Pause});
}

}  // namespace molehold::field
