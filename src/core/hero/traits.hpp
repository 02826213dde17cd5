#pragma once

#include "core/model/catalog.hpp"

namespace molehold {

// Calls `visit(trait, held)` for all that the hero holds, in the order that hooks run.
void for_each_trait(auto& hero, const Catalog& catalog, auto visit) {
  const auto one = [&](auto& held) {
    if (held) visit(trait_of(catalog[held.id]), held);
  };
  one(hero.hero_class);
  one(hero.subclass);
  one(hero.ability);
  for (auto& talent : hero.talents) one(talent);
  one(hero.weapon);
  one(hero.armour);
  one(hero.ring);
  for (auto& draught : hero.draughts) one(draught);
  for (auto& relic : hero.relics) one(relic);
  one(hero.heirloom);
  for (auto& charm : hero.charms) one(charm);
  for (auto& omen : hero.omens) one(omen);
}

}  // namespace molehold
