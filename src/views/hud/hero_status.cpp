#include "core/hero/attributes.hpp"
#include "core/hero/levels.hpp"
#include "core/siege/growth.hpp"
#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "ui/widgets.hpp"
#include "views/field/chips.hpp"
#include "views/hud/hud.hpp"
#include "views/hud/lighting.hpp"

namespace molehold::field {
namespace {

using namespace palette;

std::string explain_stat(const FieldSummary& summary, StatRow row) {
  const StatLine& line = summary.stat_lines[static_cast<std::size_t>(row)];
  // TRANSLATORS: "Defence 10%. Taken off every blow."
  return tr("{stat} {value}. {meaning}",
            {{"stat", line.name}, {"value", line.value}, {"meaning", line.meaning}});
}

void draw_growth(Rect box, const Hero& hero, const Catalog& catalog) {
  const int needed = experience_to_leave(hero.level, catalog);
  const bool capped = hero.level >= kLevelCap;
  const std::string title =
      hero.subclass ? name_of(catalog[hero.subclass.id]) : name_of(catalog[hero.hero_class.id]);
  // TRANSLATORS: "Lv" is short for "Level".
  const std::string brief = tr("Lv {level}", {{"level", hero.level}});
  const std::string full = tr("{class} · Level {level}", {{"class", title}, {"level", hero.level}});
  ui::bar(box, ui::eased("experience", capped ? 1 : to_float(hero.experience) / to_float(needed)),
          kViolet, draw::first_to_fit(box.w - 6, {full, brief}));
  if (capped) return;
  ui::tooltip(
      box, tr("Experience {gained}/{needed}", {{"gained", hero.experience}, {"needed", needed}}));
}

void draw_stats(Rect box, const Hero& hero, const FieldSummary& summary) {
  const Stats& stats = summary.stats;
  const auto add = [&](std::string_view icon, std::string words, const std::string& meaning) {
    const Chip chip{icon, std::move(words), kDusk, kCream, box.h > 22 ? kBodyText : kSmallText};
    if (chip_width(chip) > box.w) return;
    ui::tooltip(draw_chip(box.cut_left(chip_width(chip), 4).centre(), chip), meaning);
  };
  add("props/sword", number_text(stats.damage), explain_stat(summary, StatRow::Damage));
  add("props/armour", percent_text(stats.defence), explain_stat(summary, StatRow::Defence));
  add("props/magic", out_of(hero.magic, stats.max_magic),
      tr("Magic pays for your skill. An attack that hits gains 1."));
  if (hero.ability) {
    add("props/energy", number_text(hero.energy), tr("Energy pays for your armour ability."));
  }
}

struct MeterLook {
  std::string_view id;
  StatRow stat;
  Message name;
  Color color;
};

// TRANSLATORS: Short for "Critical". The three meters' names have room for about six letters.
constexpr MeterLook kCriticalMeter{"critical", StatRow::Critical, msg_in("meter", "Crit"), kGold};
constexpr MeterLook kGlanceMeter{"glance", StatRow::Glance, msg_in("meter", "Glance"), kMist};
constexpr MeterLook kDodgeMeter{"dodge", StatRow::Dodge, msg_in("meter", "Dodge"), kLeaf};

std::string meter_words(const std::string& name, Meter meter, int percent, bool roomy) {
  if (meter.would_trigger(percent)) {
    // TRANSLATORS: The next attack or blow fills a meter: "Crit next!", or with less room "Crit!".
    return tr(roomy ? msg("{meter} next!") : msg("{meter}!"), {{"meter", name}});
  }
  // TRANSLATORS: A meter that never fills.
  if (percent <= 0) return tr("{meter} –", {{"meter", name}});
  // TRANSLATORS: The attacks or blows until a meter fills: "Crit in 3", or with less room "Crit 3".
  return tr(roomy ? msg("{meter} in {wait}") : msg("{meter} {wait}"),
            {{"meter", name}, {"wait", (100 - meter.charge + percent - 1) / percent}});
}

// It counts the attacks or blows until it triggers.
void draw_meter(Rect box, const MeterLook& look, Meter meter, int percent,
                const FieldSummary& summary) {
  ui::tooltip(box, explain_stat(summary, look.stat));
  std::string words =
      draw::first_to_fit(box.w - 12, {meter_words(tr(look.name), meter, percent, true),
                                      meter_words(tr(look.name), meter, percent, false)});
  // A wait too long to write is far beyond this wave, and the track still shows it.
  words = draw::first_to_fit(box.w - 2, {words, tr(look.name)});
  if (meter.would_trigger(percent)) {
    draw::fill(box, kInk, 6);
    draw::fill(box.inset(1), look.color, 5);
    draw::text(box.inset(1, 2.5F), words,
               {.size = kSmallText, .color = kInk, .align = Align::Centre, .bold = true});
    return;
  }
  draw::fill(box, kInk, 6);
  draw::fill(box.inset(1), mix(kNight, kDusk, 0.4F), 5);
  Rect track = box.inset(4, 1.5F).cut_bottom(3);
  draw::fill(track, kInk, 1.5F);
  draw::fill(track.cut_left(track.w * ui::eased(look.id, to_float(meter.charge) / 100)), look.color,
             1.5F);
  draw::text(box.inset(1, 2.5F).moved(0, -2), words,
             {.size = kSmallText, .color = look.color, .align = Align::Centre, .bold = true});
}

void draw_meters(Rect box, const Siege& siege, const FieldSummary& summary,
                 const Catalog& catalog) {
  const Stats& stats = summary.stats;
  const Meters& meters = siege.hero.meters;
  // Its name is the shortest.
  draw_meter(box.cut_left(box.w * 0.28F, 3), kCriticalMeter, meters.critical, stats.critical_chance,
             summary);
  draw_meter(box.column(0, 2, 3), kGlanceMeter, meters.glance,
             glance_percent(stats, enemy_defence_skill_in(siege.wave, catalog)), summary);
  draw_meter(box.column(1, 2, 3), kDodgeMeter, meters.dodge,
             dodge_percent(stats, enemy_accuracy_in(siege.wave, catalog), catalog), summary);
}

// The full ones beyond those that are kept are about to be lost.
void draw_heart_row(Rect box, int full, int kept, float throb) {
  for (int i = 0; i < kHearts; ++i) {
    const Rect heart = box.column(i, kHearts).inset(-1);
    draw::art("props/heart-empty", heart);
    if (i >= full) continue;
    const float swell = i >= kept ? 0.62F + 0.1F * throb : full <= 3 ? 1 + 0.08F * throb : 1;
    const draw::Group beat({.pivot = heart.centre(), .scale = {swell, swell}});
    draw::art("props/heart", heart, {.flash = kGold.faded(i >= kept ? 0.6F : 0)});
  }
}

void draw_health_panel(const Layout& layout, const Hero& hero, int most, int health_after) {
  const ui::Kept kept("hearts", stamp_of(layout.hearts, hero.health, hero.ward, health_after));
  if (kept.is_shown()) return;
  if (!is_empty(layout.hero_panel)) ui::panel(layout.hero_panel);
  draw_hearts(layout.hearts, hero, most, health_after);
}

}  // namespace

void draw_hearts(Rect box, const Hero& hero, int most, int health_after) {
  const TextStyle style{
      .size = box.h > 22 ? 20 : 16.F, .align = Align::End, .bold = true, .outlined = true};
  const std::string number = out_of(hero.health, most);
  if (hero.ward > 0) {
    const Chip ward{"props/shield", number_text(hero.ward), kSky, kInk};
    draw_chip(box.cut_right(chip_width(ward), 3).centre(), ward);
  }
  const float number_width = draw::text_width(out_of(most, most), style) + 6;
  box.w = lesser(box.w, box.h * kHearts + number_width);
  draw::text_at(box.cut_right(number_width).at(1, 0.5F), number, style);

  const int full = full_hearts(hero.health, most);
  const int kept = full_hearts(health_after, most);
  if (kept >= full && full > 3) return draw_heart_row(box, full, kept, 0);
  ui::moving([=] { draw_heart_row(box, full, kept, ease::wave(ui::ambient_time(), 0.9F)); });
}

void draw_hero_status(const Layout& layout, const Playback& playback, const FieldSummary& summary,
                      const RoundPreview* preview) {
  const Siege& siege = playback.shown();
  const Hero& hero = siege.hero;
  const bool foresees = preview != nullptr && playback.is_settled();
  draw_health_panel(layout, hero, summary.stats.max_health,
                    foresees ? preview->result.after.hero.health : hero.health);
  const ui::Kept kept("hero", stamp_of(layout.stats, siege.wave, hero.level, hero.experience,
                                       hero.subclass.id, hero.magic, hero.energy, hero.meters));
  if (kept.is_shown()) return;
  {
    const Lighting lighting(layout, HudPart::Level, layout.growth);
    draw_growth(layout.growth, hero, playback.catalog());
  }
  {
    const Lighting lighting(layout, HudPart::Stats, layout.stats);
    draw_stats(layout.stats, hero, summary);
  }
  const Lighting lighting(layout, HudPart::Meters, layout.meters);
  draw_meters(layout.meters, siege, summary, playback.catalog());
}

}  // namespace molehold::field
