#include "bots/draft.hpp"

#include <algorithm>

#include "bots/relic_worth.hpp"
#include "core/hero/build.hpp"

namespace molehold {
namespace {

// How well something is fed, in percent of what one starter does for it.
constexpr int kFedByRelic = 100;
constexpr int kFedByOther = 35;  // a class, a talent or gear
constexpr int kMostFed = 180;

int how_well_fed(const Relic& relic, const Hero& hero, const Catalog& catalog) {
  int fed = 0;
  for_each_trait(hero, catalog, [&](const Trait& trait, const auto& held) {
    if (&trait == &relic || !includes(trait.ties.makes, relic.pedigree.family)) return;
    fed += std::is_same_v<decltype(held), const Held<Relic>&> ? kFedByRelic : kFedByOther;
  });
  return std::min(fed, kMostFed);
}

int worth_of_relics(const Hero& hero, const Catalog& catalog) {
  int total = 0;
  for (const Held<Relic>& held : hero.relics) {
    const Relic& relic = catalog[held.id];
    const RelicWorth worth = worth_of(relic);
    total += worth.alone +
             percent_of(std::max(0, worth.fed - worth.alone), how_well_fed(relic, hero, catalog));
  }
  return total;
}

int worth_together(Hero hero, RelicId relic, const Catalog& catalog) {
  hero.relics.push_back({relic});
  return worth_of_relics(hero, catalog);
}

}  // namespace

int draft_relic(Drafting draft, const Run& run, const Catalog& catalog) {
  const auto* best = std::ranges::max_element(run.relic_offer, {}, [&](RelicId relic) {
    return draft == Drafting::Solo ? worth_of(catalog[relic]).alone
                                   : worth_together(run.hero, relic, catalog);
  });
  return static_cast<int>(best - run.relic_offer.begin());
}

TalentId draft_talent(Drafting draft, const Hero& hero, const TalentIds& open,
                      const Catalog& catalog) {
  const auto fits_the_build = [&](TalentId talent) {
    return draft == Drafting::Synergy && std::ranges::any_of(hero.relics, [&](Held<Relic> held) {
             return combining(catalog[held.id].ties, catalog[talent].ties) != 0;
           });
  };
  return *std::ranges::min_element(open, {}, [&](TalentId talent) {
    return std::pair(!fits_the_build(talent), rank_of(hero, talent));
  });
}

}  // namespace molehold
