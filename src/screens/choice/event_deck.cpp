#include "i18n/tr.hpp"
#include "save/formats/met.hpp"
#include "screens/choice/deck.hpp"
#include "text/encounter.hpp"

namespace molehold {

// A card's text is all that it says, in one.
Deck event_deck(const Run& run, const Progress& progress, const Catalog& catalog) {
  const Encounter& event = catalog[run.encounter];
  Deck deck{.title = name_of(event), .is_new = is_new(progress, event)};
  for (int i = 0; i < event.choices(); ++i) {
    Card card{.self = {.title = tr(event.bargains[static_cast<std::size_t>(i)].label),
                       .text = describe_bargain(run, i, catalog)},
              .obstacle = obstacle_to(run, i, catalog)};
    const bool is_open = card.obstacle.empty();
    if (!is_open) card.notes.push_back({"icons/padlock", palette::kRose, card.obstacle});
    for (const BargainResult& result : results_of(run, i, catalog)) {
      const Color color = result.loss ? palette::kRose : palette::kLeaf;
      card.notes.push_back({result.icon, is_open ? color : palette::kMist, result.words});
    }
    deck.cards.push_back(card);
  }
  return deck;
}

}  // namespace molehold
