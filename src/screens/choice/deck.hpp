#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/run/choices.hpp"
#include "save/formats/profile.hpp"
#include "text/families.hpp"
#include "views/records/description.hpp"

// What the choice screen shows. A new kind of choice is one more function that deals a deck, and
// its line in `deck_of`. Only regions and events draw their cards themselves.
namespace molehold {

// A line under a card's text, after a small icon.
struct CardNote {
  std::string_view icon;
  Color color;
  std::string words;
};

struct Card {
  Description self;  // its emblem, colour, name, tag and text
  std::string_view tag_icon{};
  std::string figure{};  // who stands beside the emblem, if anyone
  std::string price{};   // what it costs to hold, as a sentence
  std::vector<CardNote> notes{};
  std::string obstacle{};  // why it cannot be taken, if it cannot
  Partners partners{};
  Descriptions details{};  // one press away
  bool is_new = false;
  bool is_rare = false;
};

struct Deck {
  std::string title;
  std::string line{};          // above the cards
  std::string_view speaker{};  // the figure who says it
  std::vector<Card> cards{};   // one for each option, in order
  bool is_new = false;         // of an event
};

// For the first choice that is owed. It tries the options out, so keep it until the run changes.
Deck deck_of(const Run& run, const Progress& progress, const Catalog& catalog);

Deck relic_deck(const Run& run, const Progress& progress, const Catalog& catalog);
Deck event_deck(const Run& run, const Progress& progress, const Catalog& catalog);
// Of subclasses or abilities.
Deck training_deck(const Run& run, const Progress& progress, const Catalog& catalog);

}  // namespace molehold
