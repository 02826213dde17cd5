#include "screens/story/plaques.hpp"

#include <vector>

#include "core/siege/route.hpp"
#include "draw/drawings.hpp"
#include "i18n/tr.hpp"
#include "text/format.hpp"
#include "views/field/region_look.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

float plaque_line() { return ui::compact() ? 20 : 30; }

TextStyle plaque_text(Color color) {
  return {.size = ui::compact() ? kSmallText : 19,
          .color = color,
          .align = Align::Centre,
          .bold = true,
          .outlined = true};
}

float height_of_words(const std::string& words, Rect place) {
  return greater(plaque_line(), draw::text_height(words, place.w, plaque_text(kCream)) + 1);
}

// The story does not wait for the late art: until that comes, a plaque has only its words.
bool has_arrived(std::string_view art) { return draw::find_drawing(art) != nullptr; }

// Returns its inside.
Rect draw_plaque(Rect box) {
  draw::fill(box, kInk.faded(0.85F), 14);
  return box.inset(ui::compact() ? 4 : 10);
}

Rect plaque_room(Rect room) {
  room = room.cut_top(ui::shape() == ui::Shape::Strip ? 104 : ui::compact() ? 136 : 200);
  return room.middle(760, room.h);
}

}  // namespace

void show_last_bosses(Rect room, const Catalog& catalog, float age) {
  if (catalog.regions.empty()) return;
  std::vector<const Enemy*> bosses;
  for (const Enemy* enemy : catalog.enemies) {
    if (enemy->boss_wave == kLastWave) bosses.push_back(enemy);
  }
  const int count = static_cast<int>(bosses.size());
  // On a wide window it leaves the keep in view.
  const float beside_keep = ui::window().w * 0.4F - room.x;
  room = plaque_room(beside_keep > 360 ? room.cut_left(beside_keep) : room.middle(560, room.h));
  const draw::Group arrive(entrance(room, age, 3));
  Rect inside = draw_plaque(room);
  const std::string heading = tr("One of them leads the last wave");
  ui::label(inside.cut_top(height_of_words(heading, inside)), heading, plaque_text(kGold));
  float name_height = 0;
  for (const Enemy* boss : bosses) {
    name_height = greater(name_height, height_of_words(name_of(*boss), inside.column(0, count, 4)));
  }
  int index = 0;
  for (const Enemy* boss : bosses) {
    Rect place = inside.column(index++, count, 4);
    ui::label(place.cut_bottom(name_height), name_of(*boss), plaque_text(kCream));
    const std::string art = concat("enemies/", boss->key);
    if (has_arrived(art)) ui::idle_figure(art, place, place.x);
  }
}

void show_acts(Rect room, const Catalog& catalog, float age) {
  if (catalog.regions.empty()) return;
  room = plaque_room(room);
  for (int act = 0; act < kActs; ++act) {
    const Rect box = room.column(act, kActs, gap() / 2);
    const draw::Group arrive(entrance(box, age, 3 + act));
    Rect inside = draw_plaque(box);
    ui::label(inside.cut_top(plaque_line()), tr("Act {act}", {{"act", act + 1}}),
              plaque_text(kGold));
    const Regions regions = regions_of_act(act, catalog);
    for (int i = 0; i < regions.size(); ++i) {
      const Trait& region = catalog[regions[i]].trait;
      Rect place = inside.row(i, regions.size(), 3);
      if (has_arrived(field::look_of(region.key).piece("wall"))) {
        field::draw_region_thumbnail(region.key, place);
      }
      const std::string name = name_of(region);
      ui::label(place.cut_bottom(lesser(place.h, height_of_words(name, place))), name,
                plaque_text(kCream));
    }
  }
}

}  // namespace molehold
