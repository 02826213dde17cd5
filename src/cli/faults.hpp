#pragma once

#include <cstdint>
#include <forward_list>
#include <tuple>

#include "core/model/catalog.hpp"

namespace molehold::cli {

// A deliberate spoiling of the rules, by which the balance study shows that its checks can fail.
enum class Fault : std::uint8_t {
  FeebleEnemies,    // a quarter of their health and damage
  MightyEnemies,    // four times their health and damage
  WeakHero,         // half the damage and idle relics, against mild enemies
  Hordes,           // three times as many at once, tough but mild
  Trickle,          // three at once
  NoMallet,         // no charges
  HugeCollisions,   // ten times the damage
  IdleRelics,       // that do nothing
  FewRelics,        // a dozen in all
  IdleHeirlooms,    // that do nothing
  IdleOmens,        // likewise
  IdleRegions,      // whose rules of the field do nothing
  OneRegionAnAct,   // the first of each
  HarshRegion,      // the last one's own enemies have five times the health and damage
  StrongClass,      // the first one has twice the health and damage
  DeadlyBoss,       // that of the middle wave has five times the health and damage
  FrailLastBosses,  // which die of a hit
  FastLevels,       // twice the experience
};
constexpr auto keys_of(Fault /*unused*/) {
  return make_keys("feeble-enemies", "mighty-enemies", "weak-hero", "hordes", "trickle",
                   "no-mallet", "huge-collisions", "idle-relics", "few-relics", "idle-heirlooms",
                   "idle-omens", "idle-regions", "one-region-an-act", "harsh-region",
                   "strong-class", "deadly-boss", "frail-last-bosses", "fast-levels");
}

// A catalog with a fault in it, and the changed records that it points to.
class FaultyRules {
 public:
  FaultyRules(const Catalog& sound, Fault fault);
  FaultyRules(const FaultyRules&) = delete;
  FaultyRules& operator=(const FaultyRules&) = delete;
  ~FaultyRules() = default;

  [[nodiscard]] const Catalog& catalog() const { return catalog_; }

 private:
  // Puts a copy in the record's place on its shelf.
  template <class Record>
  Record& own(const Record*& shelved) {
    Record& copy = std::get<std::forward_list<Record>>(copies_).emplace_front(*shelved);
    shelved = &copy;
    return copy;
  }

  void make_idle(auto& shelf);
  void scale_enemies(int health_percent, int damage_percent);
  void strengthen(const Enemy*& shelved);
  void spoil_regions(Fault fault);
  void spoil_bosses(Fault fault);

  template <class... Record>
  using Lists = std::tuple<std::forward_list<Record>...>;

  Catalog catalog_;
  Lists<HeroClass, Relic, Heirloom, Omen, Enemy, Region> copies_;
};

}  // namespace molehold::cli
