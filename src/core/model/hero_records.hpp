#pragma once

#include <cstdint>
#include <span>

#include "core/base/message.hpp"
#include "core/model/hero.hpp"
#include "core/model/trait.hpp"

namespace molehold {

struct Talent : Trait {};
struct Heirloom : Trait {};
struct Omen : Trait {};

struct Pedigree {
  Family family{};
  Role role = Role::None;
  std::string_view starter;  // the key of the relic that one which spreads or cashes in builds on
  bool rare = false;         // very strong, and the last sentence of its text is its price
  bool on_mallet = false;
};

struct Relic : Trait {
  Pedigree pedigree{};
};

using TalentList = std::span<const Talent* const>;

// A move that a record gives the hero.
struct Technique {
  std::string_view name;
  std::string_view text;
  std::string_view icon;
  std::string_view effect;
  Numbers numbers{};
  int cost = 0;
  Use use = nullptr;  // its `Self` has these numbers, and the class's counter
};

struct Subclass {
  Trait trait;
  TalentList talents;  // tier 3, in the order that Suggest takes them
  Message summary{};   // one line without figures, so that it holds in every edition
};

struct Ability {
  Trait trait;
  int cost = 0;  // armour energy
  Use use = nullptr;
  TalentList talents;  // tier 4
  Message summary{};   // as for a subclass
};

struct HeroClass {
  Trait trait;
  Technique attack;
  Technique skill;
  TalentList talents;  // tier 2
  std::span<const Subclass* const> subclasses;
  std::span<const Ability* const> abilities;
};

enum class ItemKind : std::uint8_t { Weapon, Armour, Ring, Potion };
constexpr auto keys_of(ItemKind /*unused*/) {
  return make_keys("weapon", "armour", "ring", "potion");
}

// The hooks of gear work while it is worn; those of a potion, from its use to the wave's end.
struct Item {
  Trait trait;
  ItemKind kind = ItemKind::Weapon;
  int price = 0;
  int price_rise = 0;                        // for each point of strength that the hero has gained
  int first_wave = 1;                        // stocked from the shop after this wave
  int weight = 10;                           // how often it is stocked, beside others of its kind
  int strength = 0;                          // needed to use it well
  int damage = 0;                            // a weapon's
  int defence = 0;                           // an armour's, in percent
  int most_rank = 1;                         // a ring comes at +1 to this
  std::uint32_t colour = 0;                  // a potion's, as 0xRRGGBB
  Use use = nullptr;                         // a potion's
  void (*consume)(Hero&, Values) = nullptr;  // a potion that is drunk as soon as it is had
};

constexpr const Trait& trait_of(const Trait& trait) { return trait; }
const Trait& trait_of(Trait&& temporary) = delete;

template <class Record>
  requires requires(const Record& record) { record.trait; }
constexpr const Trait& trait_of(const Record& record) {
  return record.trait;
}

}  // namespace molehold
