#pragma once

#include "core/model/catalog.hpp"
#include "core/model/siege.hpp"

namespace molehold {

// Puts a number on a position. Its scales are taken once from the position that a search starts
// from, so that all of that search's positions compare.
class Judge {
 public:
  // The worth of not taking one ordinary melee hit.
  static constexpr int kOneHit = 100;
  static constexpr int kDefeat = -100'000'000;

  Judge(const Siege& start, const Catalog& catalog);

  [[nodiscard]] int worth(const Siege& siege) const;

 private:
  [[nodiscard]] int in_hits(int health) const;
  [[nodiscard]] int worth_of_hero(const Hero& hero) const;
  [[nodiscard]] int burden_of(const Creature& creature, const Battle& battle) const;

  const Catalog* catalog_;
  Stats stats_;
  int ordinary_hit_hundredths_;
};

}  // namespace molehold
