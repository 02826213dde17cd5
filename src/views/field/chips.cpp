#include "views/field/chips.hpp"

#include <cmath>

#include "draw/art.hpp"
#include "draw/ease.hpp"
#include "draw/shapes.hpp"
#include "i18n/tr.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr float kEdge = 1.5F;

TextStyle style_of(const Chip& chip) {
  return {.size = chip.size, .color = chip.color, .align = Align::Centre, .bold = true};
}

constexpr float kChipMargin = 2.5F;

// Without its picture.
float least_chip_width(const Chip& chip) {
  return draw::least_width(chip.words, style_of(chip)) + 2 * kChipMargin + 1;
}

float icon_side(const Chip& chip) {
  const float side = chip.size + 1;
  const bool fits = chip.words.empty() || least_chip_width(chip) + side <= chip.widest;
  return !chip.icon.empty() && fits ? side : 0;
}

}  // namespace

float chip_width(const Chip& chip) {
  if (chip.words.empty()) return chip.size + 6;
  const float natural = draw::text_width(chip.words, style_of(chip)) + chip.size * 0.6F;
  return limit(icon_side(chip) + natural, least_chip_width(chip), chip.widest);
}

Rect chip_box(Vec point, const Chip& chip, Align align) {
  const float width = chip_width(chip);
  return Rect::around(point, width, chip.size + 6)
      .moved(width / 2 * to_float(1 - static_cast<int>(align)), 0);
}

Rect draw_chip(Vec point, const Chip& chip, Align align) {
  const Rect box = chip_box(point, chip, align);
  draw::fill(box, kInk, box.h / 2);
  draw::fill(box.inset(kEdge), chip.fill, box.h / 2 - kEdge);
  Rect inside = box.inset(kChipMargin, 0);
  const Color tint = draw::is_icon(chip.icon) ? chip.color : kWhite;
  if (icon_side(chip) > 0) draw::art(chip.icon, inside.cut_left(icon_side(chip)), {.tint = tint});
  draw::text(inside, chip.words, style_of(chip));
  return box;
}

void draw_bare_chip(Rect box, const Chip& chip) {
  TextStyle style = style_of(chip);
  style.outlined = true;
  Rect inside = box.inset(kChipMargin, 0);
  if (icon_side(chip) > 0) {
    const Color tint = draw::is_icon(chip.icon) ? chip.color : kWhite;
    draw::art(chip.icon, inside.cut_left(icon_side(chip)).inset(1), {.tint = tint.faded(0.8F)});
  }
  draw::text(inside, chip.words, style);
}

void draw_spikes(Vec centre, float radius, Color color) {
  const auto star = [&](float reach, Color paint) {
    for (int i = 0; i < 3; ++i) {
      const float turn = to_float(i) / 12;
      const Vec a = Vec{ease::wave(turn + 0.25F, 1), ease::wave(turn, 1)} * reach;
      const Vec b{-a.y, a.x};
      draw::polygon({centre + a, centre + b, centre - a, centre - b}, paint);
    }
  };
  star(radius + 3.5F, kInk);
  star(radius, mix(color, kCream, 0.65F));
  star(radius - 2.5F, color);
}

void draw_arrow(Vec from, Vec to, float thickness, Color color) {
  const Vec span = to - from;
  const Vec way = span * (1 / greater(1, std::hypot(span.x, span.y)));
  const Vec side{-way.y, way.x};
  const auto arrow = [&](float edge, Color paint) {
    const Vec neck = to - way * (thickness * 2.2F + edge);
    const Vec wing = side * (thickness * 1.6F + edge * 2);
    draw::line(from, neck, thickness + edge * 2, paint);
    draw::polygon({to + way * (edge * 1.7F), neck + wing, neck - wing}, paint);
  };
  arrow(2, kInk.faded(color.a));
  arrow(0, color);
}

void draw_cross(Vec centre, float radius, Color color) {
  const auto cross = [&](float thickness, Color paint) {
    draw::line(centre - Vec{radius, radius}, centre + Vec{radius, radius}, thickness, paint);
    draw::line(centre - Vec{radius, -radius}, centre + Vec{radius, -radius}, thickness, paint);
  };
  cross(6.5F, kInk);
  cross(3, color);
}

std::string minus(int amount) { return tr("−{amount}", {{"amount", amount}}); }
std::string plus(int amount) { return tr("+{amount}", {{"amount", amount}}); }
std::string times(int count) { return tr("×{number}", {{"number", count}}); }

std::string out_of(int value, int most) {
  return tr("{value}/{most}", {{"value", value}, {"most", most}});
}

std::string starred(const std::string& damage) {
  // TRANSLATORS: The damage of a critical hit.
  return tr("{damage}★", {{"damage", damage}});
}

}  // namespace molehold::field
