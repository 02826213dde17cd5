#include "core/run/choices.hpp"

#include <algorithm>

#include "core/hero/attributes.hpp"

namespace molehold {
namespace {

Choice choice_among(ChoiceKind kind, const auto& records) {
  Choice choice{kind, {}};
  for (const auto* record : records) choice.options.push_back(&record->trait);
  return choice;
}

}  // namespace

Choice pending_choice(const Run& run, const Catalog& catalog) {
  const Hero& hero = run.hero;
  const HeroClass& own = catalog[hero.hero_class.id];
  const HeroTuning& tuning = catalog.tuning.hero;
  if (run.bosses_slain >= tuning.bosses_for_subclass && !hero.subclass && !own.subclasses.empty()) {
    return choice_among(ChoiceKind::Subclass, own.subclasses);
  }
  if (run.bosses_slain >= tuning.bosses_for_ability && !hero.ability && !own.abilities.empty()) {
    return choice_among(ChoiceKind::Ability, own.abilities);
  }
  Choice choice;
  for (const RelicId relic : run.relic_offer) choice.options.push_back(&catalog[relic]);
  if (!choice.options.empty()) choice.kind = ChoiceKind::Relic;
  return choice;
}

void choose(Run& run, int option, const Catalog& catalog) {
  Hero& hero = run.hero;
  const HeroClass& own = catalog[hero.hero_class.id];
  const auto place = static_cast<std::size_t>(option);
  switch (pending_choice(run, catalog).kind) {
    case ChoiceKind::None: break;
    case ChoiceKind::Subclass:
      hero.subclass = {catalog.subclasses.id_of(*own.subclasses[place])};
      break;
    case ChoiceKind::Ability:
      hero.ability = {catalog.abilities.id_of(*own.abilities[place])};
      hero.energy = std::max(hero.energy, catalog.tuning.hero.first_energy);
      break;
    case ChoiceKind::Relic:
      hero.relics.push_back({run.relic_offer[option]});
      run.relic_offer.clear();
      break;
  }
  clamp_health(hero, catalog);
}

}  // namespace molehold
