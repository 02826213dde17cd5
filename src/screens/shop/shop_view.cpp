#include "screens/shop/shop_view.hpp"

#include "draw/effects.hpp"
#include "i18n/tr.hpp"
#include "screens/run/top_bar.hpp"
#include "text/names.hpp"
#include "ui/kept.hpp"
#include "views/field/route_strip.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

// Cuts the tunnels and "next-wave" off `area`, so that they never scroll away.
void show_way_on(const Shop& shop, Rect& area, Remark& remark) {
  const ui::Shape shape = ui::shape();
  const bool is_beside = shape == ui::Shape::Desktop;
  const float next_width = area.w * 0.2F;
  const float next_height = button_height() + 4;
  const float height =
      is_beside
          ? greater(area.h > 560 ? 116 : 96, tunnels_height(shop, area.w - next_width - gap()))
          : greater(ui::compact() ? 136 : 172, tunnels_height(shop, area.w) + gap() + next_height);
  Rect box = shape == ui::Shape::Strip ? area.cut_right(area.w * 0.3F, gap())
                                       : area.cut_bottom(height, gap());
  const Rect next =
      is_beside ? box.cut_right(next_width, gap()) : box.cut_bottom(next_height, gap());
  show_tunnels(shop, box, remark);
  const std::string detail = tr("Wave {wave} · {tunnel}", {{"wave", shop.run().wave + 1},
                                                           {"tunnel", name_of(shop.tunnel())}});
  ui::button(
      "next-wave", tr("Next wave"), next, on<&Shop::start_next_wave>(),
      {.tone = ui::Tone::Primary, .icon = "icons/play", .detail = detail, .preferred = true});
}

void show_route(const Shop& shop, Rect box) {
  field::show_route_strip(box, shop.run(), shop.run().wave + 1, shop.catalog());
}

void show_wares(const Shop& shop, Rect area, bool with_route, Remark& remark) {
  // With the stall, since a ware that is passed over would leave it no remark.
  const ui::Kept kept("wares");
  if (kept.is_shown()) return;
  const float route = with_route ? 70 + gap() : 0;
  const bool beside = ui::shape() == ui::Shape::Desktop;
  const Rect stall = beside ? area.cut_left(area.w * 0.28F, gap()) : Rect{};
  const float above = beside ? 0 : stall_height(shop, area.w - ui::Scroll::kBarWidth);
  {
    const Wares wares = wares_of(shop);
    const float height =
        greater(area.h, above + shelves_height(wares, area.w - ui::Scroll::kBarWidth) + route);
    if (height <= area.h) area.w += ui::Scroll::kBarWidth;
    const ui::Scroll scroll("wares", area, height);
    Rect content = scroll.content();
    if (!beside) show_stall(shop, content.cut_top(above), remark);
    if (with_route) show_route(shop, content.cut_bottom(route - gap(), gap()).inset(2, 0));
    show_shelves(wares, content, remark);
  }
  if (beside) show_stall(shop, stall, remark);
}

void draw_coins(Shop::Purchase purchase) {
  constexpr float kSeconds = 0.6F;
  draw::burst(purchase.place, purchase.age,
              {.art = "props/coin", .count = 7, .size = 22, .reach = 80, .life = kSeconds});
  if (purchase.age < kSeconds) ui::keep_moving();
}

}  // namespace

void Shop::view() const {
  ui::allow_keeping(0);
  const ui::Kept kept("shop");
  if (kept.is_shown()) return;
  ui::name_screen(tr("The Traveler"));
  ui::backdrop("scenes/camp", 0.12F);
  ui::fireflies(ui::window(), 14);
  Rect area = ui::safe_area().middle(1400, ui::upright() ? 1100 : 820);
  const Rect spare = show_top_bar(*this, area, tr("The Traveler")).inset(gap(), -3);
  const bool route_on_top = ui::shape() == ui::Shape::Desktop && spare.w >= 300;
  if (route_on_top) show_route(*this, spare.middle(560, spare.h));
  Remark remark;
  show_way_on(*this, area, remark);
  show_wares(*this, area, field::has_route(run()) && !route_on_top, remark);
  draw_coins(purchase_);
  ui::rest_focus_on("next-wave");

  if (inspected_good_) show_good_dialog(*this, *inspected_good_);
  if (considered_class_) show_class_dialog(*this, *considered_class_);
  show_pause_menu(*this, codex_entry());
}

}  // namespace molehold
