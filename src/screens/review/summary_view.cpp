#include "screens/review/summary_view.hpp"

#include "i18n/tr.hpp"
#include "screens/review/graph.hpp"
#include "screens/review/review.hpp"
#include "screens/review/words.hpp"
#include "ui/widgets.hpp"

namespace molehold::review {
namespace {

void show_grade(Rect box, Grade grade, const RunReview& review) {
  ui::card(concat("grade-", key_of(grade)), count_of(grade, review), box,
           on<&Review::go_to_grade>(grade),
           {.enabled = review.count(grade) > 0, .hint = meaning_of(grade)});
  box = box.inset(12, 4);
  draw_mark(box.cut_left(22, 6).centre(), 9, grade);
  const TextStyle style{.color = colour_of(grade), .bold = true};
  draw::text(box.cut_right(44), number_text(review.count(grade)),
             {.align = Align::End, .bold = true});
  if (ui::compact()) {
    draw::text(box, name_of(grade), style);
    return;
  }
  draw::text(box.cut_left(100), name_of(grade), style);
  draw::text(box, meaning_of(grade), {.size = kSmallText});
}

}  // namespace

void draw_tally(Rect box, const RunReview& review) {
  int index = 0;
  for (const Grade grade : all_values<Grade>()) {
    Rect cell = box.column(index++, kCountOf<Grade>);
    ui::tooltip(cell, count_of(grade, review));
    draw_mark(cell.cut_left(22, 4).centre(), 9, grade);
    draw::text(cell, number_text(review.count(grade)), {.bold = true, .outlined = true});
  }
}

void show_summary_dialog(const RunReview& review, bool is_live) {
  const int columns = ui::shape() == ui::Shape::Strip ? 3 : 1;
  const int rows = (kCountOf<Grade> + 1) / columns;
  const float cards_height = to_float(rows) * (ui::kTarget + 4) - 4;
  const float width = lesser(580, ui::safe_area().w - 48);
  const std::string note = join_sentences({note_on_the_judge(), is_live ? note_on_live() : ""});
  const TextStyle style{.size = ui::compact() ? kSmallText : 16, .vertical = Align::Start};
  const float note_height = draw::text_height(note, width, style) + 1;

  Rect area =
      ui::dialog("summary", tr_in("of a run", "Review"), width, note_height + 12 + cards_height);
  const Rect cards = area.cut_bottom(cards_height, 12);
  ui::label(area, note, style);
  int index = 0;
  for (const Grade grade : all_values<Grade>()) {
    show_grade(cards.cell(index++, columns, rows, 4), grade, review);
  }
  ui::button("close", tr("Close"), cards.cell(index, columns, rows, 4),
             on<&Review::show_summary>(false), {.hotkey = Hotkey::Back, .preferred = true});
}

}  // namespace molehold::review
