#include <vector>

#include "i18n/tr.hpp"
#include "screens/choice/card_view.hpp"
#include "screens/choice/choice.hpp"
#include "screens/choice/event_view.hpp"
#include "screens/choice/region_choice.hpp"
#include "screens/run/top_bar.hpp"
#include "ui/kept.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

constexpr float kBadgeRoom = 12;  // above each card
constexpr float kNarrowestCard = 190;

// How the cards lie: side by side or one under another, and how large their pictures are.
struct Spread {
  int columns = 1;
  float crest = 0;
  float width = 0;  // of all
  std::vector<float> heights{};

  [[nodiscard]] float height() const {
    float sum = 4;
    for (const float each : heights) sum += kBadgeRoom + each;
    return sum;
  }
};

Spread spread_of(const std::vector<Card>& cards, float room, int columns, float crest) {
  Spread spread{columns, crest, lesser(room, columns == 1 ? 640 : 380 * to_float(columns))};
  const float width = Rect{0, 0, spread.width, 0}.column(0, columns, gap()).w;
  for (const Card& card : cards) {
    if (columns == 1 || spread.heights.empty()) spread.heights.push_back(0);
    spread.heights.back() = greater(spread.heights.back(), height_of(card, width, crest));
  }
  return spread;
}

// With the largest pictures that the area has room for.
Spread best_spread(const std::vector<Card>& cards, Rect area) {
  const float room = area.w - ui::Scroll::kBarWidth;
  const int columns = ui::upright() ? 1 : static_cast<int>(cards.size());
  for (const float crest : {230.F, 170.F, 120.F, 90.F, 64.F}) {
    const Spread spread = spread_of(cards, room, columns, crest);
    const float width = spread.width / to_float(columns);
    if (spread.height() <= area.h && width >= greater(kNarrowestCard, crest * 1.6F)) return spread;
  }
  return spread_of(cards, room, 1, 0);
}

void show_cards(Rect area, const std::vector<Card>& cards, float age) {
  const Spread spread = best_spread(cards, area);
  const Rect box = area.middle(spread.width + ui::Scroll::kBarWidth, spread.height());
  const ui::Scroll scroll("options", box.moved(ui::Scroll::kBarWidth / 2, 0), spread.height());
  Rect content = scroll.content();
  int index = 0;
  for (const float height : spread.heights) {
    content.cut_top(kBadgeRoom);
    const Rect row = content.cut_top(height);
    for (int column = 0; column < spread.columns; ++column, ++index) {
      const Rect place = row.column(column, spread.columns, gap());
      ui::keep_clear(place);
      const draw::Group deal(entrance(place, age, index));
      show_card(place, cards[index], index, spread.crest);
    }
  }
}

void show_deck_line(Rect& area, const Deck& deck) {
  const TextStyle style{.size = ui::compact() ? kSmallText : 20, .color = palette::kInk};
  const float side = ui::shape() == ui::Shape::Strip ? 36 : ui::compact() ? 56 : 96;
  Rect box = area.cut_top(side).middle(side + 44 + draw::text_width(deck.line, style), side);
  ui::moving([&deck, place = box.cut_left(side, 8)] {
    draw::figure(deck.speaker, place, {.time = ui::ambient_time()}, {.flip = true});
  });
  box = box.middle(box.w, draw::text_height(deck.line, box.w - 28, style) + side / 4);
  ui::keep_clear(box.inset(-3), 5);
  draw::fill(box.inset(-3), palette::kInk, 17);
  draw::fill(box, palette::kCream, 14);
  ui::label(box.inset(14, 0), deck.line, style);
}

void show_card_details(const Descriptions& details) {
  const ui::Kept kept("details");
  if (kept.is_shown()) return;
  const float width = lesser(560, ui::safe_area().w - 48);
  const float words = height_of(details, width - ui::Scroll::kBarWidth);
  Rect inside = ui::dialog("details", "", width, words + button_height() + gap() + 2);
  ui::button("close", tr("Close"), inside.cut_bottom(button_height(), gap()).middle(240, 60),
             on<&Chooser::close_details>(), {.hotkey = Hotkey::Back, .preferred = true});
  scroll_descriptions("details", inside, details);
}

}  // namespace

void Chooser::view() const {
  ui::allow_keeping(0);
  const ui::Kept kept("choice");
  if (kept.is_shown()) return;
  ui::name_screen(deck_.title);
  ui::backdrop("scenes/camp", 0.3F);
  ui::fireflies(ui::window(), 16);
  Rect area = ui::safe_area();
  const ChoiceKind kind = pending_choice(run(), catalog()).kind;
  // Where there is room, an event's title stands under its picture.
  const bool has_own_title = kind == ChoiceKind::Encounter && !ui::compact();
  show_top_bar(*this, area, has_own_title ? tr("An event") : deck_.title);
  if (!deck_.line.empty()) {
    show_deck_line(area, deck_);
  } else if (ui::shape() == ui::Shape::Phone) {
    const Rect heading = area.cut_top(30);
    ui::keep_clear(heading, 0.5F);
    ui::heading(heading, deck_.title);
  }
  if (kind == ChoiceKind::Region) {
    show_region_choice(*this, area, age_);
  } else if (kind == ChoiceKind::Encounter) {
    show_event(area, catalog()[run().encounter], deck_, age_);
  } else if (!deck_.cards.empty()) {
    show_cards(area, deck_.cards, age_);
  }
  if (studied_) show_card_details(deck_.cards[*studied_].details);
  show_pause_menu(*this, codex_entry());
}

}  // namespace molehold
