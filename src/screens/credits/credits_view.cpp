#include <array>
#include <vector>

#include "draw/drawings.hpp"
#include "i18n/tr.hpp"
#include "screens/credits/credits.hpp"
#include "screens/links.hpp"
#include "text/format.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

struct Credit {
  std::string name;
  std::string text;
};

std::string icon_artists() {
  Lines names;
  for (const std::string_view author : draw::icon_authors()) names.push_back(verbatim(author));
  return listed(names);
}

std::vector<Credit> all_credits() {
  return {
      {verbatim("Molehold"), tr("Its code, art, music and words are under the MIT licence.")},
      {verbatim("Fredoka"),
       tr("The typeface, by the Fredoka Project Authors. SIL Open Font Licence 1.1.")},
      {verbatim("Nunito"),
       tr("The Cyrillic letters, by the Nunito Project Authors. SIL Open Font Licence 1.1.")},
      {verbatim("ZCOOL KuaiLe"), tr("The Chinese characters, by the ZCOOL KuaiLe Project Authors. "
                                    "SIL Open Font Licence 1.1.")},
      {verbatim("Game-icons.net"), tr("Icons by {artists}, recoloured and simplified. "
                                      "CC BY 3.0: creativecommons.org/licenses/by/3.0",
                                      {{"artists", icon_artists()}})},
      {verbatim("SDL"), tr("By Sam Lantinga and contributors. zlib licence.")},
      {verbatim("Dear ImGui"), tr("By Omar Cornut and contributors. MIT licence.")},
      {verbatim("NanoSVG"), tr("By Mikko Mononen. zlib licence.")},
      {verbatim("RapidJSON"), tr("By Tencent and Milo Yip. MIT licence.")},
      {verbatim("Emscripten"), tr("With musl, under the MIT licence, and LLVM’s libc++, under "
                                  "Apache 2.0 with LLVM exceptions.")},
      {tr("Full texts"), tr("They are in licences.txt, beside the game’s page.")},
  };
}

constexpr TextStyle kName{.size = 19, .color = palette::kGold, .bold = true};
constexpr TextStyle kText{.size = 16, .vertical = Align::Start};
constexpr float kNameHeight = 30;
constexpr float kSpacing = 12;

void draw_licences(Rect area) {
  const std::vector<Credit> credits = all_credits();
  const auto height_of = [&](const Credit& credit) {
    return draw::text_height(credit.text, area.w - ui::Scroll::kBarWidth, kText);
  };
  float height = -kSpacing;
  for (const Credit& credit : credits) height += kNameHeight + height_of(credit) + kSpacing;
  const ui::Scroll scroll("licences", area, height);
  Rect rest = scroll.content();
  for (const Credit& credit : credits) {
    draw::text(rest.cut_top(kNameHeight), credit.name, kName);
    draw::text(rest.cut_top(height_of(credit), kSpacing), credit.text, kText);
    ui::describe(tr("{name}. {text}", {{"name", credit.name}, {"text", credit.text}}));
  }
}

void draw_cast(Rect area, const Catalog& catalog) {
  constexpr float kCellHeight = 126;
  const int columns = static_cast<int>(area.w / 100);
  const int rows = (catalog.classes.size() + catalog.enemies.size() + columns - 1) / columns;
  const ui::Scroll scroll("cast", area, to_float(rows) * kCellHeight);
  int place = 0;
  const auto add = [&](const std::string& art, std::string_view name) {
    Rect cell = scroll.content().cell(place++, columns, rows).inset(2);
    ui::describe(name);
    if (!scroll.shows(cell)) return;
    draw::fill(cell, palette::kDusk.faded(0.6F), 12);
    draw::text(cell.cut_bottom(32), name, {.size = kSmallText, .align = Align::Centre});
    ui::idle_figure(art, cell, to_float(place) * 0.37F);
  };
  for (const HeroClass* hero : catalog.classes) {
    add(concat("heroes/", hero->trait.key), name_of(*hero));
  }
  for (const Enemy* enemy : catalog.enemies) add(concat("enemies/", enemy->key), name_of(*enemy));
}

}  // namespace

void Credits::view() const {
  ui::backdrop();
  Rect area = ui::safe_area();
  ui::header(area, tr("Credits"), kGoBack);
  area = area.middle(1200, area.h);
  const std::array tabs{tr("Licences"), tr("The cast")};
  ui::tabs("tab", area.cut_top(ui::kTarget, ui::kGap).middle(400, ui::kTarget), tabs,
           static_cast<int>(tab_), on<&Credits::show_tab>());
  if (tab_ == Tab::Licences) area = area.middle(760, area.h);
  ui::panel(area);
  area = area.inset(ui::compact() ? 16 : 28);
  if (tab_ == Tab::Licences) return draw_licences(area);
  draw_cast(area, catalog_);
}

}  // namespace molehold
