#include "screens/battlefield/log_view.hpp"

#include <algorithm>

#include "i18n/tr.hpp"
#include "screens/battlefield/battlefield.hpp"
#include "ui/widgets.hpp"
#include "views/hud/layout.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr float kLineHeight = 18;

Color color_of(EventKind kind) {
  switch (kind) {
    case EventKind::HeroMoved:
    case EventKind::LevelGained:
    case EventKind::WaveBegan: return kGold;
    case EventKind::HeroHurt:
    case EventKind::HeroFell:
    case EventKind::Aimed: return kRose;
    case EventKind::HeroHealed:
    case EventKind::HeroDodged:
    case EventKind::HeroEvaded: return kLeaf;
    default: return kCream;
  }
}

}  // namespace

bool is_routine(EventKind kind) {
  return kind == EventKind::Stepped || kind == EventKind::Arrived || kind == EventKind::Aimed ||
         kind == EventKind::HeroMoved;
}

void show_latest_lines(const CombatLog& log, Rect box) {
  const std::vector<LogLine>& lines = log.lines();
  if (is_empty(box)) return;
  if (box.h >= ui::kTarget) {
    ui::card("log", tr("Combat log"), box, on<&Battlefield::set_log_open>(true));
    box = box.inset(12, box.h > 100 ? 12 : 4);
  }
  const bool brief = box.h < 4 * kLineHeight;
  const float whole_height = box.h;
  for (std::size_t i = lines.size(); i-- > 0 && box.h >= kLineHeight;) {
    const LogLine& line = lines[i];
    const TextStyle style{.size = kSmallText, .color = log.is_new(i) ? color_of(line.kind) : kMist};
    if (line.is_in_long_chain || (brief && is_routine(line.kind))) continue;
    // A line shows whole, or is left to the full log.
    const bool fits_one_row = draw::least_width(line.text) <= box.w;
    const float height =
        brief && fits_one_row ? kLineHeight : draw::text_height(line.text, box.w, style) + 1;
    if (height > whole_height) continue;
    if (height > box.h) break;
    const Rect row = box.cut_bottom(height);
    draw::text(row, line.text, style);
    ui::tooltip(row, line.arithmetic);
  }
}

void show_log_dialog(const CombatLog& log) {
  if (!log.is_open()) return;
  const ui::Kept kept("full log");
  if (kept.is_shown()) return;
  Rect inside = ui::dialog("log", tr("Combat log"), 460, 440);
  Rect buttons = inside.cut_bottom(ui::kTarget, ui::kGap);
  if (std::ranges::any_of(log.lines(), &LogLine::is_in_long_chain)) {
    ui::button("unfold", tr("Every hit"), buttons.cut_left(buttons.w / 2, ui::kGap),
               on<&Battlefield::set_log_unfolded>(!log.is_unfolded()),
               {.selected = log.is_unfolded()});
  }
  ui::button("close", tr("Close"), buttons, on<&Battlefield::set_log_open>(false),
             {.hotkey = Hotkey::Back, .preferred = true});
  std::vector<LogLine> lines(log.lines().rbegin(), log.lines().rend());
  if (!log.is_unfolded())
    std::erase_if(lines, [](const LogLine& line) { return line.is_in_long_chain; });
  scroll_log_lines("log-lines", inside, lines);
}

void scroll_log_lines(std::string_view id, Rect box, std::span<const LogLine> lines) {
  const float width = box.w - ui::Scroll::kBarWidth;
  constexpr float kIndent = 24;
  constexpr TextStyle kStyle{.size = 15};
  const auto height_of_sum = [&](const LogLine& line) {
    return line.arithmetic.empty() ? 0
                                   : draw::text_height(line.arithmetic, width - kIndent, kStyle);
  };
  const auto height_of = [&](const LogLine& line) {
    return draw::text_height(line.text, width, kStyle) + height_of_sum(line) + 3;
  };
  float height = 0;
  for (const LogLine& line : lines) height += height_of(line);

  const ui::Scroll scroll(id, box, height);
  Rect rest = scroll.content();
  for (const LogLine& line : lines) {
    Rect row = rest.cut_top(height_of(line));
    if (!scroll.shows(row)) continue;
    Rect sum = row.cut_bottom(height_of_sum(line));
    sum.cut_left(kIndent);
    const TextStyle style{.size = kStyle.size, .color = color_of(line.kind)};
    ui::label(row, line.text, style);
    if (!line.arithmetic.empty())
      ui::label(sum, line.arithmetic, {.size = style.size, .color = kMist});
  }
}

}  // namespace molehold::field
