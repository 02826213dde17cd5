#include "screens/battlefield/creature_card.hpp"

#include <cmath>

#include "text/field.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr float kCardPadding = 12;

struct Paragraph {
  std::string words;
  TextStyle style;
};

std::vector<Paragraph> card_paragraphs(const Battlefield& screen, const Creature& creature) {
  const Siege& siege = screen.field();
  const Catalog& catalog = screen.catalog();
  const Enemy& kind = catalog[creature.kind];
  std::vector<Paragraph> paragraphs;
  const auto add = [&](std::string words, Color color, float size = 15) {
    if (words.empty()) return;
    paragraphs.push_back(
        {std::move(words), {.size = size, .color = color, .bold = paragraphs.empty()}});
  };
  add(name_of(kind), kGold, 20);
  add(creature_numbers(siege, creature, catalog), kMist);
  add(creature_text(creature, catalog), kCream);
  for (const Status status : all_values<Status>()) {
    if (siege.battle.has(creature, status)) add(describe(status, catalog), kMist);
  }
  add(creature_intent(siege, creature, screen.summary().marks, catalog), kRose);
  if (const RoundPreview* preview = screen.preview()) {
    add(joined(arithmetic_for(creature.serial, preview->result), "\n"), kLeaf);
  }
  return paragraphs;
}

// In place of the log if it fits there, and otherwise over the field.
Rect place_card(const Layout& layout, Tile tile, float width, float height) {
  if (height <= layout.card.h) {
    draw::allow_covering(layout.card);
    return Rect(layout.card).cut_bottom(greater(height, layout.log.h));
  }
  draw::allow_covering(layout.floating);
  return ui::clearest_place(layout.floating,
                            Rect::around(layout.board.tile(tile).centre(), width, height));
}

float height_of(const Paragraph& paragraph, float card_width) {
  return draw::text_height(paragraph.words, card_width - 2 * kCardPadding - 4, paragraph.style) + 2;
}

float height_of(const std::vector<Paragraph>& paragraphs, float card_width) {
  float height = 2 * kCardPadding;
  for (const Paragraph& each : paragraphs) height += height_of(each, card_width);
  return height;
}

}  // namespace

Rect draw_creature_card(const Battlefield& screen, const Layout& layout, const Creature& creature) {
  const std::vector<Paragraph> paragraphs = card_paragraphs(screen, creature);
  // Where the field is low it widens, and what is still too much scrolls.
  const Rect room = layout.floating;
  float width = lesser(kCardWidth, room.w);
  while (width < room.w && height_of(paragraphs, width) > room.h)
    width = lesser(width + 60, room.w);
  const float height = height_of(paragraphs, width);

  const Rect box = place_card(layout, creature.tile, width, lesser(height, room.h));
  ui::keep_clear(box, kKeepWords);
  ui::panel(box);
  Rect inside = box.inset(kCardPadding + 2, kCardPadding);
  inside.w += ui::Scroll::kBarWidth;
  const ui::Scroll scroll("card", inside, std::floor(height - 2 * kCardPadding));
  Rect rest = scroll.content();
  for (const Paragraph& each : paragraphs) {
    draw::text(rest.cut_top(height_of(each, width)), each.words, each.style);
  }
  return box;
}

}  // namespace molehold::field
