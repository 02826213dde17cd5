#include "core/run/choices.hpp"

#include <algorithm>

#include "core/hero/attributes.hpp"
#include "core/run/encounters.hpp"

namespace molehold {
namespace {

using Options = decltype(Choice::options);

Options traits_of(const auto& records) {
  Options options;
  for (const auto* record : records) options.push_back(&record->trait);
  return options;
}

const HeroClass& own_class(const Run& run, const Catalog& catalog) {
  return catalog[run.hero.hero_class.id];
}

Options subclasses_owed(const Run& run, const Catalog& catalog) {
  if (run.hero.subclass || run.bosses_slain < catalog.tuning.hero.bosses_for_subclass) return {};
  return traits_of(own_class(run, catalog).subclasses);
}

void take_subclass(Run& run, int option, const Catalog& catalog) {
  const Subclass& taken = *own_class(run, catalog).subclasses[static_cast<std::size_t>(option)];
  run.hero.subclass = {catalog.subclasses.id_of(taken)};
}

Options abilities_owed(const Run& run, const Catalog& catalog) {
  if (run.hero.ability || run.bosses_slain < catalog.tuning.hero.bosses_for_ability) return {};
  return traits_of(own_class(run, catalog).abilities);
}

void take_ability(Run& run, int option, const Catalog& catalog) {
  const Ability& taken = *own_class(run, catalog).abilities[static_cast<std::size_t>(option)];
  run.hero.ability = {catalog.abilities.id_of(taken)};
  run.hero.energy = std::max(run.hero.energy, catalog.tuning.hero.first_energy);
}

Options relics_on_offer(const Run& run, const Catalog& catalog) {
  Options options;
  for (const RelicId relic : run.relic_offer) options.push_back(&catalog[relic]);
  return options;
}

void take_relic(Run& run, int option, const Catalog& /*catalog*/) {
  run.hero.relics.push_back({run.relic_offer[option]});
  run.relic_offer.clear();
}

Options regions_ahead(const Run& run, const Catalog& catalog) {
  const int act = act_of(run.wave + 1);
  Options options;
  if (run.wave + 1 != first_wave_of(act) || !run.route.front() ||
      run.route[static_cast<std::size_t>(act)]) {
    return options;
  }
  for (const RegionId id : regions_of_act(act, catalog)) options.push_back(&catalog[id].trait);
  return options;
}

void take_region(Run& run, int option, const Catalog& catalog) {
  const int act = act_of(run.wave + 1);
  run.route[static_cast<std::size_t>(act)] = regions_of_act(act, catalog)[option];
}

// Its choices are no records, so each stands as the encounter itself.
Options bargains_on_offer(const Run& run, const Catalog& catalog) {
  Options options;
  while (run.encounter && options.size() < catalog[run.encounter].choices()) {
    options.push_back(&catalog[run.encounter].trait);
  }
  return options;
}

struct ChoiceRule {
  ChoiceKind kind;
  Options (*options)(const Run&, const Catalog&);  // none while it is not owed
  void (*take)(Run&, int option, const Catalog&);  // after which it must not be owed again
};

// In the order in which they are put to the player.
constexpr std::array kChoiceRules{
    ChoiceRule{ChoiceKind::Subclass, subclasses_owed, take_subclass},
    ChoiceRule{ChoiceKind::Ability, abilities_owed, take_ability},
    ChoiceRule{ChoiceKind::Relic, relics_on_offer, take_relic},
    ChoiceRule{ChoiceKind::Encounter, bargains_on_offer, strike_bargain},
    ChoiceRule{ChoiceKind::Region, regions_ahead, take_region},
};

}  // namespace

Choice pending_choice(const Run& run, const Catalog& catalog) {
  for (const ChoiceRule& rule : kChoiceRules) {
    const Options options = rule.options(run, catalog);
    if (!options.empty()) return {rule.kind, options};
  }
  return {};
}

void choose(Run& run, int option, const Catalog& catalog) {
  const ChoiceKind kind = pending_choice(run, catalog).kind;
  for (const ChoiceRule& rule : kChoiceRules) {
    if (rule.kind == kind) rule.take(run, option, catalog);
  }
  clamp_health(run.hero, catalog);
}

}  // namespace molehold
