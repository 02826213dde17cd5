#include <vector>

#include "i18n/tr.hpp"
#include "screens/codex/codex.hpp"
#include "screens/links.hpp"
#include "text/format.hpp"
#include "views/records/emblems.hpp"
#include "views/records/heirlooms.hpp"

namespace molehold {
namespace {

void class_buttons(Rect box, const Catalog& catalog, ClassId shown) {
  for (int i = 0; i < catalog.classes.size(); ++i) {
    const ClassId id{i};
    const Trait& trait = catalog[id].trait;
    const Rect cell = box.column(i, catalog.classes.size(), 4);
    const auto button = cell.w > 120 ? ui::button : ui::icon_button;
    button(concat("class-", trait.key), name_of(trait), cell, on<&Codex::show_class>(id),
           {.icon = concat("heroes/", trait.key), .selected = id == shown});
  }
}

}  // namespace

void Codex::view() const {
  ui::backdrop("scenes/camp", 0.4F);
  Rect area = ui::safe_area().middle(1326, 1100);
  Rect top = area;
  const bool strip = ui::shape() == ui::Shape::Strip;
  ui::header(area, ui::compact() ? "" : tr("Codex"), kGoBack);
  ui::name_screen(tr("Codex"));
  top.h = ui::compact() ? ui::kTarget : 52;
  ui::button("history", ui::compact() ? tr("Runs") : tr("Past runs"),
             top.cut_right(ui::compact() ? 70 : 140, ui::kGap), kOpen<ScoresScreen>);
  if (!catalog_.heirlooms.empty()) wins_button(top, kOpen<WinsScreen>);
  top.cut_left(top.h, ui::kGap);
  if (ui::shape() == ui::Shape::Phone) ui::heading(top, tr("Codex"));

  std::vector<std::string> names;
  std::vector<std::string_view> icons;
  for (const CodexPage& each : pages_) {
    names.push_back(tr(each.name));
    icons.push_back(each.icon);
  }
  const bool fit_one_row = to_float(names.size()) * (ui::kTarget + 4) <= area.w + 4;
  const float tabs_height = fit_one_row ? button_height() : 2 * ui::kTarget + 4;
  ui::tabs("page", strip ? top : area.cut_top(tabs_height, gap()), names, page_,
           on<&Codex::turn_to>(), icons);
  ui::panel(area);
  area = area.inset(ui::compact() ? 11 : 22);
  if (page().by_class) class_buttons(area.cut_top(button_height(), gap()), catalog_, hero_class_);
  scroll_descriptions(concat(page_, "/", hero_class_.index), area, descriptions_);
}

}  // namespace molehold
