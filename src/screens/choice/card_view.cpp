#include "screens/choice/card_view.hpp"

#include "i18n/tr.hpp"
#include "screens/choice/card_picture.hpp"
#include "screens/choice/choice.hpp"
#include "text/format.hpp"
#include "ui/kept.hpp"
#include "views/records/emblems.hpp"
#include "views/records/partners.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr float kNoteIcon = 22;

// The heights of a card's parts, from the top down. Each includes the space above it.
struct CardParts {
  float head = 0;
  float text = 0;
  float price = 0;
  float notes = 0;
  float partners = 0;
  float buttons = 0;  // 0 where the one button stands beside the name
};

float card_padding() { return ui::compact() ? 11 : 20; }
float part_gap() { return ui::compact() ? 4 : 12; }
float name_height() { return ui::compact() ? 25 : 36; }
float tag_height(const Card& card) { return card.self.tag.empty() ? 0 : ui::compact() ? 19 : 24; }

TextStyle card_text(float crest) {
  return {.size = ui::compact() ? 15 : 19.F,
          .align = crest > 0 ? Align::Centre : Align::Start,
          .vertical = Align::End};
}
TextStyle note_text(Color color) {
  return {.size = ui::compact() ? kSmallText : 16, .color = color, .bold = true};
}

// TRANSLATORS: Stands before the drawback of a rare relic.
std::string price_word() { return tr_in("relic", "Price"); }
float price_indent() { return draw::text_width(price_word(), note_text(kInk)) + 28; }

float note_height(const CardNote& note, float width) {
  return draw::text_height(note.words, width - kNoteIcon, note_text(note.color)) + 3;
}

CardParts parts_of(const Card& card, float width, float crest) {
  const auto spaced = [](float height) { return height > 0 ? height + part_gap() : 0; };
  CardParts parts;
  const float names = name_height() + tag_height(card);
  parts.head =
      crest > 0 ? crest + names : greater(card.figure.empty() ? button_height() : 58, names);
  parts.text = spaced(draw::text_height(card.self.text, width, card_text(crest)) + 1);
  if (!card.price.empty()) {
    parts.price =
        spaced(draw::text_height(card.price, width - price_indent() - 4, note_text(kRose)) + 12);
  }
  for (const CardNote& note : card.notes) parts.notes += note_height(note, width);
  parts.notes = spaced(parts.notes);
  parts.partners = spaced(height_of(card.partners, width));
  if (crest > 0 || !card.details.empty()) parts.buttons = spaced(button_height() + part_gap() / 2);
  return parts;
}

void draw_card_frame(Rect box, const Card& card) {
  if (card.is_rare) draw::fill(box.inset(-4), kGold.faded(0.4F), 22);
  ui::panel(box);
  draw::fill(box.inset(3), card.self.color.faded(0.09F), 15);
  draw::outline(box.inset(3), card.is_rare ? kGold : card.self.color.faded(0.7F), 15,
                card.is_rare ? 4 : 2);
}

void draw_card_badges(Rect box, const Card& card) {
  Vec next = box.at(0, 0) + Vec{14, 1};
  // TRANSLATORS: Said of a relic.
  if (card.is_rare) next.x += ui::badge(next, tr("★ Rare"), kGold, Align::Start).w + 4;
  if (card.is_new) new_badge(next, Align::Start);
}

void draw_card_names(Rect box, const Card& card, Align align) {
  const Description& self = card.self;
  box = box.middle(box.w, name_height() + tag_height(card));
  draw::text(
      box.cut_top(name_height()), self.title,
      {.size = ui::compact() ? 19 : 28.F, .color = self.color, .align = align, .bold = true});
  if (self.tag.empty()) return;
  const TextStyle style{.size = ui::compact() ? kSmallText : 16, .color = kMist};
  if (align == Align::Centre) {
    box = box.middle(box.h + 4 + draw::text_width(self.tag, style), box.h);
  }
  draw::art(card.tag_icon, box.cut_left(box.h - 2, 4), {.tint = self.color});
  draw::text(box, self.tag, style);
}

