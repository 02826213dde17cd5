#include "screens/choice/deck.hpp"

#include "i18n/tr.hpp"

namespace molehold {
namespace {

// Each option's own name and text.
Deck plain_deck(const Choice& choice) {
  Deck deck{tr("Choose your way")};
  for (const Trait* option : choice.options) {
    deck.cards.push_back({description_of(*option, palette::kGold)});
  }
  return deck;
}

}  // namespace

Deck deck_of(const Run& run, const Progress& progress, const Catalog& catalog) {
  const Choice choice = pending_choice(run, catalog);
  switch (choice.kind) {
    case ChoiceKind::None: break;
    case ChoiceKind::Subclass:
    case ChoiceKind::Ability: return training_deck(run, progress, catalog);
    case ChoiceKind::Relic: return relic_deck(run, progress, catalog);
    case ChoiceKind::Region: return plain_deck(choice);
    case ChoiceKind::Encounter: return event_deck(run, progress, catalog);
  }
  return {};
}

}  // namespace molehold
