#include "i18n/tr.hpp"
#include "screens/hero_select/demo_picture.hpp"
#include "screens/hero_select/heirloom_picker.hpp"
#include "screens/hero_select/hero_select.hpp"
#include "screens/links.hpp"
#include "screens/terms.hpp"
#include "text/format.hpp"
#include "views/records/codex_pages.hpp"
#include "views/records/emblems.hpp"
#include "views/records/heirlooms.hpp"
#include "views/records/roster.hpp"
#include "views/records/rules_note.hpp"

namespace molehold {
namespace {

void class_panel(Rect box, Pairing picked, const DemoPlayer& demo, const Catalog& catalog) {
  const HeroClass& hero_class = catalog[picked.hero_class];
  ui::panel(box);
  box = box.inset(ui::compact() ? 11 : 20);
  Rect stage =
      ui::upright() ? box.cut_top(box.h * 0.46F, gap()) : box.cut_left(box.w * 0.47F, 1.5F * gap());
  const Description motto{.title = name_of(hero_class), .text = text_of(hero_class)};
  show_description(stage.cut_top(height_of(motto, stage.w), ui::kGap), motto);
  ui::moving([stage, &demo] { draw_demo(stage, demo); });
  Descriptions descriptions = descriptions_of(hero_class);
  if (picked.heirloom) {
    descriptions.insert(descriptions.begin(), heirloom_description(picked.heirloom, catalog));
  }
  scroll_descriptions(concat(hero_class.trait.key, "/", catalog.key(picked.heirloom)), box,
                      descriptions);
}

// Cuts its place off the top of `area`.
void terms_line(Rect& area, const RunTerms& terms) {
  const std::string words = describe(terms);
  const TextStyle style{
      .size = ui::compact() ? kSmallText : kBodyText, .align = Align::Centre, .outlined = true};
  ui::label(area.cut_top(draw::text_height(words, area.w, style) + 1, 4), words, style);
}

void footer_buttons(Rect box, int omens, int unlocked) {
  ui::button("omens", omens > 0 ? tr_n("{count} omen", "{count} omens", omens) : tr("Omens"),
             box.cut_left(box.w * 0.44F, gap()), on<&HeroSelect::show_omens>(true),
             {.icon = unlocked > 0 ? "icons/raven" : "icons/padlock"});
  ui::button("begin", tr("Begin"), box, on<&HeroSelect::begin>(),
             {.tone = ui::Tone::Primary, .icon = "icons/play"});
}

void omens_dialog(int omens, int unlocked, const Catalog& catalog) {
  Rect inside = ui::dialog("omens", "", 760, 560);
  Rect footer = inside.cut_bottom(button_height(), gap());
  scroll_descriptions("omen-list", inside, omen_page(omens, unlocked, catalog));
  const Rect done = footer.cut_right(footer.w * 0.26F, gap());
  ui::stepper("omens", tr("Omens"), footer, omens, unlocked, number_text(omens),
              on<&HeroSelect::set_omens>());
  ui::button("done", tr("Done"), done, on<&HeroSelect::show_omens>(false),
             {.tone = ui::Tone::Primary, .hotkey = Hotkey::Back, .preferred = true});
}

}  // namespace

void HeroSelect::view() const {
  ui::allow_hurrying();
  ui::rest_focus_on(concat("class-", catalog_.key(picked_)));
  ui::backdrop("scenes/camp", 0.2F);
  ui::fireflies(ui::window(), 12);
  Rect area = ui::safe_area();
  const bool has_heirlooms = !catalog_.heirlooms.empty();
  Rect top = area;
  ui::header(area, tr("Choose a hero"), kGoTo<DifficultyScreen>);
  older_rules_note(area, catalog_);
  terms_line(area, next_game_.run_as(picked_));

  area = area.middle(1180, ui::upright() ? 900 : 680);
  const bool strip = ui::shape() == ui::Shape::Strip;
  Rect side = strip ? area.cut_left(lesser(280, area.w * 0.36F), gap()) : area;
  Rect& rest = strip ? side : area;
  const Rect footer = rest.cut_bottom(button_height(), gap()).middle(560, button_height());
  const Rect roster = strip ? side : area.cut_top(lesser(area.w / 5.6F, area.h * 0.3F), gap());
  class_roster(roster, strip ? 3 : 6, catalog_, picked_, on<&HeroSelect::pick>(),
               on<&HeroSelect::begin>());
  const Rect heirlooms = has_heirlooms ? area.cut_bottom(button_height(), gap()) : Rect{};
  class_panel(area, {picked_, next_game_.heirloom}, demo_, catalog_);
  if (has_heirlooms) heirloom_row(heirlooms, next_game_.heirloom, catalog_);
  footer_buttons(footer, next_game_.omens, omens_unlocked());
  if (has_heirlooms) wins_button(top, kOpen<WinsScreen>);
  if (shows_heirlooms_) heirloom_dialog(next_game_.heirloom, catalog_);
  if (shows_omens_) omens_dialog(next_game_.omens, omens_unlocked(), catalog_);
}

}  // namespace molehold
