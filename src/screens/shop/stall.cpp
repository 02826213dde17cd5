#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "screens/shop/shop_view.hpp"
#include "text/format.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

// Where the Traveler stands in the stall's drawing.
constexpr Rect kWindow{170.F / 600, 200.F / 600, 260.F / 600, 260.F / 600};
constexpr float kHopSeconds = 0.4F;

void draw_cart(Rect box, float since_purchase) {
  const float hop =
      ui::reduced_motion() ? 0 : ease::arc(ease::share(since_purchase, 0, kHopSeconds));
  draw::glow(box.inset(-box.w * 0.2F),
             kGold.faded(0.16F + 0.02F * ease::wave(ui::ambient_time(), 2.3F)));
  draw::art("scenes/stall", box, {.part = "body"});
  draw::figure("enemies/traveler",
               box.at(kWindow.centre().x, kWindow.bottom() - 0.03F - 0.04F * hop),
               box.w * kWindow.w, {.time = ui::ambient_time(), .strike = 0.4F * hop});
  draw::art("scenes/stall", box, {.part = "front"});
}

float bubble_padding() { return ui::compact() ? 9 : 14; }
TextStyle bubble_title() {
  return {.size = ui::compact() ? 16 : 20.F, .color = kSoil, .bold = true};
}
TextStyle bubble_body() { return {.size = ui::compact() ? kSmallText : kBodyText, .color = kInk}; }

float bubble_height(const Description& words, float width) {
  width -= 2 * bubble_padding();
  return draw::text_height(words.title, width, bubble_title()) +
         draw::text_height(words.text, width, bubble_body()) + 2 * bubble_padding() + 1;
}

// Its tail points at `speaker`, who is below it or to its left.
void draw_bubble(Rect room, Vec speaker, const Description& words) {
  const float height = bubble_height(words, room.w);
  const bool beside = speaker.x < room.x;
  // Long words reach down over the cart's roof.
  if (!beside) room.h = greater(room.h, height);
  const Rect box = beside ? room.middle(room.w, height) : room.cut_bottom(height);
  const Vec root =
      beside ? box.at(0, 0.5F) + Vec{1, 0} : Vec{speaker.x + box.w * 0.2F, box.bottom() - 1};
  const Vec way = beside ? Vec{-1, 0} : Vec{0, 1};
  const auto tail = [&](float size, Color color) {
    const Vec across = Vec{way.y, way.x} * size;
    draw::polygon({root - across, root + across, root + way * size}, color);
  };
  draw::fill(box.inset(-3), kInk, 17);
  tail(16, kInk);
  draw::fill(box, kCream, 14);
  tail(12, kCream);
  Rect inside = box.inset(bubble_padding());
  draw::text(inside.cut_top(draw::text_height(words.title, inside.w, bubble_title())), words.title,
             bubble_title());
  draw::text(inside, words.text, bubble_body());
}

// What the wave has brought in beyond its kills.
Lines winnings(const CurrentRun& current) {
  const Run& run = current.state();
  const Reward reward = reward_of(run, run.wave, run.tunnel, current.catalog());
  Lines lines{tr("The tunnel paid {gold} gold.", {{"gold", reward.gold}})};
  if (current.history() == nullptr) return lines;
  const WaveRecord& wave = current.history()->back();
  if (wave.raid_gold > 0) {
    lines.push_back(tr("You saved {gold} gold from the raid.", {{"gold", wave.raid_gold}}));
  }
  Lines gifts;
  for (const RecordRef gift : wave.gifts) gifts.push_back(name_of(gift));
  if (wave.gift_gold > 0) gifts.push_back(tr("{gold} gold", {{"gold", wave.gift_gold}}));
  if (!gifts.empty()) {
    // TRANSLATORS: The Traveler says this. {gifts} is a list of items and gold.
    lines.push_back(tr("My gift, for seeing me home: {gifts}.", {{"gifts", listed(gifts)}}));
  }
  return lines;
}

Description greeting_in(const Shop& shop) {
  return {.title = tr("You held wave {wave}!", {{"wave", shop.run().wave}}),
          .text = join_sentences(winnings(shop.current_run()))};
}

float small_cart() { return ui::compact() ? 100 : 150; }

}  // namespace

float stall_height(const Shop& shop, float width) {
  return greater(small_cart(), bubble_height(greeting_in(shop), width - small_cart() - 22) + 8);
}

void show_stall(const Shop& shop, Rect box, const Remark& remark) {
  const Description greeting = greeting_in(shop);
  ui::describe(join_sentences({greeting.title, greeting.text}));
  const bool tall = ui::shape() == ui::Shape::Desktop;
  const float side = tall ? lesser(box.w, box.h * 0.68F) : small_cart();
  const Rect cart = (tall ? box.cut_bottom(side, 14) : box.cut_left(side, 16)).middle(side, side);
  ui::moving([cart, &shop] { draw_cart(cart, shop.last_purchase().age); });
  if (tall) {
    ui::idle_figure(concat("heroes/", shop.catalog().key(shop.run().hero.hero_class.id)),
                    Rect::around(cart.at(0.13F, 0.83F), side * 0.4F, side * 0.4F), 1);
  }
  draw_bubble(box.inset(3), cart.centre(), tall && remark ? *remark : greeting);
}

}  // namespace molehold
