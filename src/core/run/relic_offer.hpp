#pragma once

#include <optional>

#include "core/run/run.hpp"

namespace molehold {

// What a prize promises of the relics on offer. It is kept for as long as such relics are left.
struct RelicWish {
  std::optional<Family> family;
  bool rare = false;
};

// Up to `count` relics that the hero lacks. Without a wish, a first relic starts a family, later
// ones lean towards the hero's families, and at most one is rare.
RelicOffer draw_relics(const Siege& siege, int count, RelicWish wish, Random random,
                       const Catalog& catalog);

// Lays out the next relics that are owed, if none are laid out.
void offer_relics(Run& run, const Catalog& catalog);

}  // namespace molehold
