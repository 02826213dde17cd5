#include "screens/difficulty/multipliers.hpp"

#include <array>

#include "core/siege/difficulty.hpp"
#include "i18n/tr.hpp"
#include "screens/difficulty/difficulty.hpp"
#include "text/names.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

struct Factor {
  Message name;
  std::string_view icon;
  int Multipliers::* percent;
};

constexpr auto kFactors = std::to_array<Factor>({
    {msg("Enemy health"), "icons/heart-plus", &Multipliers::health},
    {msg("Enemy damage"), "icons/broadsword", &Multipliers::damage},
    {msg("Attack cooldown"), "icons/hourglass", &Multipliers::cooldown},
    {msg("Melee wind-up"), "icons/battle-axe", &Multipliers::melee_windup},
    {msg("Gold dropped"), "icons/two-coins", &Multipliers::gold},
    {msg("Regen on Kill"), "icons/regeneration", &Multipliers::regen_on_kill},
});
constexpr int kFactorCount = kFactors.size();

// 65 is "×0.65", 140 is "×1.4" and 100 is "×1".
std::string as_multiplier(int percent) {
  int digits = percent;
  int places = 2;
  for (; places > 0 && digits % 10 == 0; --places) digits /= 10;
  return tr("×{number}", {{"number", decimal_text(digits, places)}});
}

void draw_multiplier(Rect box, int percent, Color color) {
  draw::text(box, as_multiplier(percent),
             {.size = ui::compact() ? kSmallText : kBodyText,
              .color = percent == 100 ? kMist : color,
              .align = Align::Centre,
              .bold = percent != 100});
}

}  // namespace

Color difficulty_color(Difficulty difficulty) {
  constexpr KeyedArray<Difficulty, Color> kColors{{kLeaf, kGold, kRose}};
  return kColors[difficulty];
}

Lines multiplier_lines(const Multipliers& multipliers) {
  Lines lines;
  for (const Factor& factor : kFactors) {
    // TRANSLATORS: Such as "Enemy health ×1.4".
    lines.push_back(tr(
        "{factor} {multiplier}",
        {{"factor", tr(factor.name)}, {"multiplier", as_multiplier(multipliers.*factor.percent)}}));
  }
  return lines;
}

void draw_multipliers(Rect box, const Multipliers& multipliers, Color color) {
  ui::well(box);
  const Lines lines = multiplier_lines(multipliers);
  for (int i = 0; i < kFactorCount; ++i) {
    const int percent = multipliers.*kFactors[i].percent;
    const Rect cell = box.inset(3).column(i, kFactorCount);
    if (ui::device() == Device::Mouse) ui::tooltip(cell, lines[i]);
    draw::art(kFactors[i].icon, cell.row(0, 2).inset(1), {.tint = percent == 100 ? kStone : color});
    draw_multiplier(cell.row(1, 2), percent, color);
  }
}

void show_multipliers_dialog(const Catalog& catalog) {
  Rect inside = ui::dialog("multipliers", "", 520, ui::compact() ? 330 : 390);
  ui::button("close", tr("Close"), inside.cut_bottom(button_height(), gap()).middle(240, 60),
             on<&DifficultyMenu::show_figures>(false), {.hotkey = Hotkey::Back, .preferred = true});
  const Rect names = inside.cut_left(inside.w * 0.44F);
  for (int i = 0; i < kFactorCount; ++i) {
    Rect name = names.row(i + 1, kFactorCount + 1, 2);
    ui::well({name.x, name.y, names.w + inside.w, name.h});
    draw::art(kFactors[i].icon, name.cut_left(30).inset(5), {.tint = kMist});
    draw::text(name, tr(kFactors[i].name), {.size = ui::compact() ? kSmallText : kBodyText});
  }
  for (const Difficulty difficulty : all_values<Difficulty>()) {
    const Multipliers& multipliers = multipliers_of(difficulty, catalog);
    const Rect column = inside.column(static_cast<int>(difficulty), kCountOf<Difficulty>);
    const Color color = difficulty_color(difficulty);
    ui::describe(tr("{name}. {text}", {{"name", name_of(difficulty)},
                                       {"text", comma_listed(multiplier_lines(multipliers))}}));
    draw::text(column.row(0, kFactorCount + 1, 2).inset(1, 0), name_of(difficulty),
               {.size = ui::compact() ? kSmallText : kBodyText,
                .color = color,
                .align = Align::Centre,
                .bold = true});
    for (int i = 0; i < kFactorCount; ++i) {
      draw_multiplier(column.row(i + 1, kFactorCount + 1, 2), multipliers.*kFactors[i].percent,
                      color);
    }
  }
}

}  // namespace molehold
