#include "views/field/route_strip.hpp"

#include <algorithm>

#include "draw/drawings.hpp"
#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "text/records.hpp"
#include "text/route.hpp"
#include "ui/widgets.hpp"
#include "views/field/region_look.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr float kLegGap = 4;
constexpr float kLegNameHeight = 20;
constexpr float kLeastNamedStrip = 64;

Rect box_of_leg(Rect strip, const Leg& leg) {
  const Rect first = strip.column(wave_in_lap(leg.first_wave) - 1, kLastWave, kLegGap);
  const Rect last = strip.column(wave_in_lap(leg.last_wave) - 1, kLastWave, kLegGap);
  return {first.x, first.y, last.right() - first.x, first.h};
}

void draw_leg_name(Rect box, const Leg& leg, bool is_current) {
  const TextStyle style{.size = kSmallText,
                        .color = is_current ? kGold : kCream,
                        .align = Align::Centre,
                        .bold = true,
                        .outlined = true};
  const std::string name = leg.regions.size() == 1 ? name_of(*leg.regions[0]) : tr("Your choice");
  if (draw::least_width(name, style) <= box.w) draw::text(box, name, style);
}

void draw_leg_land(Rect box, const Leg& leg, bool is_current) {
  const int count = static_cast<int>(leg.regions.size());
  for (int i = 0; i < count; ++i) {
    draw_region_thumbnail(leg.regions[static_cast<std::size_t>(i)]->trait.key,
                          box.column(i, count));
  }
  // Veiled, so that the bosses stand out.
  draw::fill(box, kInk.faded(is_current ? 0.15F : 0.4F), 5);
  if (is_current) draw::outline(box.inset(-1), kGold, 6, 2);
}

// A boss stands on its wave, and is a shadow once that is past.
void draw_stop(Rect box, const std::vector<EnemyId>& bosses, bool is_past, const Catalog& catalog) {
  const Vec feet{box.centre().x, box.bottom() - 5};
  const float size = lesser(box.h * 0.95F, box.w * 1.25F) * (bosses.size() > 1 ? 0.8F : 1);
  float shift = -0.22F * size * to_float(bosses.size() > 1 ? bosses.size() : 0);
  for (const EnemyId boss : bosses) {
    draw::figure(concat("enemies/", catalog.key(boss)), feet + Vec{shift, -2}, size, {},
                 {.flash = is_past ? kInk.faded(0.7F) : Color{}});
    shift += 0.5F * size;
  }
  draw::circle(feet, 5, kInk);
  draw::circle(feet, 3, is_past ? kGold : kMist);
}

// Under the road, where it hides no boss.
void draw_marker(Vec at) {
  const float size = 8;
  const Vec tip = at + Vec{0, -5 + ease::wave(ui::ambient_time(), 1.4F)};
  draw::polygon({tip + Vec{0, -4}, tip + Vec{size + 4, size + 4}, tip + Vec{-size - 4, size + 4}},
                kInk);
  draw::polygon({tip, tip + Vec{size, size + 2}, tip + Vec{-size, size + 2}}, kGold);
}

}  // namespace

void draw_route_strip(Rect box, const Siege& siege, int wave, const Catalog& catalog) {
  if (!has_route(siege)) return;
  const Rect names = box.h >= kLeastNamedStrip ? box.cut_top(kLegNameHeight) : Rect{};
  box.cut_bottom(5);
  const std::vector<Leg> legs = legs_of(siege.route, wave, catalog);
  const auto stop_at = [&](int each) {
    return box.column(wave_in_lap(each) - 1, kLastWave, kLegGap);
  };
  for (const Leg& leg : legs) {
    const bool is_current = wave >= leg.first_wave && wave <= leg.last_wave;
    if (names.h > 0) draw_leg_name(box_of_leg(names, leg), leg, is_current);
    draw_leg_land(box_of_leg(box, leg), leg, is_current);
  }
  const auto road_at = [&](int each) { return stop_at(each).at(0.5F, 1) - Vec{0, 5}; };
  draw::line(road_at(1), road_at(kLastWave), 5, kInk);
  draw::line(road_at(1), road_at(kLastWave), 2, kMist);
  draw::line(road_at(1), road_at(wave), 2, kGold);
  for (const Leg& leg : legs) {
    for (int each = leg.first_wave; each <= leg.last_wave; ++each) {
      draw_stop(stop_at(each), bosses_in(siege, leg, each, catalog), each < wave, catalog);
    }
  }
  ui::moving([at = road_at(wave) + Vec{0, 3}] { draw_marker(at); });
}

void show_route_strip(Rect box, const Siege& siege, int wave, const Catalog& catalog) {
  draw_route_strip(box, siege, wave, catalog);
  for (const Leg& leg : legs_of(siege.route, wave, catalog)) {
    const std::string words = describe_leg(siege, leg, catalog);
    ui::describe(words);
    Lines lines{words};
    if (leg.regions.size() == 1) lines.push_back(text_of(*leg.regions[0]));
    ui::tooltip(box_of_leg(box, leg), joined(lines, "\n"));
  }
}

float act_card_opacity(const Playback& playback) {
  const Siege& siege = playback.shown();
  const auto is_players = [](const Beat& beat) {
    return beat.event.kind == EventKind::HeroMoved || beat.event.kind == EventKind::Knocked;
  };
  const float shown = 1 - ease::share(playback.settled_for(), 1.2F, 0.3F);
  if (!has_route(siege) || !opens_an_act(siege.wave) || siege.battle.round() > 1 || shown <= 0 ||
      siege.battle.has_knocked() || std::ranges::any_of(playback.beats(), is_players)) {
    return 0;
  }
  return shown;
}

void draw_act_card(const Board& board, const Playback& playback) {
  const Siege& siege = playback.shown();
  const float shown = act_card_opacity(playback);
  if (shown <= 0) return;
  ui::keep_moving();
  const draw::Group fade({.opacity = shown});
  const bool compact = ui::compact();
  const float title = compact ? 26 : 44;
  // The first move does not wait for the regions and bosses ahead.
  const bool has_strip = draw::has_all_drawings();
  const float height = title + (!has_strip ? 16 : compact ? 60 : 100);
  // Above the ribbon that names the wave.
  const float bottom = greater(height, board.tiles.centre().y - (compact ? 42 : 72));
  const Rect card =
      Rect{0, bottom - height, ui::window().w, height}.inset(8, 0).middle(720, height);
  ui::panel(card);
  Rect inside = card.inset(compact ? 7 : 12, compact ? 5 : 8);
  draw::text(inside.cut_top(title), name_of(*region_of(siege, playback.catalog())),
             {.size = title * 0.75F, .color = kGold, .align = Align::Centre, .bold = true});
  if (has_strip) draw_route_strip(inside, siege, siege.wave, playback.catalog());
}

}  // namespace molehold::field
