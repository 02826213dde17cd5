#include "views/yard/gauges.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/rush/pace.hpp"
#include "core/rush/rush.hpp"
#include "draw/ease.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

constexpr float kNoteMargin = 4;
constexpr int kThrobTicks = 12;

// Enlarges what is drawn just after a tick, and lets it settle.
draw::Transform throb(Vec centre, int ticks_since, float amount) {
  const float left = 1 - ease::out(ease::share(to_float(ticks_since), 0, kThrobTicks));
  const float scale = ui::reduced_motion() ? 1 : 1 + amount * left;
  return {.pivot = centre, .scale = {scale, scale}};
}

TextStyle figures(Rect box, Color color) {
  return {.size = box.h * 0.85F, .color = color, .align = Align::Centre, .bold = true};
}

// Draws the plate, cuts its lower strip off `box` and returns that.
// It grows down for a note that needs a second line.
Rect plate(Rect& box, std::string_view note = {}) {
  const float width = box.w - 2 * kNoteMargin;
  const float more = draw::least_width(note) > width ? kSmallText + 1 : 0;
  ui::panel({box.x, box.y, box.w, box.h + 1.2F * more});
  box = box.inset(box.h * 0.16F, box.h * 0.1F);
  Rect strip = box.cut_bottom(box.h * 0.34F);
  strip.h += more;
  return strip;
}

void draw_score(Rect box, const Rush& rush, int score, std::string_view note) {
  const int since_hit = rush.hits > 0 ? rush.tick - rush.combo.last_tick : kRushTicks;
  const ui::Kept kept("score",
                      stamp_of(box, std::array{score, std::min(since_hit, kThrobTicks)}, note));
  if (kept.is_shown()) return;
  const float width = box.w - 2 * kNoteMargin;
  const Rect under = plate(box, note);
  draw::text(Rect::around(under.centre(), width, under.h), note,
             {.size = ui::compact() ? kSmallText : kBodyText,
              .color = palette::kMist,
              .align = Align::Centre});
  const draw::Group swell(throb(box.centre(), since_hit, 0.18F));
  draw::text(box, number_text(score), figures(box, palette::kGold));
}

void draw_clock(Rect box, const Rush& rush) {
  const Rect under = plate(box);
  const int seconds = seconds_left(rush);
  const bool closing = seconds <= kLastSeconds;
  ui::bar(under.inset(0, under.h * 0.18F),
          lesser(1, to_float(ticks_left(rush)) / to_float(rush.setup.duration)),
          closing ? palette::kEmber : palette::kLeaf);
  const int into_second = seconds * kTicksPerSecond - ticks_left(rush);
  const draw::Group swell(throb(box.centre(), into_second, closing && seconds > 0 ? 0.35F : 0));
  draw::text(box, tr_in("seconds", "{seconds} s", {{"seconds", seconds}}),
             figures(box, closing ? palette::kRose : palette::kCream));
}

Color heat_of(int combo) {
  if (combo >= 25) return palette::kRose;
  return combo >= 10 ? palette::kGold : palette::kCream;
}

void draw_combo(Rect box, const Rush& rush) {
  const int combo = live_combo(rush);
  if (combo <= 1) return;
  const int since_hit = rush.tick - rush.combo.last_tick;
  const float left = 1 - to_float(since_hit) / to_float(combo_window(rush.setup));
  const Color color = heat_of(combo);
  draw::glow(box.inset(-box.h * 0.3F), palette::kInk.faded(0.6F));
  ui::bar(box.cut_bottom(10, 2).middle(box.w * 0.7F, 10), left, color);
  TextStyle style = figures(box, color);
  style.outlined = true;
  style.size = ui::compact() ? kSmallText : kLargeText;
  draw::text_at(box.cut_bottom(style.size).centre(), tr("Combo"), style);
  style.size = box.h * 0.85F;
  const draw::Group swell(throb(box.centre(), since_hit, 0.45F));
  draw::text_at(box.centre(), tr_in("combo", "×{combo}", {{"combo", combo}}), style);
}

}  // namespace

void draw_gauges(const RushLayout& layout, const Rush& rush, int score, std::string_view note) {
  for (const Rect box : {layout.score, layout.clock, layout.pause}) ui::keep_clear(box);
  draw_score(layout.score, rush, score, note);
  const ui::Kept kept("clock", stamp_of(layout, rush));
  if (kept.is_shown()) return;
  draw_clock(layout.clock, rush);
  if (!is_over(rush)) draw_combo(layout.combo, rush);
}

int seconds_left(const Rush& rush) {
  return (ticks_left(rush) + kTicksPerSecond - 1) / kTicksPerSecond;
}

void draw_shout(std::string_view word, float age, float life) {
  if (age < 0 || age >= life) return;
  const draw::Passing passing;
  const Vec centre = ui::window().centre();
  const float scale = ui::reduced_motion() ? 1 : ease::pop(ease::share(age, 0, 0.2F));
  const draw::Group swell({.pivot = centre,
                           .scale = {scale, scale},
                           .opacity = 1 - ease::share(age, life - 0.15F, 0.15F)});
  draw::text(Rect::around(centre, ui::safe_area().w, kHugeText * 2.4F), word,
             {.size = kHugeText * (ui::compact() ? 1.4F : 2),
              .color = palette::kGold,
              .align = Align::Centre,
              .bold = true,
              .outlined = true});
}

}  // namespace molehold
