#include <array>

#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "i18n/tr.hpp"
#include "ui/pass.hpp"
#include "ui/widgets.hpp"

namespace molehold::ui {

using namespace palette;

void panel(Rect box) {
  constexpr float kPanelRadius = 18;
  draw::fill(box.moved(0, 5), kInk.faded(0.35F), kPanelRadius);
  draw::fill(box, kInk, kPanelRadius);
  draw::fill(box.inset(3), kNight, kPanelRadius - 3);
  draw::outline(box.inset(3), kDusk, kPanelRadius - 3, 2);
}

void well(Rect box, float radius) { draw::fill(box, kInk.faded(0.55F), radius); }

void bar(Rect box, float share, Color color, std::string_view words) {
  draw::fill(box, kInk, box.h / 2);
  Rect filled = box.inset(lesser(2, box.h / 5));
  draw::fill(filled, kDusk.faded(0.45F), filled.h / 2);
  if (share > 0) {
    filled.w = greater(filled.w * lesser(share, 1), lesser(filled.h, filled.w));
    draw::fill(filled, color, filled.h / 2);
    draw::fill({filled.x + filled.h / 3, filled.y + filled.h / 8, filled.w - filled.h * 2 / 3,
                filled.h / 4},
               kCream.faded(0.3F), filled.h / 8);
  }
  draw::text(box.inset(3, 0), words,
             {.size = kSmallText, .align = Align::Centre, .bold = true, .outlined = true});
}

Rect badge(Vec point, std::string_view words, Color color, Align align) {
  constexpr TextStyle kStyle{
      .size = kSmallText, .color = kInk, .align = Align::Centre, .bold = true};
  const float height = draw::text_height("0", 100, kStyle) + 6;
  const float width = greater(height, draw::text_width(words, kStyle) + 16);
  const Rect box{point.x - width * to_float(static_cast<int>(align)) / 2, point.y - height / 2,
                 width, height};
  draw::fill(box, kInk, height / 2);
  draw::fill(box.inset(2), color, height / 2 - 2);
  draw::text_at(box.centre(), words, kStyle);
  return box;
}

void key_cap(Vec centre, Hotkey hotkey) {
  constexpr TextStyle kStyle{
      .size = kSmallText, .color = kInk, .align = Align::Centre, .bold = true};
  const std::string name = prompt(hotkey);
  if (name.empty()) return;
  // It overhangs its button, so it keeps its size when other text is made larger.
  const Rect box = Rect::around(centre, greater(22, draw::least_width(name, kStyle) + 12), 23);
  const float radius = device() == Device::Gamepad ? 11 : 6;
  draw::fill(box, kInk, radius);
  draw::fill(box.inset(1.5F), kStone, radius - 1.5F);
  draw::fill(box.inset(1.5F, 2.5F).moved(0, -1), kCream, radius - 1.5F);
  draw::text(Rect::around(centre - Vec{0, 1}, box.w, kSmallText), name, kStyle);
}

Rect label(Rect box, std::string_view words, const TextStyle& style) {
  describe(words);
  return draw::text(box, words, style);
}

void heading(Rect box, std::string_view words, Align align) {
  label(box, words,
        {.size = compact() ? 26 : 36.F,
         .color = kGold,
         .align = align,
         .bold = true,
         .outlined = true});
}

void backdrop(std::string_view scene, float veil) {
  draw::gradient(window(), kNight, kDusk);
  draw::cover(scene, window());
  draw::fill(window(), kInk.faded(veil));
}

void fireflies(Rect box, int count) {
  moving([box, count] { draw::fireflies(box, ambient_time(), count); });
}

void idle_figure(std::string_view art, Rect box, float phase) {
  std::array<char, 40> name{};
  art.copy(name.data(), name.size() - 1);
  moving([name, box, phase] { draw::figure(name.data(), box, {.time = ambient_time() + phase}); });
}

void header(Rect& area, std::string_view title, Action back) {
  const float side = compact() ? kTarget : 52;
  Rect strip = area.cut_top(side, compact() ? kGap : 2 * kGap);
  const Rect corner = strip.cut_left(side, kGap);
  strip.cut_right(side, kGap);
  heading(strip, title);
  name_screen(title);
  // Arrow keys pass it by, since Esc and B do the same.
  icon_button("back", tr("Back"), corner, back,
              {.icon = "icons/back", .hotkey = Hotkey::Back, .focusable = false});
}

Rect dialog(std::string_view id, std::string_view title, float width, float height) {
  begin_layer(id);
  const float shown = reduced_motion() ? 1 : ease::share(pass().layer_age(), 0, 0.12F);
  if (shown < 1) keep_moving();
  draw::fill(window(), kInk.faded(mix(0.4F, 0.72F, shown)));

  const float padding = compact() ? 16 : 24;
  const float title_height = title.empty() ? 0 : compact() ? 40 : 56;
  const Rect box = safe_area().middle(width + 2 * padding, height + title_height + 2 * padding);
  panel(box);
  Rect inside = box.inset(padding);
  if (title.empty()) return inside;
  const Rect title_line = inside.cut_top(title_height - kGap, kGap).moved(0, -4);
  keep_clear(title_line, 100);
  heading(title_line, title);
  return inside;
}

}  // namespace molehold::ui
