#include "screens/battlefield/bubble.hpp"

#include "draw/ease.hpp"
#include "ui/widgets.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr float kBubblePadding = 12;
constexpr float kNarrowest = 150;
constexpr float kSlightHarm = 500;  // square pixels: the corner of a tile

TextStyle style_of_bubble() {
  return {.size = ui::compact() ? 15 : 19.F, .color = kInk, .align = Align::Centre, .bold = true};
}

Rect box_for(std::string_view words, const TextStyle& style, Vec centre, float widest) {
  const float width = lesser(draw::text_width(words, style) + 1, widest - 2 * kBubblePadding);
  const float height = draw::text_height(words, width, style);
  return Rect::around(centre, width + 2 * kBubblePadding, height + 14);
}

// A long line crosses the whole field, where a taller box may fit between the creatures.
Rect clearest_shape(std::string_view words, const TextStyle& style, Rect room, Rect wanted) {
  Rect best = ui::clearest_place(room, wanted);
  for (const float share : {0.68F, 0.6F, 0.35F}) {
    if (ui::harm_of(best) == 0 || wanted.w * share < kNarrowest) break;
    const Rect box = box_for(words, style, wanted.centre(), wanted.w * share);
    if (box.h > room.h) break;
    const Rect place = ui::clearest_place(room, box);
    if (ui::harm_of(place) < ui::harm_of(best)) best = place;
  }
  return best;
}

}  // namespace

bool floats_over_field(const Layout& layout, std::string_view words) {
  if (is_empty(layout.tip)) return true;
  const Rect box = box_for(words, style_of_bubble(), layout.tip.centre(), layout.tip.w);
  // Where the sky is low, a boss's health may lie in the place for tips.
  return box.h > layout.tip.h || !is_empty(box.inset(-3).overlap(layout.boss));
}

Rect draw_bubble(const Layout& layout, std::string_view words, float age) {
  const bool floats = is_empty(layout.tip);
  TextStyle style = style_of_bubble();
  const Vec wanted = floats ? layout.board.tiles.centre() : layout.tip.centre();
  Rect box = box_for(words, style, wanted, floats ? ui::safe_area().w - 6 : layout.tip.w);
  if (floats_over_field(layout, words)) {
    draw::allow_covering(layout.floating);
    ui::keep_middles_clear();
    const Rect room = layout.floating.inset(3);
    if (box.h > room.h) box = box_for(words, style, wanted, room.w);
    const Rect roomiest = box;
    box = clearest_shape(words, style, room, box);
    // On a crowded field, lighter letters may leave a creature in view.
    if (ui::harm_of(box) > kSlightHarm) {
      TextStyle light = style;
      light.size = ui::compact() ? kSmallText : 16;
      light.bold = false;
      const Rect smaller =
          clearest_shape(words, light, room, box_for(words, light, wanted, roomiest.w));
      if (ui::harm_of(smaller) < ui::harm_of(box)) {
        box = smaller;
        style = light;
      }
    }
  } else if (ui::compact()) {
    // It takes the place of the log.
    box = layout.tip;
    draw::allow_covering(box);
  }
  ui::keep_clear(box, kKeepWords);

  const float shown = ui::reduced_motion() ? 1 : ease::share(age, 0, 0.25F);
  if (shown < 1) ui::keep_moving();
  const float swell = mix(0.8F, 1, ease::pop(shown));
  const draw::Group pop({.pivot = box.centre(), .scale = {swell, swell}, .opacity = shown});
  draw::fill(box.inset(-2.5F), kInk, 16);
  draw::fill(box, kCream, 14);
  draw::text(box.inset(kBubblePadding, 0), words, style);
  return box;
}

}  // namespace molehold::field
