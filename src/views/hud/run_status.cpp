#include "core/siege/boss_phases.hpp"
#include "core/siege/spoils.hpp"
#include "i18n/tr.hpp"
#include "text/format.hpp"
#include "ui/widgets.hpp"
#include "views/field/chips.hpp"
#include "views/hud/hud.hpp"
#include "views/hud/lighting.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr TextStyle kOnSky{.size = kSmallText, .bold = true, .outlined = true};

// Where its words have no room, an icon and a figure stand for them.
struct WaveProgress {
  std::string words;
  std::string_view icon;
  std::string figure{};
};

// The soft clock takes the place of the count once the last enemy has come.
WaveProgress wave_progress(const Battle& battle, int to_come) {
  if (battle.is_enraged()) return {tr("Enraged!"), "icons/flame"};
  if (battle.enrage_tick == 0) {
    // TRANSLATORS: Enemies that have yet to arrive in this wave.
    return {tr_n("{count} to come", "{count} to come", to_come), "props/skull",
            number_text(to_come)};
  }
  const int rounds = (battle.enrage_tick - battle.tick + kRoundTicks - 1) / kRoundTicks;
  return {tr("Enraged in {rounds}", {{"rounds", rounds}}), "icons/hourglass", number_text(rounds)};
}

std::string wave_title(int wave) {
  if (wave > kLastWave) return tr("Wave {wave}", {{"wave", wave}});
  return tr("Wave {wave}/{last}", {{"wave", wave}, {"last", kLastWave}});
}

void draw_wave(Rect box, const Siege& siege, const FieldSummary& summary, bool is_practice) {
  const ui::Kept kept("wave",
                      stamp_of(box, siege.wave, siege.battle.enrage_tick, siege.battle.round()));
  if (kept.is_shown()) return;
  const WaveProgress progress = wave_progress(siege.battle, summary.enemies_to_come);
  const bool fits = draw::least_width(progress.words, kOnSky) <= box.w;
  ui::tooltip(box, fits ? summary.round : joined({progress.words, summary.round}, "\n"));
  const bool centred = ui::shape() == ui::Shape::Desktop;
  TextStyle style = kOnSky;
  style.align = centred ? Align::Centre : Align::Start;
  style.size = box.h > ui::kTarget ? 28 : 19;
  style.color = kGold;
  draw::text(box.cut_top(box.h * 0.55F), is_practice ? tr("Practice") : wave_title(siege.wave),
             style);
  style.size = box.h > 20 ? kBodyText : kSmallText;
  style.color = siege.battle.enrage_tick > 0 ? kRose : kCream;
  if (!fits) {
    draw::art(progress.icon, box.cut_left(box.h, 2),
              {.tint = draw::is_icon(progress.icon) ? style.color : kWhite});
  }
  draw::text(box, fits ? progress.words : progress.figure, style);
}

void draw_purse(Rect box, const Siege& siege) {
  const ui::Kept kept("purse", stamp_of(box, siege.hero.gold, siege.score));
  if (kept.is_shown()) return;
  const Rect gold = box.row(0, 2);
  const Rect score = box.row(1, 2);
  TextStyle style = kOnSky;
  style.size = gold.h * 0.75F;
  const auto add = [&](Rect row, std::string_view icon, int value) {
    draw::art(icon, row.cut_left(row.h, 2).inset(1));
    draw::text(row, number_text(value), style);
  };
  add(gold, "props/coin", ui::counted("gold", siege.hero.gold, 7));
  ui::tooltip(gold, tr("Gold, for the Traveler's shop"));
  add(score, "effects/star", ui::counted("score", siege.score, 7));
  ui::tooltip(score, tr("Score. A kill within two rounds of the last raises the combo."));
}

int living_combo(const Battle& battle, const Catalog& catalog) {
  const int window = catalog.tuning.rewards.combo_window_ticks;
  return battle.combo.is_alive(battle.tick, window) ? battle.combo.count : 0;
}

// Beside the score, or with the gauges where the wave's progress lies there.
void draw_combo(const Layout& layout, Rect& gauges, int combo) {
  const Chip chip{{}, times(combo), kEmber, kInk};
  if (ui::compact()) {
    draw_chip(gauges.cut_right(chip_width(chip), 3).centre(), chip);
  } else {
    draw_chip(layout.purse.row(1, 2).at(0, 0.5F), chip, Align::End);
  }
}

