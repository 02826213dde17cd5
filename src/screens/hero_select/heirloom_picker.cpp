#include "screens/hero_select/heirloom_picker.hpp"

#include "i18n/tr.hpp"
#include "screens/hero_select/hero_select.hpp"
#include "text/format.hpp"
#include "views/records/emblems.hpp"
#include "views/records/heirlooms.hpp"

namespace molehold {
namespace {

constexpr float kHeirloomPadding = 10;

void heirloom_card(Rect box, HeirloomId id, HeirloomId picked, bool with_tooltip,
                   const Catalog& catalog) {
  const Heirloom& heirloom = catalog[id];
  const std::string words =
      tr("{name}. {text}", {{"name", name_of(heirloom)}, {"text", text_of(heirloom)}});
  ui::card(concat("heirloom-", heirloom.key), words, box, on<&HeroSelect::pick_heirloom>(id),
           {.hint = with_tooltip ? std::string_view(words) : "",
            .selected = id == picked,
            .preferred = !with_tooltip && id == (picked ? picked : HeirloomId{0})});
}

void heirloom_medals(Rect box, HeirloomId picked, const Catalog& catalog) {
  const int count = catalog.heirlooms.size();
  for (int i = 0; i < count; ++i) {
    const HeirloomId id{i};
    const Rect cell = box.column(i, count, 4);
    heirloom_card(cell, id, picked, true, catalog);
    draw::art(catalog[id].icon, cell.inset(9),
              {.tint = id == picked ? palette::kGold : kHeirloomColor});
  }
}

}  // namespace

void heirloom_row(Rect box, HeirloomId picked, const Catalog& catalog) {
  const bool shows_all = box.w >= 1000;
  const float spacing = ui::compact() ? 4 : ui::kGap;
  if (shows_all) {
    ui::button("heirlooms", tr("Heirlooms"), box.cut_left(150, spacing),
               on<&HeroSelect::show_heirlooms>(true));
  } else {
    ui::button("heirlooms", tr("Heirlooms"), box.cut_left(box.w * 0.36F, spacing),
               on<&HeroSelect::show_heirlooms>(true), {.selected = static_cast<bool>(picked)});
  }
  Rect pair = shows_all ? box.cut_left(260, 2 * spacing) : box;
  ui::button("heirloom-none", tr_in("heirloom", "None"), pair.cut_left(pair.w * 0.37F, spacing),
             on<&HeroSelect::drop_heirloom>(), {.selected = !picked});
  ui::button("heirloom-surprise", tr("Surprise me"), pair, on<&HeroSelect::surprise>());
  if (shows_all) heirloom_medals(box, picked, catalog);
}

void heirloom_dialog(HeirloomId picked, const Catalog& catalog) {
  Rect inside = ui::dialog("heirlooms", "", 1160, 640);
  Rect top = inside.cut_top(button_height(), ui::kGap);
  ui::icon_button("done", tr("Close"), top.cut_right(top.h, ui::kGap),
                  on<&HeroSelect::show_heirlooms>(false),
                  {.icon = "icons/close", .hotkey = Hotkey::Back});
  ui::label(top, tr("An heirloom rewrites a rule, at a price."),
            {.size = ui::compact() ? 16 : kLargeText, .color = palette::kGold, .bold = true});

  Descriptions all;
  for (int i = 0; i < catalog.heirlooms.size(); ++i) {
    all.push_back(heirloom_description(HeirloomId{i}, catalog));
  }
  // The selected card's glow needs a margin.
  constexpr float kMargin = 3;
  Rect list{0, 0, inside.w - ui::Scroll::kBarWidth - 2 * kMargin, 0};
  const int columns = std::max(1, static_cast<int>(list.w / 280) - (list.w > 900 ? 1 : 0));
  const int rows = (catalog.heirlooms.size() + columns - 1) / columns;
  const float width = list.column(0, columns, ui::kGap).w - 2 * kHeirloomPadding;
  std::vector<float> heights(static_cast<std::size_t>(rows));
  for (int i = 0; const Description& each : all) {
    float& height = heights[static_cast<std::size_t>(i++ / columns)];
    height = greater(height, height_of(each, width) + 2 * kHeirloomPadding);
  }
  for (const float height : heights) list.h += height + ui::kGap;

  const ui::Scroll scroll("heirloom-list", inside, list.h);
  list = scroll.content().inset(kMargin);
  Rect row;
  for (int i = 0; const Description& each : all) {
    if (i % columns == 0)
      row = list.cut_top(heights[static_cast<std::size_t>(i / columns)], ui::kGap);
    const Rect cell = row.column(i % columns, columns, ui::kGap);
    heirloom_card(cell, HeirloomId{i++}, picked, false, catalog);
    show_description(cell.inset(kHeirloomPadding), each);
  }
}

}  // namespace molehold
