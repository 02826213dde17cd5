#include <array>

#include "core/base/keyed_array.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "save/formats/export.hpp"
#include "screens/links.hpp"
#include "screens/scores/high_scores.hpp"
#include "screens/scores/score_row.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

float row_gap() { return ui::compact() ? 4 : ui::kGap; }

// A row of buttons, one for each value. Their ids are the values' keys.
template <class Enum>
void pick(Rect box, Enum chosen, Action choose) {
  Lines names;
  for (const Enum value : all_values<Enum>()) names.push_back(name_of(value));
  const std::vector<Rect> cells = ui::button_row(box, names, 2);
  for (const Enum value : all_values<Enum>()) {
    const auto place = static_cast<std::size_t>(value);
    ui::button(key_of(value), names[place], cells[place], choose.with(value),
               {.selected = value == chosen});
  }
}

void pick_daily_game(Rect box, bool is_rush_chosen) {
  ui::button("siege", tr("Siege"), box.column(0, 2, 2), on<&HighScores::choose_daily_rush>(false),
             {.selected = !is_rush_chosen});
  ui::button("rush", tr("Rush"), box.column(1, 2, 2), on<&HighScores::choose_daily_rush>(true),
             {.selected = is_rush_chosen});
}

void assisted_button(Rect box, bool assisted) {
  ui::button("assisted", tr("Half speed"), box, on<&HighScores::choose_assisted>(!assisted),
             {.selected = assisted});
}

void draw_nothing_yet(Rect area, bool rush) {
  Rect box = area.middle(420, 190);
  ui::panel(box);
  box = box.inset(16);
  const Rect words = box.cut_bottom(44);
  ui::idle_figure(rush ? "rush/mole" : "enemies/traveler", box);
  ui::label(words, tr("Nothing here yet. The first place is yours to take."),
            {.align = Align::Centre});
}

}  // namespace

void HighScores::view() const {
  ui::backdrop("scenes/camp", 0.55F);
  Rect area = ui::safe_area();
  const float side = ui::compact() ? ui::kTarget : 52;
  ui::icon_button("data", tr("Your data"), Rect(area).cut_top(side).cut_right(side),
                  kOpen<YourDataScreen>, {.icon = "icons/save-arrow"});
  ui::header(area, tr("High scores"), kGoBack);
  area = area.middle(760, area.h);
  const std::array names{tr("Siege"), tr("Endless"), tr("Daily"), tr("Rush"), tr("Runs")};
  ui::tabs("table", area.cut_top(ui::kTarget, row_gap()), names, static_cast<int>(tab_),
           on<&HighScores::choose_tab>());
  if (tab_ != Tab::History) {
    view_choices(area);
    if (tab_ == Tab::Daily) view_days(area);
    view_editions(area);
  }
  view_list(area);
}

void HighScores::view_choices(Rect& area) const {
  Rect second = area.cut_top(ui::kTarget, row_gap());
  const bool stacked = ui::shape() == ui::Shape::Phone && tab_ != Tab::Daily;
  const Rect first = stacked ? second : second.cut_left(second.w * 0.52F, 2 * ui::kGap);
  if (stacked) second = area.cut_top(ui::kTarget, row_gap());

  if (tab_ == Tab::Daily) {
    pick_daily_game(first, daily_is_rush_);
    if (daily_is_rush_) assisted_button(second, choices_.assisted);
  } else if (tab_ == Tab::Rush) {
    pick(first, choices_.level, on<&HighScores::choose_level>());
    assisted_button(
        second.cut_right(greater(second.w * 0.34F, ui::button_width(tr("Half speed"))), ui::kGap),
        choices_.assisted);
    pick(second, choices_.rules, on<&HighScores::choose_rush_rules>());
  } else {
    pick(first, choices_.difficulty, on<&HighScores::choose_difficulty>());
    pick(second, choices_.tempo, on<&HighScores::choose_tempo>());
  }
}

void HighScores::view_days(Rect& area) const {
  const Rect row = area.cut_top(ui::kTarget, row_gap());
  const std::string day =
      day_ == calendar_.today() ? tr("Today") : local_date(date_text(day_ * kSecondsPerDay));
  ui::button("one-day", day, row.column(0, 2, 2), on<&HighScores::choose_all_days>(false),
             {.selected = !all_days_});
  ui::button("all-days", tr("All days"), row.column(1, 2, 2),
             on<&HighScores::choose_all_days>(true), {.selected = all_days_});
}

void HighScores::view_editions(Rect& area) const {
  const std::vector<int> all = editions();
  if (all.empty()) return;
  const Rect row = area.cut_top(ui::kTarget, row_gap());
  const int shown = table().edition;
  int place = 0;
  for (const int rules : all) {
    // TRANSLATORS: An edition of the game's rules. Each has its own score tables.
    ui::button(concat("rules-", rules), tr("Rules {rules}", {{"rules", rules}}),
               row.column(place++, static_cast<int>(all.size()), 2),
               on<&HighScores::choose_edition>(rules), {.selected = rules == shown});
  }
}

void HighScores::view_list(Rect area) const {
  constexpr float kRow = 56;
  const std::vector<const Score*> scores = shown_scores();
  if (scores.empty()) return draw_nothing_yet(area, tab_ == Tab::Rush);

  area.cut_top(4);
  ui::label(area.cut_bottom(18, 2), tr("Dates are by UTC."),
            {.size = kSmallText, .align = Align::Centre, .outlined = true});
  area.w += ui::Scroll::kBarWidth;
  const ui::Scroll scroll(concat("scores-", static_cast<int>(tab_)), area,
                          to_float(scores.size()) * (kRow + 4));
  Rect rows = scroll.content();
  int place = 0;
  for (const Score* score : scores) {
    const Rect box = rows.cut_top(kRow, 4);
    const int rank = tab_ == Tab::History ? 0 : place + 1;
    const bool kept = !score->link.empty();
    ui::card(concat("score-", place), spoken_score_row(*score, rank), box,
             on<&HighScores::watch>(place),
             {.enabled = kept, .hint = kept ? "" : tr("No replay was kept of this game.")});
    if (scroll.shows(box)) draw_score_row(box, *score, rank);
    ++place;
  }
}

}  // namespace molehold
