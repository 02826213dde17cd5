#pragma once

#include <string>
#include <vector>

#include "core/model/catalog.hpp"

namespace molehold {

std::string name_of(Family family);  // "Fire"

// "Fire · spreads it". Empty for a relic that has no family.
std::string describe_part(const Pedigree& pedigree);

struct RelicText {
  std::string gift;
  std::string price;  // a rare one's last sentence
};
RelicText relic_text(const Relic& relic);

// Something of the hero's that feeds an offer, or is fed by it.
struct Partner {
  const Trait* trait = nullptr;
  Family family{};
};
using Partners = std::vector<Partner>;

// Relics come before gear, talents and the class.
Partners partners_of(const Trait& offer, const Hero& hero, const Catalog& catalog);
// What the item would replace is none of them.
Partners partners_of(Held<Item> item, Hero hero, const Catalog& catalog);

// "Combines with Tinderbox and Ember Jar." Empty for none.
std::string describe_partners(const Partners& partners);

}  // namespace molehold
