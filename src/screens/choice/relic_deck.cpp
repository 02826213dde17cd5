#include "i18n/tr.hpp"
#include "save/formats/met.hpp"
#include "screens/choice/deck.hpp"
#include "text/consequences.hpp"
#include "views/records/families.hpp"

namespace molehold {
namespace {

Card relic_card(const Relic& relic, const Consequences& consequences) {
  const Pedigree& pedigree = relic.pedigree;
  const RelicText text = relic_text(relic);
  Card card{.self = description_of(relic), .price = text.price, .is_rare = pedigree.rare};
  card.self.text = text.gift;
  if (pedigree.role != Role::None) card.tag_icon = icon_of(pedigree.family);
  if (const Consequence* gain = first_of(consequences, true)) {
    card.notes.push_back({"icons/upgrade", palette::kLeaf, with_aside_unbroken(gain->words)});
  }
  if (const Consequence* loss = first_of(consequences, false); loss != nullptr && pedigree.rare) {
    card.notes.push_back({"icons/scales", palette::kRose, with_aside_unbroken(loss->words)});
  }
  return card;
}

}  // namespace

Deck relic_deck(const Run& run, const Progress& progress, const Catalog& catalog) {
  Deck deck{tr("Choose a relic")};
  if (is_first_gift(run, catalog)) {
    deck.title = tr("The Traveler's gift");
    // TRANSLATORS: The Traveler says this.
    deck.line = tr("Your first relic is free. Take one, then come and see my stall.");
    deck.speaker = "enemies/traveler";
  }
  const Appraiser appraiser(run, Tunnel::Shallow, catalog);
  for (int i = 0; i < run.relic_offer.size(); ++i) {
    const Relic& relic = catalog[run.relic_offer[i]];
    Card& card = deck.cards.emplace_back(relic_card(relic, appraiser.of_option(i)));
    card.partners = partners_of(relic, run.hero, catalog);
    card.is_new = is_new(progress, relic);
  }
  return deck;
}

}  // namespace molehold
