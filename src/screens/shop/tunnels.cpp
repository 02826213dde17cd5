#include <algorithm>
#include <span>

#include "i18n/tr.hpp"
#include "screens/shop/shop_view.hpp"
#include "text/names.hpp"
#include "text/shop.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

void draw_reward(Rect box, Reward reward) {
  const TextStyle style{
      .size = ui::compact() ? 15 : 18.F, .color = kGold, .align = Align::End, .bold = true};
  const bool roomy = box.w > 330;
  const auto prize = [&](std::string_view art, const std::string& words) {
    box.w -= draw::text_at(box.at(1, 0.5F), words, style).w + 1;
    draw::art(art, box.cut_right(box.h, 3));
  };
  if (reward.relics > 0) prize("props/relic", roomy ? tr("Relic") : "");
  prize("props/coin", number_text(reward.gold));
}

// They overlap when there are many, as a crowd does. Kinds that would be hidden are only counted.
void draw_enemies(Rect box, const WavePlan& plan, const Catalog& catalog) {
  constexpr float kLeastStep = 0.75F;
  const std::vector<Headcount> counts = headcount(plan, catalog);
  const float side = lesser(box.h, 72);
  const auto room_for = [&] { return 1 + static_cast<int>((box.w - side) / (kLeastStep * side)); };
  int count = static_cast<int>(counts.size());
  if (count > room_for()) {
    const Rect rest = box.cut_right(26);
    count = room_for();
    int others = 0;
    for (const Headcount& kind : std::span(counts).subspan(count)) others += kind.count;
    draw::text_at(rest.at(1, 0.6F), with_sign(others),
                  {.size = 15, .align = Align::End, .bold = true});
  }
  const float step = lesser(side, (box.w - side) / to_float(std::max(1, count - 1)));
  const auto place = [&](int index) {
    return Rect{box.x + step * to_float(index), box.bottom() - side, side, side};
  };
  for (int i = count - 1; i >= 0; --i) {
    const Enemy& enemy = catalog[counts[i].kind];
    if (enemy.is_boss()) draw::glow(place(i).inset(-8), kBlood.faded(0.7F));
    draw::figure(concat("enemies/", enemy.key), place(i),
                 {.time = ui::ambient_time() + to_float(i)});
    ui::tooltip(place(i),
                tr("{name}. {text}", {{"name", name_of(enemy)}, {"text", text_of(enemy)}}));
  }
  for (int i = 0; i < count; ++i) {
    if (catalog[counts[i].kind].is_boss()) continue;
    draw::text_at(place(i).at(0.75F, 0.87F), tr("×{count}", {{"count", counts[i].count}}),
                  {.size = kSmallText, .align = Align::Centre, .bold = true, .outlined = true});
  }
}

std::string tunnel_title(Tunnel tunnel) {
  return tunnel == Tunnel::Deep ? tr("Deep tunnel") : tr("Shallow tunnel");
}

void show_tunnel(const Shop& shop, Rect box, Tunnel tunnel, Remark& remark) {
  const Run& run = shop.run();
  const Catalog& catalog = shop.catalog();
  const bool picked = shop.tunnel() == tunnel;
  const std::string words = describe_tunnel(run, tunnel, catalog);
  const ui::Control state =
      ui::card(concat("tunnel-", key_of(tunnel)), words, box, on<&Shop::pick_tunnel>(tunnel),
               {.hint = ui::shape() == ui::Shape::Desktop ? "" : words, .selected = picked});
  if (state.highlighted)
    remark = {.title = tr("Wave {wave}", {{"wave", run.wave + 1}}), .text = words};

  Rect inside = box.inset(ui::compact() ? 9 : 14, ui::compact() ? 6 : 9);
  Rect head = inside.cut_top(ui::compact() ? 22 : 26);
  draw_reward(head, reward_of(run, run.wave + 1, tunnel, catalog));
  const Rect tick = head.cut_left(head.h - 6, 5);
  draw::circle(tick.centre(), tick.w / 2, picked ? kGold : kInk);
  if (picked) draw::art("icons/check", tick.inset(2), {.tint = kInk});
  draw::text_at(
      head.at(0, 0.5F), box.w > 280 ? tunnel_title(tunnel) : name_of(tunnel),
      {.size = ui::compact() ? 15 : 19.F, .color = picked ? kGold : kCream, .bold = true});
  draw_enemies(inside, shop.wave_in(tunnel), catalog);
}

}  // namespace

void show_tunnels(const Shop& shop, Rect box, Remark& remark) {
  constexpr int kCount = kCountOf<Tunnel>;
  for (int i = 0; i < kCount; ++i) {
    const Rect cell = box.w > 2 * box.h ? box.column(i, kCount, gap()) : box.row(i, kCount, gap());
    show_tunnel(shop, cell, static_cast<Tunnel>(i), remark);
  }
}

}  // namespace molehold
