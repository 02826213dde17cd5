#include <array>

#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "screens/links.hpp"
#include "screens/rush/panels.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

using ui::kGap;

constexpr float kTallySeconds = 0.6F;

struct Figure {
  std::string name;
  std::string value;
};

void draw_score(Rect box, int score, bool is_best) {
  const float age = ui::age_until(kTallySeconds);
  const float counted_up = ui::reduced_motion() ? 1 : ease::out(ease::share(age, 0, kTallySeconds));
  if (counted_up < 1) ui::keep_moving();
  const int shown = ease::part_of(score, counted_up);
  const TextStyle style{.size = box.h * 0.82F,
                        .color = is_best ? palette::kGold : palette::kCream,
                        .align = Align::Centre,
                        .bold = true,
                        .outlined = true};
  const float width = draw::text_width(number_text(score), style);
  const Vec left = box.centre() - Vec{width / 2 + box.h * 0.6F, 0};
  const Vec right = box.centre() + Vec{width / 2 + box.h * 0.6F, 0};
  if (is_best) draw::glow(box.inset(0, -box.h * 0.3F), palette::kGold.faded(0.25F));
  draw::art(is_best ? "props/crown" : "rush/mallet", Rect::around(left, box.h * 0.8F, box.h));
  draw::art(is_best ? "rush/mole-gold" : "rush/mole-squashed",
            Rect::around(right - Vec{0, is_best ? 0 : box.h * 0.12F}, box.h * 0.85F, box.h));
  draw::text_at(box.centre(), number_text(shown), style);
  ui::describe(tr("Score {score}", {{"score", score}}));
}

std::string standing(int score, int best) {
  if (best == 0) {
    return score > 0 ? tr("Your first score here. Now beat it.") : tr("The moles got away.");
  }
  if (score > best) return tr("{points} more than your old best", {{"points", score - best}});
  if (score == best) return tr("Level with your best");
  return tr("{points} short of your best, {best}", {{"points", best - score}, {"best", best}});
}

std::string reaction_time(const Rush& rush) {
  if (rush.caught == 0) return verbatim("–");
  return tr("{milliseconds} ms", {{"milliseconds", mean_reaction_ms(rush)}});
}

void draw_figures(Rect box, const Rush& rush, bool one_row) {
  const std::array<Figure, 5> figures{{
      {tr("Hits"), number_text(rush.hits)},
      {tr("Misses"), number_text(rush.misses)},
      {tr("Accuracy"), percent_text(accuracy_percent(rush))},
      {tr("Best combo"), tr_in("combo", "×{combo}", {{"combo", rush.combo.best}})},
      {tr("Reaction"), reaction_time(rush)},
  }};
  int place = 0;
  for (const Figure& figure : figures) {
    Rect cell = one_row     ? box.column(place, 5, 6)
                : place < 3 ? box.row(0, 2, 6).column(place, 3, 6)
                            : box.row(1, 2, 6).column(place - 3, 2, 6);
    ++place;
    ui::well(cell);
    cell = cell.inset(2, 5);
    draw::text(cell.cut_bottom(18), figure.name,
               {.size = kSmallText, .color = palette::kMist, .align = Align::Centre});
    draw::text(cell, figure.value, {.size = kLargeText, .align = Align::Centre, .bold = true});
    ui::describe(tr("{name}: {value}", {{"name", figure.name}, {"value", figure.value}}));
  }
}

void over_buttons(Rect box, bool one_row) {
  const Rect again = one_row ? box.cut_left(box.w * 0.3F, kGap) : box.cut_top(box.h - 56, kGap);
  ui::button("restart", tr("Restart"), again, on<&MoleRush::begin>(),
             {.tone = ui::Tone::Primary, .icon = "rush/mallet", .preferred = true});
  const std::array labels{tr_in("Mole Rush", "Levels"), tr("Share"), tr("Menu")};
  const std::vector<Rect> cells = ui::button_row(box, labels, kGap);
  ui::button("levels", labels[0], cells[0], on<&MoleRush::restart>());
  ui::button("share", labels[1], cells[1], on<&MoleRush::share_game>(),
             {.hint = tr("A link that replays this game")});
  ui::button("menu", labels[2], cells[2], kGoTo<TitleScreen>, {.hotkey = Hotkey::Back});
}

void draw_fireworks() {
  constexpr int kRockets = 7;
  constexpr float kRocketGap = 0.35F;
  constexpr std::array kColors{palette::kGold, palette::kRose, palette::kLeaf, palette::kSky};
  if (ui::reduced_motion() || ui::age() > kRockets * kRocketGap + 1) return;
  ui::keep_moving();
  for (int i = 0; i < kRockets; ++i) {
    const float across = 0.5F + (i % 2 == 0 ? -1 : 1) * mix(0.2F, 0.4F, ease::scatter(7, i));
    const Vec origin =
        ui::window().at(across, mix(0.04F, ui::upright() ? 0.12F : 0.4F, ease::scatter(8, i)));
    const float age = ui::age() - to_float(i) * kRocketGap;
    draw::burst(origin, age,
                {.color = kColors[static_cast<std::size_t>(i) % kColors.size()],
                 .count = 22,
                 .size = 13,
                 .reach = 150,
                 .fall = 70,
                 .life = 1.1F,
                 .seed = i});
    draw::burst(origin, age,
                {.art = "effects/star",
                 .count = 6,
                 .size = 34,
                 .reach = 100,
                 .fall = 70,
                 .life = 1.1F,
                 .seed = i});
  }
}

}  // namespace

void rush_over_panel(const MoleRush& screen) {
  const ui::Kept kept("over");
  if (kept.is_shown()) return;
  const Rush& rush = screen.rush();
  const bool strip = ui::shape() == ui::Shape::Strip;
  const bool phone = ui::shape() == ui::Shape::Phone;
  const bool is_best = screen.placing().is_new_best();
  const float figures_height = phone ? 126 : 62;
  const float buttons_height = strip ? 52 : 120;
  const float score_height = ui::compact() ? 64 : 96;
  Rect area = ui::dialog("over", is_best ? tr("New best!") : tr("Game over"), 540,
                         22 + score_height + 28 + figures_height + buttons_height + 3 * kGap);
  if (is_best) ui::moving([] { draw_fireworks(); });
  ui::label(area.cut_top(22), rush_title(screen),
            {.color = palette::kMist, .align = Align::Centre});
  const Rect last = area.cut_bottom(buttons_height, 2 * kGap);
  const Rect figures = area.cut_bottom(figures_height, kGap);
  const Rect note = area.cut_bottom(28);
  draw_score(area, rush.score, is_best);
  ui::label(note, standing(rush.score, screen.placing().best_before), {.align = Align::Centre});
  draw_figures(figures, rush, !phone);
  over_buttons(last, strip);
}

}  // namespace molehold
