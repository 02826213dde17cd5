#include "screens/choice/region_choice.hpp"

#include "core/hero/build.hpp"
#include "i18n/tr.hpp"
#include "text/records.hpp"
#include "text/route.hpp"
#include "views/field/region_look.hpp"
#include "views/field/route_strip.hpp"
#include "views/records/emblems.hpp"
#include "views/records/families.hpp"

namespace molehold {
namespace {

using namespace palette;

float region_padding() { return ui::compact() ? 8 : 16; }
TextStyle region_text() {
  return {.size = ui::compact() ? kSmallText : 18.F, .vertical = Align::Start};
}

// A medal for each family that the region deals in, lit if the hero's build combines with it.
void draw_region_ties(Rect row, Ties ties, Ties hero) {
  for (const Family family : all_values<Family>()) {
    if (!includes(ties.makes | ties.uses, family)) continue;
    const bool combines = includes(combining(ties, hero), family);
    const Rect medal = row.cut_left(row.h, 4);
    emblem(medal, icon_of(family), color_of(family), combines);
    if (combines) draw::art("effects/star", Rect::around(medal.at(0.95F, 0.1F), 14, 14));
    ui::tooltip(medal,
                combines ? tr("{family}: your build gains from it.", {{"family", name_of(family)}})
                         : name_of(family));
  }
}

// Its name, and those who live there standing on its floor.
void draw_vista(Rect box, const Region& region, const Chooser& screen) {
  const Catalog& catalog = screen.catalog();
  field::draw_region_thumbnail(region.trait.key, box);
  Rect floor = box.inset(6, 4);
  draw_region_ties(box.inset(8).cut_top(ui::compact() ? 22 : 36), region.trait.ties,
                   ties_of(screen.run().hero, catalog));
  const float side = lesser(box.h * 0.8F, box.w * 0.19F);
  for (const EnemyId kind : dwellers_of(screen.run(), region, catalog)) {
    const Enemy& enemy = catalog[kind];
    const Rect place = floor.cut_right(side * 0.9F).cut_bottom(side);
    ui::moving([&enemy, place, side] {
      draw::figure(concat("enemies/", enemy.key), place.at(0.5F, 0.95F),
                   side * (enemy.is_boss() ? 1.2F : 1), {.time = ui::ambient_time() + place.x});
    });
    ui::tooltip(place, tr("{name}. {text}", {{"name", name_of(enemy)}, {"text", text_of(enemy)}}));
  }
  draw::text(floor.inset(6, 0).cut_bottom(lesser(floor.h, 56)), name_of(region),
             {.size = ui::compact() ? 20 : 30.F, .color = kGold, .bold = true, .outlined = true});
}

// Returns whether the player is looking at it.
bool show_region(Rect box, const Region& region, int index, float text_height,
                 const Chooser& screen) {
  ui::panel(box);
  Rect inside = box.inset(region_padding());
  ui::describe(describe_region(region));
  if (const std::string words = describe_dwellers(screen.run(), region, screen.catalog());
      !words.empty()) {
    ui::describe(words);
  }
  const ui::Control state =
      ui::button(concat("option-", index), tr("Enter the {region}", {{"region", name_of(region)}}),
                 inside.cut_bottom(button_height(), gap() / 2), on<&Chooser::take>(index),
                 {.tone = ui::Tone::Primary, .preferred = index == 0, .spends = true});
  draw::text(inside.cut_bottom(text_height, gap() / 2), text_of(region), region_text());
  draw_vista(inside, region, screen);
  return state.highlighted;
}

}  // namespace

void show_region_choice(const Chooser& screen, Rect area, float age) {
  const Catalog& catalog = screen.catalog();
  Siege ahead = screen.run();
  const int wave = ahead.wave + 1;
  const Regions regions = regions_of_act(act_of(wave), catalog);
  const int columns = ui::upright() ? 1 : regions.size();
  const int rows = regions.size() / columns;
  area = area.middle(ui::upright() ? 640 : 1000, ui::upright() ? 940 : 600);
  const Rect strip = area.cut_top(ui::compact() ? 50 : 110, gap());

  const float width =
      area.inset(ui::Scroll::kBarWidth / 2, 0).column(0, columns, gap()).w - 2 * region_padding();
  float text_height = 0;
  for (const RegionId id : regions) {
    text_height =
        greater(text_height, draw::text_height(text_of(catalog[id]), width, region_text()));
  }
  constexpr float kLeastVista = 56;
  const float card = kLeastVista + text_height + button_height() + 2 * (gap() + region_padding());
  const float height = greater(area.h, card * to_float(rows));
  {
    if (height <= area.h) area.w += ui::Scroll::kBarWidth;
    const ui::Scroll scroll("options", area, height);
    for (int i = 0; i < regions.size(); ++i) {
      const Rect box = scroll.content().inset(0, 2).cell(i, columns, rows, gap());
      const draw::Group deal(entrance(box, age, i));
      if (show_region(box, catalog[regions[i]], i, text_height, screen)) {
        ahead.route[static_cast<std::size_t>(act_of(wave))] = regions[i];
      }
    }
  }
  // It shows the route that the card in view would make.
  field::show_route_strip(strip, ahead, ahead.wave, catalog);
}

}  // namespace molehold
