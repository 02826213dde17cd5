#include "ui/adornments.hpp"

#include "draw/ease.hpp"
#include "ui/pass.hpp"
#include "ui/widgets.hpp"

namespace molehold::ui {
namespace {

constexpr float kTooltipDelay = 0.35F;
constexpr float kTooltipFade = 0.1F;

void draw_bubble(const Tooltip& tooltip, float opacity) {
  constexpr float kWidest = 300;
  constexpr float kPadding = 10;
  constexpr float kTail = 8;
  constexpr TextStyle kStyle{.size = 15, .color = palette::kInk};

  const Kept kept("tooltip", stamp_of(tooltip.anchor, tooltip.words, opacity));
  if (kept.is_shown()) return;
  const Rect room = safe_area();
  const Rect anchor = tooltip.anchor;
  const float text_width =
      lesser(draw::text_width(tooltip.words, kStyle), lesser(kWidest, room.w - 2 * kPadding));
  Rect box = Rect::around(anchor.centre(), text_width + 2 * kPadding,
                          draw::text_height(tooltip.words, text_width, kStyle) + 2 * kPadding - 4);
  const bool above = anchor.y - kTail - box.h >= room.y;
  box.x = limit(box.x, room.x, room.right() - box.w);
  box.y = limit(above ? anchor.y - kTail - box.h : anchor.bottom() + kTail, room.y,
                room.bottom() - box.h);

  draw::allow_covering(window());
  const draw::Group fade({.opacity = opacity});
  const Vec root{limit(anchor.centre().x, box.x + 16, box.right() - 16),
                 above ? box.bottom() - 1 : box.y + 1};
  const auto tail = [&](float size, Color color) {
    draw::polygon({root - Vec{size, 0}, root + Vec{size, 0}, root + Vec{0, above ? size : -size}},
                  color);
  };
  draw::fill(box.inset(-2.5F), palette::kInk, 12);
  tail(kTail + 3.5F, palette::kInk);
  draw::fill(box, palette::kCream, 10);
  tail(kTail, palette::kCream);
  draw::text(box.inset(kPadding, 0), tooltip.words, kStyle);
}

}  // namespace

void draw_focus_ring() {
  const Layout& layout = pass().layout;
  const Item* focused = layout.find(pass().interaction.focus);
  if (focused == nullptr || !steers_by_focus(device()) || pass().ringed == layout.layer) return;
  pass().ringed = layout.layer;
  const bool scrolls = focused->scroller >= 0;
  const draw::Clip clip(scrolls ? layout.scrollers[focused->scroller].box.inset(-6) : window());
  draw::outline(focused->box.inset(-5.5F), palette::kInk, focused->radius + 5.5F, 6);
  draw::outline(focused->box.inset(-4), palette::kCream, focused->radius + 4, 3);
}

void draw_tooltip() {
  const Interaction& interaction = pass().interaction;
  const Tooltip& offered = pass().layout.tooltip;
  if (interaction.pinned_seconds > 0 && pass().takes_input()) {
    draw_bubble(interaction.pinned_tooltip,
                ease::share(interaction.pinned_seconds, 0, kTooltipFade));
  } else if (!offered.words.empty()) {
    const float stood = offered.anchor == interaction.tooltip_anchor ? interaction.tooltip_age : 0;
    const float opacity = offered.at_once ? 1 : ease::share(stood, kTooltipDelay, kTooltipFade);
    if (opacity < 1) keep_moving();
    if (opacity > 0) draw_bubble(offered, opacity);
  }
}

}  // namespace molehold::ui
