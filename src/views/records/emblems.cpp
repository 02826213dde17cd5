#include "views/records/emblems.hpp"

#include <array>

#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "text/format.hpp"

namespace molehold {

using namespace palette;

Color tier_color(int tier) {
  constexpr std::array kColors{kSky, kClassColor, kSubclassColor, kAbilityColor};
  return kColors[static_cast<std::size_t>(tier - 1)];
}

Color item_color(const Item& item) {
  constexpr KeyedArray<ItemKind, Color> kColors{{kEmber, kSky, kGold, kRose}};
  return item.colour != 0 ? mix(Color::hex(item.colour), kCream, 0.25F) : kColors[item.kind];
}

void emblem(Rect box, std::string_view art, Color color, bool lit) {
  const float side = lesser(box.w, box.h);
  box = box.middle(side, side);
  const Color face = lit ? color : mix(kNight, kStone, 0.7F);
  const float edge = limit(side / 22, 1.5F, 3.5F);
  const float radius = side * 0.27F;
  draw::fill(box, kInk, radius);
  Rect top = box.inset(edge);
  draw::fill(top, mix(face, kInk, 0.35F), radius - edge);
  top.h -= edge * 1.3F;
  draw::fill(top, face, radius - edge);
  const Color tint = draw::is_icon(art) ? kInk.faded(0.92F) : lit ? kWhite : kStone;
  draw::art(art, top.inset(side * 0.09F), {.tint = tint});
}

void hero_figure(const HeroClass& hero_class, Rect box, const draw::Pose& pose) {
  draw::figure(concat("heroes/", hero_class.trait.key), box, pose);
}

void pips(Rect box, int filled, int count, Color color, int fresh) {
  const float step = lesser(box.h + 1, box.w / to_float(count));
  for (int i = 0; i < count; ++i) {
    const Vec at{box.x + step * (to_float(i) + 0.5F), box.centre().y};
    const auto diamond = [&](float size, Color paint) {
      draw::polygon({at - Vec{0, size}, at + Vec{size, 0}, at + Vec{0, size}, at - Vec{size, 0}},
                    paint);
    };
    diamond(step / 2 + 0.5F, i < filled ? kInk : kStone);
    diamond(step / 2 - 1.3F, i >= filled ? kInk : i >= filled - fresh ? kCream : color);
  }
}

Rect price_tag(Vec point, int price, bool affordable, Align align) {
  const TextStyle style{
      .size = ui::compact() ? 15 : 18.F, .color = affordable ? kGold : kRose, .bold = true};
  const std::string number = number_text(price);
  const float height = style.size + 8;
  const float width = height + draw::text_width(number, style) + 9;
  const Rect box{point.x - width * to_float(static_cast<int>(align)) / 2, point.y - height / 2,
                 width, height};
  draw::fill(box, kInk, height / 2);
  draw::art("props/coin", {box.x + 1, box.y + 1, height - 2, height - 2},
            {.tint = affordable ? kWhite : kStone});
  draw::text_at({box.x + height + 1, point.y}, number, style);
  return box;
}

Rect new_badge(Vec point, Align align) {
  // TRANSLATORS: On a relic, item, subclass or ability that the player sees for the first time.
  return ui::badge(point, tr_in("offer", "New"), kSky, align);
}

draw::Transform entrance(Rect box, float age, int index) {
  const float share = ease::share(age, 0.07F * to_float(index), 0.3F);
  if (share >= 1 || ui::reduced_motion()) return {};
  ui::keep_moving();
  const float size = mix(0.9F, 1, ease::pop(share));
  return {.pivot = box.centre(),
          .offset = {0, 24 * (1 - ease::out(share))},
          .scale = {size, size},
          .opacity = ease::out(share)};
}

}  // namespace molehold
