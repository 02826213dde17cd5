#include <array>
#include <cmath>

#include "core/siege/difficulty.hpp"
#include "i18n/tr.hpp"
#include "screens/difficulty/difficulty.hpp"
#include "screens/difficulty/multipliers.hpp"
#include "screens/links.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/records/rules_note.hpp"

namespace molehold {
namespace {

using namespace palette;

struct DifficultyRow {
  Difficulty difficulty;
  Multipliers multipliers;
  int best_score;
  bool highlighted;
};

struct RowLook {
  Message motto;
  std::array<std::string_view, 3> figures;  // the foremost first
};

constexpr KeyedArray<Difficulty, RowLook> kRowLooks{{
    RowLook{msg("Room for mistakes"), {"enemies/slime"}},
    RowLook{msg("The siege as it was told"), {"enemies/skeleton", "enemies/archer"}},
    RowLook{msg("Think three moves ahead"), {"enemies/ogre", "enemies/mage", "enemies/skeleton"}},
}};

std::string best_text(int score) {
  return score > 0 ? tr("Best {score}", {{"score", score}}) : tr("No score yet");
}

std::string spoken(const DifficultyRow& row) {
  Lines parts = multiplier_lines(row.multipliers);
  parts.push_back(best_text(row.best_score));
  return tr("{name}. {text}", {{"name", name_of(row.difficulty)}, {"text", comma_listed(parts)}});
}

// The harder the difficulty, the more of them there are. Those of the highlighted row march.
void draw_foes(Rect box, const DifficultyRow& row) {
  const auto& figures = kRowLooks[row.difficulty].figures;
  const float time = ui::ambient_time() + box.y;
  draw::glow(box.inset(-12),
             difficulty_color(row.difficulty).faded(row.highlighted ? 0.4F : 0.15F));
  const auto stand = [&](std::size_t index, float across, float share) {
    const float step = row.highlighted ? std::fmod(1.2F * ui::ambient_time(), 1.F) : 0;
    draw::figure(figures[index], box.at(across, 0.97F), lesser(box.h, box.w * 0.75F) * share,
                 {.time = time + across, .walk = step});
  };
  if (!figures[1].empty()) stand(1, 0.8F, 0.8F);
  if (!figures[2].empty()) stand(2, 0.18F, 0.75F);
  stand(0, !figures[1].empty() && figures[2].empty() ? 0.36F : 0.5F, 1.08F);
}

void draw_row(Rect box, const DifficultyRow& row) {
  const Color color = difficulty_color(row.difficulty);
  Rect area = box.inset(ui::compact() ? 9 : 16, ui::compact() ? 7 : 12);
  const float strip = ui::compact() ? 44 : 60;
  const Rect figures = ui::upright() ? area.cut_bottom(strip, 3)
                                     : area.cut_right(limit(area.w * 0.38F, 270, 380), 8);
  draw_multipliers(figures.middle(figures.w, strip), row.multipliers, color);
  // The longest motto sets the foes' room in every row.
  float foes_width = lesser(area.h * 1.7F, area.w * 0.38F);
  for (const Difficulty each : all_values<Difficulty>()) {
    foes_width = lesser(foes_width, area.w - 12 - draw::least_width(tr(kRowLooks[each].motto)));
  }
  ui::moving([foes = area.cut_left(foes_width, 12), row] { draw_foes(foes, row); });

  area = area.middle(area.w, ui::compact() ? 74 : 108);
  if (row.best_score > 0) {
    draw::text(area.cut_bottom(ui::compact() ? 17 : 24), best_text(row.best_score),
               {.size = ui::compact() ? kSmallText : 16, .color = kGold, .bold = true});
  }
  area = area.middle(area.w, ui::compact() ? 56 : 82);
  draw::text(area.cut_top(area.h * 0.6F), name_of(row.difficulty),
             {.size = ui::compact() ? 26 : 40.F, .color = color, .bold = true});
  draw::text(area, tr(kRowLooks[row.difficulty].motto), {.size = ui::compact() ? 15 : 20.F});
}

void row_card(Rect box, const DifficultyRow& row) {
  ui::card(key_of(row.difficulty), spoken(row), box, on<&DifficultyMenu::choose>(row.difficulty),
           {.selected = row.highlighted,
            .preferred = row.highlighted,
            .on_focus = on<&DifficultyMenu::highlight>(row.difficulty)});
  draw_row(box, row);
}

void tempo_button(Rect box, Tempo tempo) {
  const bool live = tempo == Tempo::Live;
  ui::button(
      "tempo", tr("Tempo: {tempo}", {{"tempo", name_of(tempo)}}), box,
      on<&DifficultyMenu::set_tempo>(live ? Tempo::Tactics : Tempo::Live),
      {.hint = live ? tr("The clock never stops. Press for turns instead.")
                    : tr("The field waits for your move. Press to play against the clock.")});
}

}  // namespace

void DifficultyMenu::view() const {
  const Catalog& catalog = next_game_.catalog();
  ui::allow_hurrying();
  ui::backdrop("scenes/camp", 0.25F);
  ui::fireflies(ui::window(), 12);
  Rect area = ui::safe_area();
  ui::header(area, tr("Choose a difficulty"), kGoTo<TitleScreen>);
  older_rules_note(area, catalog);

  area = area.middle(1000, ui::upright() ? 780 : 560);
  const float gap = ui::compact() ? ui::kGap : 16;
  Rect options = area.cut_bottom(ui::compact() ? ui::kTarget : 52, gap);
  options = options.middle(780, options.h);
  const Rect details =
      ui::upright() ? area.cut_bottom(options.h, gap) : options.cut_right(options.w * 0.28F, gap);
  for (const Difficulty difficulty : all_values<Difficulty>()) {
    row_card(area.row(static_cast<int>(difficulty), kCountOf<Difficulty>, gap),
             {difficulty, multipliers_of(difficulty, catalog), best_score(difficulty),
              difficulty == highlighted_});
  }
  tempo_button(options.column(0, 2, gap), settings_.tempo);
  ui::text_field("seed", tr("Seed (optional)"), options.column(1, 2, gap), next_game_.seed_text(),
                 on<&DifficultyMenu::set_seed>());
  ui::button("details", tr("Details"), details, on<&DifficultyMenu::show_figures>(true));
  if (shows_figures_) show_multipliers_dialog(catalog);
}

}  // namespace molehold