void draw_gauges(const Layout& layout, Rect box, int combo, const FieldSummary& summary) {
  const ui::Kept kept("gauges", stamp_of(box, layout.purse, combo));
  if (kept.is_shown()) return;
  if (combo >= 2 && !is_empty(layout.purse)) draw_combo(layout, box, combo);
  for (const std::string& gauge : summary.gauges) {
    const Chip chip{{}, gauge, kEmber, kInk};
    if (chip_width(chip) <= box.w) draw_chip(box.cut_left(chip_width(chip), 3).centre(), chip);
  }
}

const Creature* find_boss(const Battle& battle, const Catalog& catalog) {
  for (const Creature& creature : battle.creatures) {
    if (catalog[creature.kind].is_boss()) return &creature;
  }
  return nullptr;
}

// A notch at the end of each phase. That of the present one, which holds for this round, is gold.
void draw_phase_ends(Rect bar, const Creature& boss, const Enemy& kind) {
  if (boss.health_floor <= 0) return;
  ui::tooltip(bar, tr("Its phase ends at {health} health. It can fall no lower in this round.",
                      {{"health", boss.health_floor}}));
  const Rect track = bar.inset(2, 0);
  for (int phase = 0; phase < kind.phases - 1; ++phase) {
    const int end = end_of_phase(boss, phase, kind.phases);
    if (end > boss.health_floor) continue;
    const bool holds = end == boss.health_floor;
    for (const float side : {0.F, 1.F}) {
      const Vec edge = track.at(to_float(end) / to_float(boss.max_health), side);
      const auto notch = [&](float size, Color color) {
        const Vec in{0, (1 - 2 * side) * size};
        draw::polygon({edge - Vec{size, 0} - in * 0.5F, edge + Vec{size, 0} - in * 0.5F, edge + in},
                      color);
      };
      notch(holds ? 7 : 5, kInk);
      notch(holds ? 5 : 3, holds ? kGold : kMist);
    }
  }
}

void draw_boss(Rect box, const Creature& boss, const Enemy& kind) {
  const ui::Kept kept("boss", stamp_of(box, boss));
  if (kept.is_shown()) return;
  const float share = to_float(boss.health) / to_float(boss.max_health);
  const Rect crown = box.cut_left(box.h, 2);
  const auto named = [&](const std::string& health) {
    return tr("{boss}  {health}", {{"boss", name_of(kind)}, {"health", health}});
  };
  const std::string health = number_text(boss.health);
  ui::bar(box, ui::eased("boss", share, 8), kBlood,
          draw::first_to_fit(box.w - 6,
                             {named(out_of(boss.health, boss.max_health)), named(health), health}));
  draw_phase_ends(box, boss, kind);
  draw::art("props/crown", crown.inset(-2));
}

}  // namespace

Vec purse_point(const Layout& layout) {
  const Rect row = layout.purse.row(0, 2);
  return {row.x + row.h / 2, row.centre().y};
}

void draw_run_status(const Layout& layout, const Playback& playback, const FieldSummary& summary,
                     bool is_practice) {
  const Siege& siege = playback.shown();
  {
    const Lighting lighting(layout, HudPart::Wave, layout.wave);
    draw_wave(layout.wave, siege, summary, is_practice);
  }
  {
    const Lighting lighting(layout, HudPart::Purse, layout.purse);
    draw_purse(layout.purse, siege);
  }
  draw_boss_and_gauges(layout, playback, summary);
}

void draw_boss_and_gauges(const Layout& layout, const Playback& playback,
                          const FieldSummary& summary) {
  const Siege& siege = playback.shown();
  const Catalog& catalog = playback.catalog();
  Rect gauges = layout.gauges;
  if (const Creature* boss = find_boss(siege.battle, catalog)) {
    draw_boss(layout.boss, *boss, catalog[boss->kind]);
    if (!is_empty(gauges.overlap(layout.boss))) gauges.w = layout.boss.x - gauges.x - 4;
  }
  draw_gauges(layout, gauges, living_combo(siege.battle, catalog), summary);
}

}  // namespace molehold::field
