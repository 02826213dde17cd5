#include <array>

#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "screens/links.hpp"
#include "screens/wins/wins.hpp"
#include "text/format.hpp"
#include "text/names.hpp"
#include "views/records/emblems.hpp"
#include "views/records/heirlooms.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr float kWinGap = 3;

// A star for each step of difficulty.
void draw_stamp(Rect box, Difficulty difficulty) {
  constexpr KeyedArray<Difficulty, Color> kMetals{{kLeaf, kSky, kGold}};
  constexpr KeyedArray<Difficulty, std::string_view> kStars{{"★", "★★", "★\n★★"}};
  draw::fill(box.inset(4), kMetals[difficulty], 7);
  draw::text(box.inset(2), verbatim(kStars[difficulty]),
             {.size = box.h > 50 ? 19 : kSmallText, .color = kInk, .align = Align::Centre});
}

void win_cell(Rect box, ClassId hero_class, int row, const Progress& progress,
              const Catalog& catalog) {
  const HeirloomId heirloom = Wins::heirloom_in(row);
  const std::optional<Difficulty> best = best_win(progress, {hero_class, heirloom}, catalog);
  const std::string hero = name_of(catalog[hero_class]);
  const std::string label = join_sentences(
      {heirloom ? tr("{class} with {heirloom}.",
                     {{"class", hero}, {"heirloom", name_of(catalog[heirloom])}})
                : tr("{class} with no heirloom.", {{"class", hero}}),
       best ? tr("Won on {difficulty}.", {{"difficulty", name_of(*best)}}) : tr("Not won yet.")});
  const ui::Control state = ui::card(
      concat("pair-", catalog.key(hero_class), "-", heirloom ? catalog.key(heirloom) : "none"),
      label, box, on<&Wins::play>(hero_class, row),
      {.hint = heirloom ? join_sentences({label, text_of(catalog[heirloom])}) : label,
       .preferred = row == 0 && hero_class.index == 0,
       .radius = 10});
  if (best) return draw_stamp(box, *best);
  draw::art("icons/play", box.middle(16, 16), {.tint = mix(kDusk, kGold, state.glow)});
}

// How a block of rows is laid out. Without room for the names, they stand over the cells.
struct WinGrid {
  int classes = 0;
  float cell = 0;
  float name_line = 0;

  [[nodiscard]] float row_height() const { return name_line + cell + kWinGap; }
  Rect cut_cells(Rect& row) const {
    return row.cut_right(to_float(classes) * (cell + kWinGap) - kWinGap, 4);
  }
};

void win_row(Rect box, const WinGrid& grid, int row, const Progress& progress,
             const Catalog& catalog) {
  const Description heirloom = heirloom_description(Wins::heirloom_in(row), catalog);
  Rect name = box.cut_top(grid.name_line);
  box.h = grid.cell;
  const Rect cells = grid.cut_cells(box);
  const float side = lesser(box.w, grid.cell - 6);
  emblem(box.cut_left(side, 10), heirloom.art, heirloom.color);
  if (grid.name_line == 0) name = box;
  draw::text(name, heirloom.title,
             {.size = ui::compact() ? 15 : 19.F, .color = heirloom.color, .bold = true});
  for (int i = 0; i < grid.classes; ++i) {
    win_cell(cells.column(i, grid.classes, kWinGap), ClassId{i}, row, progress, catalog);
  }
}

void class_heads(Rect box, const WinGrid& grid, const Catalog& catalog) {
  const Rect cells = grid.cut_cells(box);
  for (int i = 0; i < grid.classes; ++i) {
    const Rect cell = cells.column(i, grid.classes, kWinGap);
    draw::art(concat("heroes/", catalog.key(ClassId{i})), cell);
    ui::tooltip(cell, name_of(catalog[ClassId{i}]));
  }
}

void win_grid(Rect area, const Progress& progress, const Catalog& catalog) {
  const int blocks = area.w >= 1100 ? 2 : 1;
  const int rows = 1 + catalog.heirlooms.size();
  const int rows_in_block = (rows + blocks - 1) / blocks;
  const WinGrid grid{.classes = catalog.classes.size(),
                     .cell = ui::compact() ? ui::kTarget : 56,
                     .name_line = area.w < 480 ? 24.F : 0};
  const auto block = [&](Rect box, int index) { return box.column(index, blocks, 40); };

  Rect heads = area.cut_top(grid.cell, kWinGap);
  heads.w -= ui::Scroll::kBarWidth;
  for (int i = 0; i < blocks; ++i) class_heads(block(heads, i), grid, catalog);
  const ui::Scroll scroll("wins", area, to_float(rows_in_block) * grid.row_height());
  for (int row = 0; row < rows; ++row) {
    const Rect box = block(scroll.content(), row / rows_in_block);
    win_row(box.moved(0, to_float(row % rows_in_block) * grid.row_height()), grid, row, progress,
            catalog);
  }
}

std::string wins_title(const Progress& progress, const Catalog& catalog) {
  const int classes = catalog.classes.size();
  const int cells = classes * (1 + catalog.heirlooms.size());
  int won = 0;
  for (int i = 0; i < cells; ++i) {
    if (best_win(progress, {ClassId{i % classes}, Wins::heirloom_in(i / classes)}, catalog)) ++won;
  }
  return tr("Wins: {won} of {total}", {{"won", won}, {"total", cells}});
}

}  // namespace

void Wins::view() const {
  ui::backdrop("scenes/camp", 0.4F);
  Rect area = ui::safe_area().middle(1240, ui::upright() ? 1100 : 690);
  ui::header(area, wins_title(progress_, catalog_), kGoBack);

  // The difficulties are also the key to the stamps.
  Rect foot = area.cut_bottom(button_height() + (ui::upright() ? 26 : 0), ui::kGap).middle(900, 99);
  ui::label(ui::upright() ? foot.cut_top(26) : foot.cut_left(foot.w * 0.34F, ui::kGap),
            tr("Press a square to play it on:"),
            {.size = ui::compact() ? 15 : 19.F, .align = Align::Centre, .outlined = true});
  const std::array levels{tr("★ Easy"), tr("★★ Normal"), tr("★★★ Hard")};
  ui::tabs("level", foot, levels, static_cast<int>(next_game_.difficulty),
           on<&Wins::set_difficulty>());

  ui::panel(area);
  win_grid(area.inset(ui::compact() ? 9 : 22), progress_, catalog_);
}

}  // namespace molehold
