#include <algorithm>

#include "app/puzzles/daily_puzzle.hpp"
#include "app/puzzles/lesson_words.hpp"
#include "app/puzzles/puzzle_sets.hpp"
#include "i18n/tr.hpp"
#include "screens/dotted.hpp"
#include "screens/links.hpp"
#include "screens/puzzles/puzzles.hpp"
#include "text/format.hpp"
#include "ui/kept.hpp"
#include "ui/widgets.hpp"
#include "views/records/goals.hpp"

namespace molehold {
namespace {

using namespace palette;

std::string hero_figure_in(const Position& position) {
  return concat("heroes/", catalog_of(position).key(position.hero.hero_class.id));
}

void draw_solved_mark(Vec centre, float radius) {
  draw::circle(centre, radius, kInk);
  draw::circle(centre, radius - 2, kLeaf);
  draw::art("icons/check", Rect::around(centre, radius * 1.2F, radius * 1.2F), {.tint = kInk});
}

// The last seven days, with today at the end.
void draw_week(Rect row, const Progress& progress, int today) {
  constexpr int kDays = 7;
  for (int i = 0; i < kDays; ++i) {
    const Vec centre = row.column(i, kDays).centre();
    const float radius = lesser(row.h, row.w / kDays - 2) / 2;
    if (progress.puzzle_day(today - (kDays - 1 - i)).solved) {
      draw_solved_mark(centre, radius);
      continue;
    }
    draw::circle(centre, radius, i == kDays - 1 ? kGold : kDusk);
    draw::circle(centre, radius - 2, kInk);
  }
}

void show_daily_card(Rect box, const Progress& progress, int today) {
  const Puzzle& puzzle = daily_puzzle(today);
  const bool solved = progress.puzzle_day(today).solved;
  const bool tall = box.h > box.w;
  const Rect share = !solved ? Rect{}
                     : tall  ? box.cut_bottom(ui::compact() ? ui::kTarget : 56, ui::kGap)
                             : box.cut_right(52, ui::kGap);
  const std::string status = solved ? tr("Solved") : grade_name(puzzle.grade);
  const std::string streak =
      tr_n("Streak: {count} day", "Streak: {count} days", puzzle_streak(progress, today));
  const ui::Control state = ui::card(
      "daily-puzzle", comma_listed({tr("Daily puzzle"), status, streak}), box,
      on<&PuzzleMenu::open_daily>(),
      {.hint = tr("Everyone has the same one. Days change at midnight UTC."), .radius = 18});
  Rect area = box.inset(ui::compact() ? 10 : 18);
  const float line = ui::compact() ? 20 : 28;
  const Rect picture = tall ? area.cut_top(area.h - 5.2F * line, 4) : area.cut_left(area.h, 8);
  draw::glow(picture, kGold.faded(0.15F + 0.2F * state.glow));
  ui::idle_figure(hero_figure_in(puzzle.position), picture);
  TextStyle style{
      .size = line, .color = kGold, .align = tall ? Align::Centre : Align::Start, .bold = true};
  draw::text(area.cut_top(line * 1.3F), tr("Daily puzzle"), style);
  style = {.size = ui::compact() ? kSmallText : kBodyText, .align = style.align};
  const Rect week = area.cut_bottom(line);
  draw_week(tall ? week : Rect(week).cut_left(lesser(week.w, 8 * line)), progress, today);
  draw::text(area, tall ? joined({status, streak}, "\n") : dotted({status, streak}), style);
  if (!solved) return;
  const auto button = tall ? ui::button : ui::icon_button;
  button("share", tr("Share"), share, on<&PuzzleMenu::share_daily>(), {.icon = "icons/share"});
}

void show_grade_tabs(Rect& area, int chosen, const Progress& progress) {
  constexpr int kSets = kGrades + 1;
  const int rows = area.w < 600 ? 2 : 1;
  const float gap = ui::compact() ? 4 : ui::kGap;
  const Rect box = area.cut_top(rows == 1 ? 64 : 2 * ui::kTarget + gap, ui::kGap);
  ui::hotkey(Hotkey::PreviousPage, on<&PuzzleMenu::show_grade>((chosen + kGrades) % kSets));
  ui::hotkey(Hotkey::NextPage, on<&PuzzleMenu::show_grade>((chosen + 1) % kSets));
  for (int grade = 0; grade < kSets; ++grade) {
    const std::span<const Puzzle> set = puzzles_of_grade(grade);
    const int solved = count_solved(set, progress);
    const Rect tab = box.cell(grade, kSets / rows, rows, gap);
    const std::string tally =
        tr("{solved} of {all} solved", {{"solved", solved}, {"all", set.size()}});
    ui::card(concat("grade-", grade), comma_listed({grade_name(grade), tally}), tab,
             on<&PuzzleMenu::show_grade>(grade), {.hint = tally, .selected = grade == chosen});
    Rect inside = tab.inset(9, rows == 1 ? 10 : 6);
    ui::bar(inside.cut_bottom(rows == 1 ? 12 : 9),
            to_float(solved) / greater(1, to_float(set.size())), kLeaf);
    draw::text(inside, grade_name(grade),
               {.size = rows == 1 ? 20 : 16.F,
                .color = grade == chosen ? kGold : kCream,
                .align = Align::Centre,
                .bold = true});
  }
}

void show_puzzle_tile(Rect box, const Puzzle& puzzle, int place, bool solved, bool is_next) {
  const LessonWords* lesson = lesson_words(puzzle.key);
  const std::string number = number_text(place + 1);
  const std::string name = lesson != nullptr ? tr(lesson->name) : "";
  ui::card(concat("puzzle-", place), comma_listed({number, name, solved ? tr("Solved") : ""}), box,
           on<&PuzzleMenu::open_puzzle>(place), {.selected = is_next, .preferred = is_next});
  TextStyle style{
      .size = ui::compact() ? 17 : 21.F, .color = solved ? kLeaf : kCream, .bold = true};
  Rect inside = box.inset(7, 5);
  if (lesson == nullptr) {
    style.align = Align::Centre;
    draw::art(icon_of(puzzle.position.goal), inside.cut_top(inside.h * 0.5F).inset(1),
              {.tint = solved ? kLeaf : kMist});
    draw::text(inside, number, style);
  } else {
    if (!ui::compact())
      draw::figure(hero_figure_in(puzzle.position), inside.cut_left(inside.h * 0.8F), {});
    draw::text(inside.cut_left(26, 4), number,
               {.size = style.size, .color = kGold, .align = Align::Centre, .bold = true});
    draw::text(inside, name, style);
  }
  if (solved) draw_solved_mark(box.at(1, 0) + Vec{-8, 8}, 10);
}

void show_puzzle_tiles(Rect box, int grade, const Progress& progress) {
  constexpr float kMargin = 4;  // for the ring of a tile that is picked out
  const std::span<const Puzzle> set = puzzles_of_grade(grade);
  const int count = static_cast<int>(set.size());
  const float gap = ui::compact() ? 6 : 10;
  const float side = ui::compact() ? 50 : 68;
  const int columns = grade == kLessonGrade ? (box.w < 700 ? 2 : 3)
                                            : static_cast<int>((box.w - 2 * gap) / (side + gap));
  const int rows = (count + columns - 1) / columns;
  const float height = to_float(rows) * (side + gap) - gap;
  const auto next = std::ranges::find_if(
      set, [&](const Puzzle& puzzle) { return !progress.has_solved(puzzle.key); });
  const ui::Scroll scroll(concat("puzzles-", grade), box, height + 2 * kMargin);
  const Rect grid = scroll.content().inset(kMargin).cut_top(height);
  int place = 0;
  for (const Puzzle& puzzle : set) {
    show_puzzle_tile(grid.cell(place, columns, rows, gap), puzzle, place,
                     progress.has_solved(puzzle.key), place == next - set.begin());
    ++place;
  }
}

}  // namespace

void PuzzleMenu::view() const {
  ui::allow_keeping(stamp_of(calendar_.today(), is_open_));
  const ui::Kept kept("puzzles");
  if (kept.is_shown()) return;
  ui::backdrop("scenes/camp", 0.5F);
  ui::fireflies(ui::window(), 12);
  Rect area = ui::safe_area();
  const float side = ui::compact() ? ui::kTarget : 52;
  const Rect corner = Rect(area).cut_top(side).cut_right(side);
  ui::header(area, tr("Puzzles"), kGoBack);
  ui::icon_button("editor", tr("Make a puzzle"), corner, kOpen<EditorScreen>,
                  {.icon = "icons/quill-ink"});
  if (!is_open_) {
    ui::label(area, tr("Fetching the puzzles…"), {.align = Align::Centre, .outlined = true});
    return;
  }
  area = area.middle(1120, ui::upright() ? 860 : 480);
  const Rect daily = ui::upright()
                         ? area.cut_top(ui::compact() ? 88 : 132, ui::kGap)
                         : area.cut_left(ui::compact() ? 160 : 250, ui::compact() ? ui::kGap : 20);
  show_daily_card(daily, progress_, calendar_.today());
  show_grade_tabs(area, grade_, progress_);
  const std::string note =
      grade_ == kLessonGrade
          ? tr("Each lesson teaches one idea.")
          : tr("Each has one solution. Its grade comes from which bots fail it.");
  const TextStyle style{
      .size = ui::compact() ? kSmallText : kBodyText, .align = Align::Centre, .outlined = true};
  ui::label(area.cut_bottom(draw::text_height(note, area.w, style) + 2, 4), note, style);
  show_puzzle_tiles(area, grade_, progress_);
}

}  // namespace molehold
