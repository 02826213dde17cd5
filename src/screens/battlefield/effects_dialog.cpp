#include "screens/battlefield/effects_dialog.hpp"

#include "i18n/tr.hpp"
#include "screens/battlefield/log_view.hpp"
#include "screens/dotted.hpp"
#include "text/encounter.hpp"
#include "text/families.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/field/pieces.hpp"
#include "views/records/description.hpp"

namespace molehold::field {
namespace {

void show_pieces(const Battlefield& screen, Rect box) {
  Descriptions descriptions;
  const Hero& hero = screen.field().hero;
  for (const BuildPiece& piece : treasures_of(hero, screen.catalog())) {
    std::string tag = piece.family ? name_of(*piece.family) : "";
    if (piece.kind == BuildPiece::Kind::Heirloom) tag = tr("Heirloom");
    descriptions.push_back(description_of(*piece.trait, color_of(piece), tag));
  }
  for (const Held<Charm> charm : hero.charms) {
    descriptions.push_back(description_of(charm, screen.catalog()));
  }
  if (descriptions.empty()) descriptions.push_back({.title = tr("You hold no relics yet.")});
  scroll_descriptions("relics", box, descriptions);
}

// All its words, and then each hit in turn.
void show_working(const Battlefield& screen, int lane, Rect box) {
  const Option& option = screen.picker().option(lane);
  std::vector<LogLine> lines{{.text = option.words}};
  if (option.preview) {
    for (LogLine& line : log_lines(option.preview->result.events, screen.catalog())) {
      if (!is_routine(line.kind) || line.kind == EventKind::HeroMoved) {
        lines.push_back(std::move(line));
      }
    }
  }
  scroll_log_lines(concat("working-", lane), box, lines);
}

}  // namespace

void add_tray_control(const Battlefield& screen, const Layout& layout) {
  const ui::Kept kept("tray control", stamp_of(layout.tray, layout.tray_target));
  if (kept.is_shown()) return;
  if (is_empty(layout.tray)) return;
  Lines names;
  const Hero& hero = screen.field().hero;
  for (const BuildPiece& piece : treasures_of(hero, screen.catalog())) {
    names.push_back(name_of(*piece.trait));
  }
  Lines lists;
  if (!names.empty()) lists.push_back(tr("Relics: {list}", {{"list", comma_listed(names)}}));
  if (!hero.charms.empty()) {
    lists.push_back(
        tr("Charms: {list}", {{"list", comma_listed(charm_names(hero, screen.catalog()))}}));
  }
  const Action open = on<&Battlefield::open_effects>(Battlefield::kRelicsPage);
  // On a strip its target reaches over the meters, which have tooltips of their own.
  const bool overhangs = ui::shape() == ui::Shape::Strip;
  if (overhangs) ui::area(layout.tray, {.on_tap = open});
  ui::control("relics", dotted(lists), layout.tray_target, open,
              {.pointable = !overhangs, .radius = 8});
}

void show_effects_dialog(const Battlefield& screen) {
  const std::optional<int> page = screen.effects_page();
  if (!page) return;
  const ui::Kept kept("effects");
  if (kept.is_shown()) return;
  Rect inside = ui::dialog("effects", tr_in("dialog", "Effects"), 760, 520);
  Lines names{tr("Relics")};
  for (int lane = 0; lane < kLanes; ++lane) {
    names.push_back(tr("Lane {lane}", {{"lane", lane_number(lane)}}));
  }
  Rect tabs = inside.cut_top(ui::kTarget, ui::kGap);
  const Rect close = ui::upright() ? inside.cut_bottom(ui::kTarget, ui::kGap)
                                   : tabs.cut_right(tabs.w * 0.2F, 2 * ui::kGap);
  ui::tabs("effects-tab", tabs, names, *page, on<&Battlefield::open_effects>());
  ui::button("close", tr("Close"), close, on<&Battlefield::close_effects>(),
             {.hotkey = Hotkey::Back, .preferred = true});
  if (*page == Battlefield::kRelicsPage) return show_pieces(screen, inside);
  show_working(screen, *page - 1, inside);
}

}  // namespace molehold::field
