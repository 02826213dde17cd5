#include "core/hero/talents.hpp"
#include "i18n/tr.hpp"
#include "save/formats/met.hpp"
#include "screens/choice/deck.hpp"
#include "text/format.hpp"
#include "text/summaries.hpp"
#include "views/records/emblems.hpp"

namespace molehold {

// What each leads to is found by making the choice on a copy of the run.
Deck training_deck(const Run& run, const Progress& progress, const Catalog& catalog) {
  const Choice choice = pending_choice(run, catalog);
  const bool subclass = choice.kind == ChoiceKind::Subclass;
  Deck deck{subclass ? tr("Choose a subclass") : tr("Choose an ability")};
  for (int i = 0; i < choice.options.size(); ++i) {
    const Trait& option = *choice.options[i];
    Run after = run;
    choose(after, i, catalog);
    const Description whole = subclass ? description_of(option, kSubclassColor, tr("Subclass"))
                                       : description_of(catalog[after.hero.ability.id]);
    Card card{.self = {whole.art, whole.color, whole.title, "", summary_of(option, catalog)},
              .figure = concat("heroes/", catalog.key(run.hero.hero_class.id)),
              .partners = partners_of(option, run.hero, catalog),
              .details = {whole, {.title = tr("Its talents")}},
              .is_new = is_new(progress, key_of(choice.kind), option.key)};
    for (const TalentId talent : talents_on_offer(after.hero, subclass ? 3 : 4, catalog)) {
      card.details.push_back(description_of(talent, catalog));
    }
    deck.cards.push_back(card);
  }
  return deck;
}

}  // namespace molehold
