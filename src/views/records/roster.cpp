#include "views/records/roster.hpp"

#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "text/format.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

void draw_class_card(Rect box, const HeroClass& hero_class, bool named, float picked) {
  Rect inside = box.inset(4);
  if (named) {
    const float size = limit(box.w / 7.5F, kSmallText, kLargeText);
    draw::text(
        inside.cut_bottom(size * 1.2F + 6).inset(-1, 0), name_of(hero_class),
        {.size = size, .color = mix(kCream, kGold, picked), .align = Align::Centre, .bold = true});
  }
  const float side = lesser(inside.w, inside.h) * 1.06F;
  const Rect frame = Rect::around(inside.centre(), side, side);
  draw::glow(inside, kGold.faded(0.06F + 0.3F * picked));
  draw::ellipse(Rect::around(frame.at(0.5F, 0.93F), side * 0.56F, side * 0.11F), kInk.faded(0.45F));
  ui::moving([&hero_class, frame, phase = box.x + box.y, picked] {
    hero_figure(hero_class, frame,
                {.time = ui::ambient_time() + phase, .strike = 0.7F * ease::arc(picked)});
  });
}

}  // namespace

void class_roster(Rect box, int columns, const Catalog& catalog, ClassId picked, Action pick,
                  Action confirm) {
  const int count = catalog.classes.size();
  const bool by_keys = ui::device() == Device::Keyboard || ui::device() == Device::Gamepad;
  // All are named, or none.
  float named_width = 76;
  for (const HeroClass* each : catalog.classes) {
    named_width = greater(named_width, draw::least_width(name_of(*each), {.bold = true}) + 6);
  }
  for (int i = 0; i < count; ++i) {
    const ClassId id{i};
    const Trait& trait = catalog[id].trait;
    const bool is_picked = id == picked;
    const std::string control = concat("class-", trait.key);
    const Rect cell =
        box.cell(i, columns, (count + columns - 1) / columns, ui::compact() ? 5 : gap());
    ui::card(control, tr("{name}. {text}", {{"name", name_of(trait)}, {"text", text_of(trait)}}),
             cell, by_keys && is_picked ? confirm : pick.with(id),
             {.selected = is_picked,
              .preferred = is_picked,
              .spends = by_keys && is_picked,
              .on_focus = by_keys ? pick.with(id) : Action{}});
    draw_class_card(cell, catalog[id], cell.w >= named_width,
                    ui::eased(control + "-picked", is_picked ? 1 : 0, 9));
  }
}

}  // namespace molehold