void draw_card_price(Rect box, const std::string& price) {
  if (price.empty()) return;
  box.cut_top(part_gap());
  draw::fill(box, mix(kInk, kBlood, 0.22F), 10);
  ui::badge(box.at(0, 0.5F) + Vec{4, 0}, price_word(), kRose, Align::Start);
  box.cut_left(price_indent());
  box.cut_right(3);
  draw::text(box, price, note_text(kRose));
}

void draw_card_notes(Rect box, const std::vector<CardNote>& notes) {
  box.cut_top(part_gap());
  for (const CardNote& note : notes) {
    Rect line = box.cut_top(note_height(note, box.w));
    draw::art(note.icon, line.cut_left(kNoteIcon - 5, 5), {.tint = note.color});
    draw::text(line, note.words, note_text(note.color));
  }
}

std::string spoken_card(const Card& card) {
  Lines sentences{card.self.text, card.price};
  for (const CardNote& note : card.notes) sentences.push_back(note.words);
  if (card.is_rare) sentences.push_back(tr("It is rare."));
  if (card.is_new) sentences.push_back(tr("New to you."));
  return tr("{name}. {text}", {{"name", comma_listed({card.self.title, card.self.tag})},
                               {"text", join_sentences(sentences)}});
}

// Returns how far the card is pointed at.
float show_card_buttons(Rect box, const Card& card, int index) {
  const std::string more = tr("Details");
  const Rect details =
      card.details.empty()
          ? Rect{}
          : box.cut_right(greater(box.w * 0.42F, ui::button_width(more) - 6), ui::kGap);
  // TRANSLATORS: {name} is a subclass, an ability or a relic.
  const std::string whole = tr("Take {name}", {{"name", card.self.title}});
  const bool is_short = box.w < 260;
  const std::string label =
      draw::first_to_fit(is_short ? 0 : box.w - 50, {whole, tr_in("choice", "Take")});
  const ui::Control state =
      ui::button(concat("option-", index), label, box, on<&Chooser::take>(index),
                 {.tone = ui::Tone::Primary,
                  .hint = is_short ? std::string_view(whole) : "",
                  .preferred = index == 0,
                  .spends = true});
  if (!card.details.empty()) {
    ui::button(concat("details-", index), more, details, on<&Chooser::study>(index));
  }
  return state.glow;
}

}  // namespace

float height_of(const Card& card, float width, float crest) {
  const CardParts parts = parts_of(card, width - 2 * card_padding(), crest);
  return parts.head + parts.text + parts.price + parts.notes + parts.partners + parts.buttons +
         2 * card_padding();
}

void show_card(Rect box, const Card& card, int index, float crest) {
  draw_card_frame(box, card);
  ui::describe(spoken_card(card));
  Rect inside = box.inset(card_padding());
  const CardParts parts = parts_of(card, inside.w, crest);
  Rect head = inside.cut_top(parts.head);
  const Rect buttons = parts.buttons > 0 ? inside.cut_bottom(button_height())
                                         : head.cut_right(limit(head.w - 330, 68, 250), 4);
  const float glow = show_card_buttons(buttons.middle(buttons.w, button_height()), card, index);

  const float beside = card.figure.empty() ? head.h : head.h * 1.6F;
  const Rect picture = crest > 0 ? head.cut_top(crest) : head.cut_left(beside, 8);
  ui::moving([picture, &card, glow] { draw_card_picture(picture, card, glow); });
  Rect words = inside.cut_top(parts.text + parts.price + parts.notes, part_gap());
  if (const ui::Kept kept("card", stamp_of(box)); !kept.is_shown()) {
    draw_card_names(head, card, crest > 0 ? Align::Centre : Align::Start);
    draw::text(words.cut_top(parts.text), card.self.text, card_text(crest));
    draw_card_price(words.cut_top(parts.price), card.price);
    draw_card_notes(words, card.notes);
  }
  show_partners(inside, card.partners);
  draw_card_badges(box, card);
}

}  // namespace molehold
