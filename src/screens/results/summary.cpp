

#include <array>
#include <cmath>

#include "core/siege/route.hpp"
#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "i18n/tr.hpp"
#include "screens/dotted.hpp"
#include "screens/results/results_view.hpp"
#include "text/names.hpp"
#include "views/records/emblems.hpp"
#include "views/records/heirlooms.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr float kCountingSeconds = 0.9F;
constexpr float kArrivedSeconds = 1.2F;  // the headline has come in, and the score is counted
constexpr float kConfettiSeconds = 7;

void draw_confetti(Rect box) {
  constexpr std::array kColors{kGold, kBlood, kSky, kLeaf, kCream};
  if (ui::reduced_motion() || ui::age() > kConfettiSeconds) return;
  ui::keep_moving();
  for (int i = 0; i < 70; ++i) {
    const float fallen =
        ease::share(ui::age(), 3 * ease::scatter(1, i), 2.5F + 1.5F * ease::scatter(2, i));
    const float sway = ease::wave(ui::age() + to_float(i), 1 + ease::scatter(3, i));
    const Vec at = box.at(ease::scatter(4, i), fallen * 1.1F - 0.05F) + Vec{14 * sway, 0};
    const draw::Group turn(
        {.pivot = at, .scale = {1, 0.3F + 0.7F * std::abs(sway)}, .angle = sway + to_float(i)});
    draw::fill(Rect::around(at, 11, 7), kColors[static_cast<std::size_t>(i) % kColors.size()],
               1.5F);
  }
}

void draw_hero(const HeroClass& hero_class, Rect box, bool won) {
  const float time = ui::ambient_time();
  hero_figure(hero_class, box,
              won ? draw::Pose{.time = time, .wind_up = greater(0, ease::wave(time, 1.4F))}
                  : draw::Pose{.time = time, .flinch = 0.6F, .squash = 0.1F});
}

std::string epitaph(const Run& run, const Catalog& catalog) {
  if (run.phase == Phase::Victory) {
    return tr("The {boss} falls. It is dawn.",
              {{"boss", name_of(catalog[boss_of(run, kLastWave, catalog)])}});
  }
  if (run.endless) return tr("You held on until wave {wave}.", {{"wave", run.wave}});
  return tr("The wall fell in wave {wave} of {last}.", {{"wave", run.wave}, {"last", kLastWave}});
}

std::string placing_words(const CurrentRun& current) {
  if (current.label().kind == RunKind::Practice) return tr("Practice is not scored");
  const Placing placing = current.placing();
  if (placing.is_new_best()) return tr("★ New best!");
  if (placing.best_before == 0) return tr("No best score yet");
  if (placing.rank <= 0) return tr("Best {score}", {{"score", placing.best_before}});
  return tr("Rank {rank} · Best {score}", {{"rank", placing.rank}, {"score", placing.best_before}});
}

// "Normal · 2 omens · Level 9 · 120 kills"
std::string facts_of(const Run& run, const RunLabel& label) {
  const Setup& setup = run.setup;
  return dotted({label.day != 0 ? tr("Daily") : name_of(setup.difficulty),
                 setup.tempo != Tempo::Tactics ? name_of(setup.tempo) : "",
                 setup.omens > 0 ? tr_n("{count} omen", "{count} omens", setup.omens) : "",
                 tr("Level {level}", {{"level", run.hero.level}}),
                 tr_n("{count} kill", "{count} kills", run.kills)});
}

}  // namespace

void show_ending(Rect stage, const Run& run, const Catalog& catalog) {
  const bool won = run.phase == Phase::Victory;
  const Rect window = ui::window();
  // The scene is made larger than the window, so that its middle can move to that of the stage, and
  // down from under the headline.
  const float shift = window.centre().x - stage.centre().x;
  draw::gradient(window, kNight, kInk);
  draw::cover(won ? "scenes/victory" : "scenes/defeat",
              {window.x - 2 * shift, window.y, window.w + 2 * shift, window.h + 0.9F * shift});
  ui::moving([won, window] {
    if (won) return draw_confetti(window);
    draw::fireflies(window, ui::ambient_time(), 22, kEmber);
  });
  const float size = ui::compact() ? 44 : 72;
  const Rect headline = stage.cut_top(size * 1.2F);
  const draw::Group arrive(entrance(headline, ui::age_until(kArrivedSeconds)));
  ui::label(headline, won ? tr("Victory!") : tr("Defeat"),
            {.size = size,
             .color = won ? kGold : kRose,
             .align = Align::Centre,
             .bold = true,
             .outlined = true});
  // On a low window the towers reach the headline.
  ui::label(ui::shape() == ui::Shape::Strip ? stage.cut_bottom(24) : stage.cut_top(30),
            epitaph(run, catalog),
            {.size = ui::compact() ? kBodyText : kLargeText,
             .align = Align::Centre,
             .bold = true,
             .outlined = true});
}

float summary_height() { return ui::compact() ? 88 : 124; }

void show_summary(Rect box, const CurrentRun& current) {
  const Run& run = current.state();
  const bool won = run.phase == Phase::Victory;
  const Rect portrait = box.cut_left(box.h, gap());
  draw::glow(portrait.inset(-10), (won ? kGold : kViolet).faded(0.35F));
  const HeroClass* hero_class = &current.catalog()[run.hero.hero_class.id];
  ui::moving([hero_class, portrait, won] { draw_hero(*hero_class, portrait, won); });

  if (const HeirloomId heirloom = run.setup.heirloom) {
    const Rect medal = Rect::around(portrait.at(0.84F, 0.82F), box.h * 0.34F, box.h * 0.34F);
    emblem(medal, current.catalog()[heirloom].icon, kHeirloomColor);
    ui::tooltip(medal, name_of(current.catalog()[heirloom]));
  }

  const float counted =
      ui::reduced_motion()
          ? 1
          : ease::out(ease::share(ui::age_until(kArrivedSeconds), 0.2F, kCountingSeconds));
  if (counted < 1) ui::keep_moving();
  ui::describe(tr("Score {score}.", {{"score", run.score}}));
  const int shown = ease::part_of(run.score, counted);
  const float line = box.h * 0.24F;
  const std::string facts = facts_of(run, current.label());
  const float facts_height = draw::least_width(facts) > box.w ? 32 : line;
  draw::text(box.cut_top(box.h - line - facts_height), number_text(shown),
             {.size = ui::compact() ? 38 : kHugeText, .color = kGold, .bold = true});
  ui::label(box.cut_top(line), placing_words(current),
            {.size = ui::compact() ? 16 : 20.F, .color = kLeaf, .bold = true});
  ui::label(box, facts, {.size = ui::compact() ? kSmallText : 16, .color = kMist});
}

}  // namespace molehold
