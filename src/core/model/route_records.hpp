#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "core/base/random.hpp"
#include "core/model/field_records.hpp"
#include "core/model/terrain.hpp"
#include "core/model/trait.hpp"

namespace molehold {

// What a region does to the field. It never hurts the hero. `self` is the region's numbers.
struct FieldRule {
  std::string_view name;
  char letter = '.';       // for its tiles in the text view
  bool ends_only = false;  // a site is its two ends, and not the tiles between

  // One site in words, with the places {from}, {to}, {lane}, {to_lane} and {column}. The second is
  // for a site that is {count} moves from acting.
  Message notice{};
  PluralMessage early_notice{};

  Terrain (*lay)(Random&, Values self) = nullptr;
  void (*on_round_end)(Fight&, Site&, Values self) = nullptr;  // before anyone marches
  // A creature has come onto one of the site's tiles, by anything but this rule.
  void (*on_enter)(Fight&, const Site&, Creature&, Values self) = nullptr;
  // It was pushed or knocked there, from the tile beside.
  void (*on_forced)(Fight&, const Site&, Creature&, Tile from, Values self) = nullptr;

  [[nodiscard]] constexpr bool covers(const Site& site, Tile tile) const {
    return ends_only ? tile == site.from || tile == site.to : site.spans(tile);
  }
};

// Where an act is fought.
struct Region {
  Trait trait;  // its words, numbers and ties. The hero never holds it, so it has no hooks
  int act = 0;  // from 0
  FieldRule rule{};
  std::array<std::string_view, 2> enemies{};  // met nowhere else, and in this order
  std::string_view boss;                      // likewise, if it has one
  // Its own, beside every formation that holds one of its enemies.
  std::span<const Formation> formations;
  int budget_percent = 100;  // makes up for a rule that helps or hinders the hero

  [[nodiscard]] constexpr Values values() const { return {&trait.numbers, 1}; }
};

// What a deep tunnel promises: relics of some kind on offer, or more gold.
struct Prize {
  std::optional<Family> family;
  bool rare = false;
  int gold_percent = 100;  // of the deep tunnel's usual pay
};

// A named deep tunnel.
struct Hazard {
  std::string_view key;
  std::string_view name;
  std::string_view text;
  std::string_view icon;
  Numbers numbers{};
  Prize prize{};

  int more_budget_percent = 0;
  int more_ranged_percent = 0;  // of the weight that melee enemies would have had
  int more_marches = 0;         // before the first move

  void (*on_wave_start)(Fight&, Values self) = nullptr;  // before the enemy marches in
  Enemy::Deed on_arrival = nullptr;                      // of an enemy, but no boss or summons
  void (*on_round_end)(Fight&, Values self) = nullptr;

  [[nodiscard]] constexpr Values values() const { return {&numbers, 1}; }
};

}  // namespace molehold
