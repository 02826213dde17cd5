#include <algorithm>
#include <span>

#include "i18n/tr.hpp"
#include "screens/shop/shop_view.hpp"
#include "text/names.hpp"
#include "text/route.hpp"
#include "text/shop.hpp"
#include "views/records/emblems.hpp"
#include "views/records/families.hpp"

namespace molehold {
namespace {

using namespace palette;

// The family's medal, with a star if the relic is rare.
void draw_wish(Rect box, RelicWish wish) {
  if (wish.family) {
    emblem(box, icon_of(*wish.family), color_of(*wish.family));
  } else {
    draw::art("props/relic", box);
  }
  if (wish.rare) draw::art("effects/star", Rect::around(box.at(0.95F, 0.1F), 14, 14));
}

// Cuts it off the right of `box`. A narrow card leaves out the relics that every tunnel pays.
void draw_reward(Rect& box, Reward reward, int usual_relics) {
  const TextStyle style{
      .size = ui::compact() ? 15 : 18.F, .color = kGold, .align = Align::End, .bold = true};
  const bool roomy = box.w > 330;
  const auto cut_for = [&](const std::string& words) {
    box.w -= draw::text_at(box.at(1, 0.5F), words, style).w + (words.empty() ? 0 : 3);
    return box.cut_right(box.h, roomy ? 8 : 1);
  };
  int plain = reward.relics;
  if (const std::string prize = prize_name(reward.wish); !prize.empty()) {
    const bool fits = draw::text_width(prize, style) < box.w - 290;
    draw_wish(cut_for(fits ? prize : ""), reward.wish);
    --plain;
  } else if (box.w < 200) {
    plain -= usual_relics;
  }
  for (int i = 0; i < plain; ++i) {
    const Rect place = cut_for(roomy && reward.relics == 1 ? tr("Relic") : "");
    draw::art("props/relic", place);
    if (!roomy) box.w += place.w * 0.2F;
  }
  draw::art("props/coin", cut_for(number_text(reward.gold)).inset(1));
}

// They overlap when there are many, as a crowd does. Kinds that would be hidden are only counted.
void draw_enemies(Rect box, const WavePlan& plan, const Catalog& catalog) {
  constexpr float kLeastStep = 0.75F;
  const std::vector<Headcount> counts = headcount(plan, catalog);
  const float side = lesser(box.h, 72);
  const auto room_for = [&] { return 1 + static_cast<int>((box.w - side) / (kLeastStep * side)); };
  int count = static_cast<int>(counts.size());
  if (count > room_for()) {
    const TextStyle style{.size = 15, .align = Align::End, .bold = true};
    const Rect rest = box.cut_right(draw::text_width(with_sign(99), style) + 2);
    count = room_for();
    int others = 0;
    for (const Headcount& kind : std::span(counts).subspan(count)) others += kind.count;
    draw::text_at(rest.at(1, 0.6F), with_sign(others), style);
  }
  const float step = lesser(side, (box.w - side) / to_float(std::max(1, count - 1)));
  const auto place = [&](int index) {
    return Rect{box.x + step * to_float(index), box.bottom() - side, side, side};
  };
  for (int i = count - 1; i >= 0; --i) {
    const Enemy& enemy = catalog[counts[i].kind];
    if (enemy.is_boss()) draw::glow(place(i).inset(-8), kBlood.faded(0.7F));
    ui::idle_figure(concat("enemies/", enemy.key), place(i), to_float(i));
    ui::tooltip(place(i),
                tr("{name}. {text}", {{"name", name_of(enemy)}, {"text", text_of(enemy)}}));
  }
  for (int i = 0; i < count; ++i) {
    if (catalog[counts[i].kind].is_boss()) continue;
    draw::text_at(place(i).at(0.75F, 0.87F), tr("×{count}", {{"count", counts[i].count}}),
                  {.size = kSmallText, .align = Align::Centre, .bold = true, .outlined = true});
  }
}

constexpr TextStyle kHazardStyle{.size = kSmallText, .color = kRose};
constexpr float kHazardOverhang = 6;  // its words may take so much of the card's margin
// Side by side, a hazard's words take this share of the row from the other card.
constexpr float kHazardShare = 0.08F;

Vec tunnel_padding() { return ui::compact() ? Vec{9, 6} : Vec{14, 9}; }
float tunnel_head() { return ui::compact() ? 22 : 26; }
float hazard_indent(float width) { return width > 330 ? 23 : 0; }

float hazard_height(const Hazard& hazard, float width) {
  return draw::text_height(text_of(hazard), width - hazard_indent(width), kHazardStyle) + 1;
}

// The least that holds its hazard's words, in a card of this width.
float deep_card_height(const Shop& shop, float width) {
  const HazardId hazard = shop.wave_in(Tunnel::Deep).hazard;
  if (!hazard) return 0;
  const Vec padding = tunnel_padding();
  return hazard_height(shop.catalog()[hazard], width - 2 * padding.x) + tunnel_head() +
         2 * padding.y - kHazardOverhang;
}

// Cuts its words off the top of `box`. They matter more than who comes.
void draw_hazard(Rect& box, const Hazard& hazard) {
  const float indent = hazard_indent(box.w);
  Rect line = box.cut_top(lesser(hazard_height(hazard, box.w), box.h + kHazardOverhang));
  if (indent > 0) draw::art(hazard.icon, line.cut_left(indent - 5, 5), {.tint = kRose});
  draw::text(line, text_of(hazard), kHazardStyle);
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

  Rect inside = box.inset(tunnel_padding().x, tunnel_padding().y);
  Rect head = inside.cut_top(tunnel_head());
  draw_reward(head, reward_of(run, run.wave + 1, tunnel, catalog),
              catalog.tuning.rewards.relics_per_wave);
  const Rect tick = head.cut_left(head.h - 6, 4);
  draw::circle(tick.centre(), tick.w / 2, picked ? kGold : kInk);
  if (picked) draw::art("icons/check", tick.inset(2), {.tint = kInk});
  const WavePlan& plan = shop.wave_in(tunnel);
  const std::string plain_title = box.w > 280 ? tunnel_title(tunnel) : name_of(tunnel);
  const TextStyle style{
      .size = ui::compact() ? 15 : 19.F, .color = picked ? kGold : kCream, .bold = true};
  draw::text(head,
             draw::first_to_fit(head.w, {plan.hazard ? name_of(catalog[plan.hazard]) : plain_title,
                                         name_of(tunnel), ""}),
             style);
  if (plan.hazard) draw_hazard(inside, catalog[plan.hazard]);
  if (inside.h >= 28) draw_enemies(inside, plan, catalog);
}

}  // namespace

float tunnels_height(const Shop& shop, float width) {
  return deep_card_height(shop, (width - gap()) / 2 + width * kHazardShare);
}

void show_tunnels(const Shop& shop, Rect box, Remark& remark) {
  const float share = shop.wave_in(Tunnel::Deep).hazard ? kHazardShare : 0;
  const Rect deep = ui::shape() == ui::Shape::Strip
                        ? box.cut_bottom(limit(deep_card_height(shop, box.w), (box.h - gap()) / 2,
                                               box.h - gap() - ui::kTarget),
                                         gap())
                        : box.cut_right((box.w - gap()) / 2 + box.w * share, gap());
  show_tunnel(shop, box, Tunnel::Shallow, remark);
  show_tunnel(shop, deep, Tunnel::Deep, remark);
}

}  // namespace molehold
