#include "screens/choice/event_view.hpp"

#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "screens/choice/choice.hpp"
#include "text/format.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

// ---- The choices

float bargain_padding() { return ui::compact() ? 9 : 18; }
float bargain_arrow() { return ui::compact() ? 26 : 40; }
float result_icon() { return ui::compact() ? 20 : 28; }
float result_indent() { return result_icon() * 1.3F; }

TextStyle bargain_title(Color color = kGold) {
  return {.size = ui::compact() ? 18 : 25.F, .color = color, .bold = true};
}
TextStyle result_text(Color color) {
  return {.size = ui::compact() ? kSmallText : 18, .color = color};
}

float result_height(const CardNote& note, float width) {
  const float words = draw::text_height(note.words, width - result_indent(), result_text(kInk));
  return greater(words + 1, result_icon()) + (ui::compact() ? 2 : 6);
}

float bargain_title_height(const Card& card, float width) {
  return draw::text_height(card.self.title, width, bargain_title()) + (ui::compact() ? 2 : 6);
}

float words_width(float card_width) {
  return card_width - 2.5F * bargain_padding() - bargain_arrow();
}

float bargain_height(const Card& card, float width) {
  float height = 2 * bargain_padding() + bargain_title_height(card, words_width(width));
  for (const CardNote& note : card.notes) height += result_height(note, words_width(width));
  return height;
}

// With a margin all round, for the ring of the focus.
float bargains_height(const Deck& deck, float room) {
  float height = 6 - gap();
  for (const Card& card : deck.cards) {
    height += bargain_height(card, room - ui::Scroll::kBarWidth) + gap();
  }
  return height;
}

void draw_result(Rect line, const CardNote& note) {
  const Rect icon = line.cut_left(result_icon(), result_indent() - result_icon());
  if (draw::is_icon(note.icon)) {
    emblem(icon, note.icon, note.color);
  } else {
    draw::art(note.icon, icon);
  }
  draw::text(line, note.words, result_text(note.color));
}

void show_bargain(Rect box, const Card& card, int index, bool preferred) {
  const bool is_open = card.obstacle.empty();
  const ui::Control state =
      ui::card(concat("option-", index), card.self.text, box, on<&Chooser::take>(index),
               {.enabled = is_open, .hint = card.obstacle, .preferred = preferred, .spends = true});
  Rect inside = box.inset(bargain_padding());
  const Rect arrow = inside.cut_right(bargain_arrow(), bargain_padding() / 2);
  emblem(arrow.moved(4 * state.glow, 0), "icons/right", kGold, is_open);
  draw::text(inside.cut_top(bargain_title_height(card, inside.w)), card.self.title,
             bargain_title(is_open ? kGold : kMist));
  for (const CardNote& note : card.notes) {
    draw_result(inside.cut_top(result_height(note, inside.w)), note);
  }
}

void show_bargains(Rect area, const Deck& deck, float age) {
  const float height = bargains_height(deck, area.w);
  area = area.middle(area.w, height);
  if (height <= area.h) area.w += ui::Scroll::kBarWidth;
  const ui::Scroll scroll("options", area, height);
  Rect rest = scroll.content().inset(0, 3);
  int index = 0;
  bool is_first_open = true;
  for (const Card& card : deck.cards) {
    const Rect box = rest.cut_top(bargain_height(card, rest.w), gap());
    const draw::Group deal(entrance(box, age, index + 2));
    show_bargain(box, card, index++, is_first_open && card.obstacle.empty());
    is_first_open = is_first_open && !card.obstacle.empty();
  }
}

// ---- The scene

float scene_padding() { return ui::compact() ? 10 : 24; }

TextStyle scene_text(Align align) { return {.size = ui::compact() ? 15 : 21.F, .align = align}; }

void draw_event_picture(Rect box, const Encounter& event) {
  const float side = lesser(box.w, box.h);
  box = box.middle(side, side);
  draw::glow(box.inset(-side * 0.16F), kGold.faded(0.3F));
  ui::moving([&event, box] {
    draw::art(concat("events/", event.trait.key),
              box.moved(0, box.w * 0.012F * ease::wave(ui::ambient_time(), 4)));
  });
}

// All but the picture, which stands above the words. A small window has the title in its top bar.
float scene_height(const Encounter& event, float width) {
  const float words =
      draw::text_height(text_of(event), width - 2 * scene_padding(), scene_text(Align::Centre));
  return words + 2 + 2.5F * scene_padding() + (ui::compact() ? 0 : 48);
}

constexpr float kLeastPicture = 96;

void show_scene(Rect box, const Encounter& event, const Deck& deck, float age) {
  const draw::Group deal(entrance(box, age));
  ui::panel(box);
  Rect inside = box.inset(scene_padding());
  const float picture = box.h - scene_height(event, box.w);
  const bool is_beside = ui::upright() && picture < kLeastPicture;
  draw_event_picture(is_beside ? inside.cut_left(kLeastPicture, scene_padding())
                               : inside.cut_top(greater(picture, 0), scene_padding() / 2),
                     event);
  if (!ui::compact()) ui::heading(inside.cut_top(48), deck.title);
  ui::label(inside, text_of(event), scene_text(is_beside ? Align::Start : Align::Centre));
  if (deck.is_new) new_badge(box.at(0, 0) + Vec{14, 1}, Align::Start);
}

}  // namespace

void show_event(Rect area, const Encounter& event, const Deck& deck, float age) {
  constexpr float kLargestPicture = 320;
  area = area.middle(ui::upright() ? 640 : 1080, area.h);
  area.cut_top(ui::compact() ? 6 : 12);
  Rect scene;
  if (ui::upright()) {
    // The choices come first, and the picture has what they leave.
    const float choices = bargains_height(deck, area.w) + gap();
    const float least = kLeastPicture + 2 * scene_padding() + (ui::compact() ? 0 : 80);
    const float most = scene_height(event, area.w) + lesser(kLargestPicture, area.w * 0.6F);
    const float height = limit(area.h - choices, least, most);
    area = area.middle(area.w, height + choices);
    scene = area.cut_top(height, gap());
  } else {
    scene = area.cut_left(area.w * 0.4F, 1.5F * gap());
    scene = scene.middle(scene.w, scene_height(event, scene.w) + kLargestPicture);
  }
  show_scene(scene, event, deck, age);
  show_bargains(area, deck, age);
}

}  // namespace molehold
