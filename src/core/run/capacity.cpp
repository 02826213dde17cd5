#include "core/run/capacity.hpp"

#include <algorithm>

#include "core/hero/talents.hpp"
#include "core/run/choices.hpp"
#include "core/siege/fight.hpp"

namespace molehold {
namespace {

struct Capacity {
  std::string_view name;
  bool passed = false;
};

// The most talents of a tier that any one hero is offered.
int widest_offer(int tier, const Catalog& catalog) {
  const auto& offers = catalog.offers_in(tier);
  int widest = 0;
  for (const TalentOffer& offer : offers) {
    const auto count = std::count_if(offers.begin(), offers.end(), [&](const TalentOffer& other) {
      return other.owner == offer.owner || other.owner.empty();
    });
    widest = std::max(widest, static_cast<int>(count));
  }
  return widest;
}

}  // namespace

std::string_view capacity_passed_by(const Catalog& catalog) {
  constexpr int kBossAndFriend = 2;
  const Tuning& tuning = catalog.tuning;
  bool offers_overfull = false;
  int most_offered = 0;
  int most_learnt = 0;
  for (int tier = 1; tier <= kTiers; ++tier) {
    const Tier rule = tier_rule(tier, catalog);
    const int offered = widest_offer(tier, catalog);
    offers_overfull = offers_overfull || catalog.offers_in(tier).overfull;
    most_offered = std::max(most_offered, offered);
    most_learnt += std::min(offered, rule.last_level - rule.first_level + 1);
  }
  std::size_t most_options = 0;
  for (const HeroClass* each : catalog.classes) {
    most_options = std::max({most_options, each->subclasses.size(), each->abilities.size()});
  }
  const int longest_chain =
      std::max(tuning.combat.chain_limit_for_hero, tuning.combat.chain_limit_for_creatures);

  for (const Capacity& capacity : {
           Capacity{"Catalog::classes", catalog.classes.overfull},
           {"Catalog::subclasses", catalog.subclasses.overfull},
           {"Catalog::abilities", catalog.abilities.overfull},
           {"Catalog::talents", catalog.talents.overfull},
           {"Catalog::items", catalog.items.overfull},
           {"Catalog::relics", catalog.relics.overfull},
           {"Catalog::heirlooms", catalog.heirlooms.overfull},
           {"Catalog::omens", catalog.omens.overfull},
           {"Catalog::enemies", catalog.enemies.overfull},
           {"Catalog::grounds", catalog.grounds.overfull},
           {"Catalog::regions", catalog.regions.overfull},
           {"Catalog::hazards", catalog.hazards.overfull},
           {"Catalog::encounters", catalog.encounters.overfull},
           {"Catalog::charms", catalog.charms.overfull},
           {"Catalog::squads", catalog.squads.overfull},
           {"Catalog::features", catalog.features.overfull},
           {"Catalog::talent_offers", offers_overfull},
           {"TalentIds", most_offered > TalentIds::kCapacity},
           {"Hero::talents", most_learnt > decltype(Hero::talents)::kCapacity},
           {"Hero::relics", tuning.hero.most_relics > decltype(Hero::relics)::kCapacity},
           {"Choice::options", most_options > decltype(Choice::options)::kCapacity},
           {"RelicOffer", tuning.hero.base.relic_choices > RelicOffer::kCapacity},
           {"Stall", tuning.hero.base.goods > Stall::kCapacity},
           {"Schedule", tuning.waves.most_columns + kBossAndFriend > Schedule::kCapacity},
           {"WavePlan::features",
            tuning.waves.most_features > decltype(WavePlan::features)::kCapacity},
           {"Fight::pending", longest_chain > decltype(Fight::pending)::kCapacity},
       }) {
    if (capacity.passed) return capacity.name;
  }
  return {};
}

}  // namespace molehold
