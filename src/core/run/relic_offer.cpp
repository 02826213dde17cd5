#include "core/run/relic_offer.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/scratch_list.hpp"
#include "core/hero/attributes.hpp"
#include "core/hero/build.hpp"

namespace molehold {
namespace {

int usual_weight(const Pedigree& relic, const Siege& siege, Ties ties, const RelicOffer& offer,
                 const Catalog& catalog) {
  if (relic.role == Role::None) return 1;
  const RelicTuning& tuning = catalog.tuning.relics;
  const auto offered = [&](auto like) {
    return std::any_of(offer.begin(), offer.end(),
                       [&](RelicId each) { return like(catalog[each].pedigree); });
  };
  if (siege.hero.relics.empty() &&
      (relic.role != Role::Starts ||
       offered([&](const Pedigree& other) { return other.family == relic.family; }))) {
    return 0;
  }
  if (relic.rare && (siege.wave < tuning.rare_from_wave ||
                     offered([](const Pedigree& other) { return other.rare; }))) {
    return 0;
  }
  int weight = tuning.weight;
  if (relic.role != Role::Starts) {
    if (relics_of(siege.hero, relic.family, catalog) > 0) weight = tuning.kin_weight;
    if (!includes(ties.makes, relic.family)) weight = tuning.orphan_weight;
  }
  return relic.rare ? percent_of(weight, tuning.rare_percent) : weight;
}

// None when every relic that the hero lacks, and that is not on offer yet, weighs nothing.
RelicId draw_relic(const Hero& hero, const RelicOffer& offer, Random& random,
                   const Catalog& catalog, auto weight_of) {
  ScratchList<int, decltype(Catalog::relics)::kCapacity> weights;
  for (const Relic* relic : catalog.relics) weights.push_back(weight_of(relic->pedigree));
  for (const Held<Relic>& held : hero.relics) weights[held.id.index] = 0;
  for (const RelicId offered : offer) weights[offered.index] = 0;
  int ticket = random.below(std::accumulate(weights.begin(), weights.end(), 0));
  for (int i = 0; i < weights.size(); ++i) {
    ticket -= weights[i];
    if (ticket < 0) return RelicId{i};
  }
  return {};
}

}  // namespace

RelicOffer draw_relics(const Siege& siege, int count, RelicWish wish, Random random,
                       const Catalog& catalog) {
  RelicOffer offer;
  const auto fill = [&](auto weight_of) {
    while (offer.size() < count) {
      const RelicId relic = draw_relic(siege.hero, offer, random, catalog, weight_of);
      if (!relic || !offer.push_back(relic)) return;
    }
  };
  if (wish.family || wish.rare) {
    fill([&](const Pedigree& relic) {
      return relic.rare == wish.rare && relic.family == wish.family.value_or(relic.family) ? 1 : 0;
    });
  }
  const Ties ties = ties_of(siege.hero, catalog);
  fill([&](const Pedigree& relic) { return usual_weight(relic, siege, ties, offer, catalog); });
  return offer;
}

void offer_relics(Run& run, const Catalog& catalog) {
  if (run.hero.relics.size() >= catalog.tuning.hero.most_relics) run.relics_owed = 0;
  if (run.relics_owed <= 0 || !run.relic_offer.empty()) return;
  --run.relics_owed;
  const Random random = make_stream(run.setup.seed, Stream::Relics, run.hero.relics.size());
  run.relic_offer =
      draw_relics(run, stats_of(run.hero, catalog).relic_choices, {}, random, catalog);
}

}  // namespace molehold
