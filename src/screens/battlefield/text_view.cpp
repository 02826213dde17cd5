#include "screens/battlefield/text_view.hpp"

#include "i18n/tr.hpp"
#include "ui/widgets.hpp"
#include "views/field/chips.hpp"

namespace molehold::field {
namespace {

using namespace palette;

struct Page {
  Rect panel;
  Rect grid;
  Rect list;
};

Page page_of(const Board& board) {
  const Rect safe = ui::safe_area();
  Page page{.panel = {safe.x, board.horizon(), safe.w, board.wall.bottom() - board.horizon() - 2}};
  page.list = page.panel.inset(10);
  page.grid = board.upright ? page.list.cut_top(kLanes * (ui::kTarget + 4), ui::kGap)
                            : page.list.cut_left(page.list.w * 0.5F, 16);
  return page;
}

// The typeface is proportional, so each character gets a cell.
void draw_row(Rect box, std::string_view row, LaneDanger danger, bool previewed) {
  draw::fill(box, previewed ? kDusk : kInk, 8);
  const Rect sign = box.cut_right(lesser(box.h, 60));
  if (danger.now > 0) draw_chip(sign.centre(), {.words = minus(danger.now), .fill = kDanger});
  box.cut_left(ui::kGap);
  const int cells = static_cast<int>(row.size());
  for (int i = 0; i < cells; ++i) {
    const std::string_view letter = row.substr(static_cast<std::size_t>(i), 1);
    const Rect cell = box.column(i, cells);
    draw::text(cell.middle(cell.w, cell.w * 1.3F), verbatim(letter),
               {.size = lesser(box.w > 400 ? kHeadingText : kLargeText, cell.w * 1.3F),
                .color = letter == "@" ? kGold : kCream,
                .align = Align::Centre,
                .bold = true});
  }
}

void draw_list(Rect box, const Lines& lines, std::size_t warnings) {
  TextStyle style{.size = ui::compact() ? kSmallText : kBodyText};
  const float width = box.w - ui::Scroll::kBarWidth;
  float height = 0;
  for (const std::string& line : lines) height += draw::text_height(line, width, style) + 3;
  const ui::Scroll scroll("creatures", box, height);
  Rect rest = scroll.content();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    style.color = i == 0 ? kGold : i <= warnings ? kRose : kCream;
    draw::text(rest.cut_top(draw::text_height(lines[i], width, style) + 3), lines[i], style);
  }
}

}  // namespace

Rect text_view_row(const Board& board, int lane) {
  return page_of(board).grid.row(lane, kLanes, 4);
}

Rect draw_text_grid(const Board& board, const FieldSummary& summary, const MovePicker& picker) {
  const Page page = page_of(board);
  ui::panel(page.panel);

  const std::optional<int> previewed = picker.previewed_lane();
  for (int lane = 0; lane < kLanes; ++lane) {
    const auto index = static_cast<std::size_t>(lane);
    draw_row(text_view_row(board, lane), summary.grid[index], summary.dangers.lane(lane),
             previewed == lane);
  }
  return page.list;
}

void draw_text_list(Rect box, const FieldSummary& summary, const MovePicker& picker,
                    const std::string& note) {
  const std::optional<int> previewed = picker.previewed_lane();
  Lines lines{previewed ? picker.option(*previewed).words : summary.round};
  if (!note.empty()) lines[0] = joined({note, lines[0]}, "\n");
  lines.insert(lines.end(), summary.threats.begin(), summary.threats.end());
  lines.insert(lines.end(), summary.creatures.begin(), summary.creatures.end());
  draw_list(box, lines, summary.threats.size());
}

}  // namespace molehold::field
