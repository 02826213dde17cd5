#include "screens/run/pause_menu.hpp"

#include "i18n/tr.hpp"
#include "screens/dotted.hpp"
#include "screens/links.hpp"
#include "screens/terms.hpp"
#include "text/encounter.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/field/route_strip.hpp"
#include "views/records/emblems.hpp"
#include "views/records/heirlooms.hpp"

namespace molehold {

namespace {

// The title and the padding, less what the buttons can give.
constexpr float kPauseFrame = 64;

std::string pause_caption(const Run& run, const RunLabel& label) {
  const int omens = run.setup.omens;
  return dotted({kind_name(label), name_of(run.setup.difficulty), name_of(run.setup.tempo),
                 omens > 0 ? tr_n("{count} omen", "{count} omens", omens) : "",
                 tr("Wave {wave}", {{"wave", run.wave}})});
}

// Where the buttons leave no room for its rule, it has only its name.
std::optional<Description> heirloom_within(float width, float height, const CurrentRun& run) {
  const HeirloomId heirloom = run.state().setup.heirloom;
  if (!heirloom) return std::nullopt;
  Description description = heirloom_description(heirloom, run.catalog());
  if (height_of(description, width) > height) description.text.clear();
  return description;
}

// What the window can spare for the route strip, beside the dialog's frame and this much else.
float route_height(const Run& run, float needed) {
  const float spare = ui::safe_area().h - needed - kPauseFrame;
  return field::has_route(run) && spare >= 44 ? lesser(spare, ui::compact() ? 74 : 92) : 0;
}

}  // namespace

void show_pause_menu(const RunScreen& screen, const PauseEntry& own) {
  if (!screen.is_paused()) return;
  const ui::Kept kept("pause");
  if (kept.is_shown()) return;
  const RunLabel& label = screen.current_run().label();
  const bool can_retire = screen.run().endless && label.kind != RunKind::Practice;
  const int buttons = can_retire ? 7 : 6;
  const int columns = ui::shape() != ui::Shape::Strip ? 1 : can_retire ? 3 : 2;
  const int rows = (buttons + columns - 1) / columns;
  const float width = columns == 1 ? 280 : 560;
  const float height = ui::compact() ? 48 : 54;
  const std::string caption = pause_caption(screen.run(), label);
  constexpr TextStyle kCaption{.align = Align::Centre};
  const float caption_height = greater(26, draw::text_height(caption, width, kCaption) + 1);
  const std::string charms = dotted(charm_names(screen.run().hero, screen.catalog()));
  constexpr TextStyle kCharms{.size = kSmallText, .color = kCharmColor, .align = Align::Centre};
  const float charms_height = charms.empty() ? 0 : draw::text_height(charms, width, kCharms) + 2;
  const float words_height = caption_height + charms_height;
  const float plain_height = words_height + 10 + to_float(rows) * (height + ui::kGap);
  const std::optional<Description> heirloom =
      heirloom_within(width, ui::safe_area().h - kPauseFrame - plain_height, screen.current_run());
  const float heirloom_height = heirloom ? height_of(*heirloom, width) + 10 : 0;
  const float route = route_height(screen.run(), plain_height + heirloom_height);
  Rect inside =
      ui::dialog("pause", tr("Paused"), ui::compact() || route == 0 ? width : greater(width, 480),
                 plain_height + heirloom_height + route);
  ui::keep_clear(Rect(inside).cut_top(words_height + heirloom_height), 5);
  ui::label(inside.cut_top(caption_height), caption, kCaption);
  if (!charms.empty()) ui::label(inside.cut_top(charms_height), charms, kCharms);
  inside.cut_top(10);
  if (heirloom) show_description(inside.cut_top(heirloom_height), *heirloom);
  if (route > 0) {
    const Run& run = screen.run();
    field::show_route_strip(inside.cut_top(route - ui::kGap, ui::kGap), run,
                            run.wave + (run.phase == Phase::Shop ? 1 : 0), screen.catalog());
  }
  inside = inside.middle(width, inside.h);

  int index = 0;
  const auto next_box = [&] { return inside.cell(index++, columns, rows, ui::kGap); };
  ui::button("resume", tr("Resume"), next_box(), on<&RunScreen::resume>(),
             {.tone = ui::Tone::Primary, .hotkey = Hotkey::Pause, .preferred = true});
  ui::hotkey(Hotkey::Back, on<&RunScreen::resume>());
  ui::back_leads_to(kGoTo<TitleScreen>);
  ui::button(own.id, own.label, next_box(), own.action);
  ui::button("help", tr("How to play"), next_box(), kOpen<HelpScreen>);
  ui::button("settings", tr("Settings"), next_box(), kOpen<SettingsScreen>);
  ui::button("restart", tr("Restart"), next_box(), on<&RunScreen::restart>());
  if (can_retire) ui::button("retire", tr("Retire"), next_box(), on<&RunScreen::retire>());
  ui::button("menu", tr("Menu"), next_box(), kGoTo<TitleScreen>);
}

}  // namespace molehold
