#pragma once

#include <algorithm>

#include "core/hero/traits.hpp"

namespace molehold {

inline bool holds(const Hero& hero, RelicId relic) {
  return std::any_of(hero.relics.begin(), hero.relics.end(),
                     [&](const Held<Relic>& held) { return held.id == relic; });
}

inline int relics_of(const Hero& hero, Family family, const Catalog& catalog) {
  return static_cast<int>(std::count_if(hero.relics.begin(), hero.relics.end(), [&](auto held) {
    return catalog[held.id].pedigree.family == family;
  }));
}

// All that the hero's class, talents, gear, relics and heirloom make and use.
inline Ties ties_of(const Hero& hero, const Catalog& catalog) {
  Ties ties;
  for_each_trait(hero, catalog, [&](const Trait& trait, const auto& /*held*/) {
    ties.makes |= trait.ties.makes;
    ties.uses |= trait.ties.uses;
  });
  return ties;
}

}  // namespace molehold
