#include "screens/choice/card_picture.hpp"

#include <cmath>

#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

void draw_rays(Vec centre, float reach) {
  constexpr int kRays = 16;
  const auto tip = [&](float turn, float share) {
    const float angle = 2 * ease::kPi * turn / kRays + 0.2F * ui::ambient_time();
    return centre + Vec{std::cos(angle), std::sin(angle)} * (reach * share);
  };
  for (int i = 0; i < kRays; ++i) {
    const float turn = to_float(i);
    draw::polygon({tip(turn - 0.5F, 0.6F), tip(turn, 1), tip(turn + 0.5F, 0.6F)},
                  palette::kGold.faded(0.8F));
  }
}

// The figure draws back and strikes, again and again. Returns how far the blow has gone.
float draw_practice(Rect box, const std::string& figure, float time) {
  constexpr float kPeriod = 2.6F;
  const float beat = ui::reduced_motion() ? 0 : std::fmod(time, kPeriod);
  const float strike = ease::arc(ease::share(beat, 1.9F, 0.45F));
  const float wind_up = beat < 1.9F ? ease::smooth(ease::share(beat, 1.4F, 0.5F)) : 0;
  draw::ellipse(Rect::around(box.at(0.5F, 0.93F), box.w * 0.6F, box.h * 0.1F),
                palette::kInk.faded(0.45F));
  draw::figure(figure, box, {.time = time, .wind_up = wind_up, .strike = strike});
  return strike;
}

}  // namespace

void draw_card_picture(Rect box, const Card& card, float glow) {
  const float time = ui::ambient_time() + box.x / 200;
  const Color color = card.self.color;
  draw::glow(Rect::around(box.centre(), lesser(box.w, box.h * 1.5F) * 1.4F, box.h * 1.5F),
             color.faded(0.3F + 0.25F * glow));
  const bool is_large = box.h > 60;
  Rect medal = box.middle(box.h, box.h).inset(is_large ? box.h * 0.17F : 0);
  float swell = 0.06F * glow;
  if (!card.figure.empty()) {
    Rect pair = box.middle(box.h * 1.6F, box.w / 1.6F);
    swell += 0.15F * draw_practice(pair.cut_left(pair.h), card.figure, time);
    medal = pair.middle(pair.w, pair.w);
  }
  if (card.is_rare && is_large) {
    draw_rays(medal.centre(), medal.w * 0.78F);
    draw::fireflies(medal.inset(-medal.w * 0.3F), 2 * time, 6);
  }
  const draw::Group hover({.pivot = medal.centre(),
                           .offset = {0, box.h * 0.02F * ease::wave(time, 3)},
                           .scale = {1 + swell, 1 + swell}});
  emblem(medal, card.self.art, color);
}

}  // namespace molehold
