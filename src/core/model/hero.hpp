#pragma once

#include <cstdint>

#include "core/base/fixed_vector.hpp"
#include "core/base/keyed_array.hpp"
#include "core/base/meter.hpp"
#include "core/model/ids.hpp"
#include "core/model/setup.hpp"

namespace molehold {

inline constexpr int kLevelCap = 30;
inline constexpr int kPotionSlots = 3;
inline constexpr int kMostEncounters = 4;  // in a run; each leaves at most one charm
inline constexpr int kFullEnergy = 100;

// The rows of the shop.
enum class Upgrade : std::uint8_t {
  Heal,
  MaxHealth,
  Damage,
  CriticalDamage,
  CriticalChance,
  Evasion,
  Lifesteal,
  Defence,
  Looting,
  Bundle,
  RegenOnKill,
};
constexpr auto keys_of(Upgrade /*unused*/) {
  return make_keys("heal", "max-health", "damage", "critical-damage", "critical-chance", "evasion",
                   "lifesteal", "defence", "looting", "bundle", "regen-on-kill");
}
constexpr auto released_ends(Upgrade /*unused*/) { return std::array{Upgrade::RegenOnKill}; }

// A record that the hero has.
template <class Record>
struct Held {
  Id<Record> id;
  int rank = 1;     // a talent's points, or a ring's plus
  int counter = 0;  // the record's own memory; cleared when a wave starts

  constexpr explicit operator bool() const { return static_cast<bool>(id); }
};

struct Meters {
  Meter critical;
  Meter glance;
  Meter dodge;
  Meter defence;
  Meter lifesteal;
  Meter looting;
  Meter energy;
};

struct Hero {
  Held<HeroClass> hero_class;
  Held<Subclass> subclass;
  Held<Ability> ability;
  FixedVector<Held<Talent>, 20> talents;

  int level = 1;
  int experience = 0;  // towards the next level
  int attack_skill = 0;
  int defence_skill = 0;
  int strength = 0;
  int boost = 0;  // bought max health

  int health = 0;
  int ward = 0;  // absorbs damage before health, until the wave ends
  int magic = 0;
  int energy = 0;
  int gold = 0;
  Meters meters;
  KeyedArray<Upgrade, int> upgrades;  // times bought

  Held<Item> weapon;
  Held<Item> armour;
  Held<Item> ring;
  FixedVector<ItemId, kPotionSlots> potions;
  FixedVector<Held<Item>, kPotionSlots> draughts;  // drunk in this wave, and at work until its end
  FixedVector<Held<Relic>, 16> relics;
  Held<Heirloom> heirloom;
  FixedVector<Held<Charm>, kMostEncounters> charms;
  FixedVector<Held<Omen>, kMostOmens> omens;
};

// Class, subclass, ability, heirloom and three pieces of gear, and the lists.
inline constexpr int kMostTraits = 7 + decltype(Hero::talents)::kCapacity + kPotionSlots +
                                   decltype(Hero::relics)::kCapacity + kMostEncounters + kMostOmens;

template <class Record>
void fields(auto& visit, Held<Record>& held) {
  visit("key", held.id);
  visit("rank", held.rank);
  visit("counter", held.counter);
}

void fields(auto& visit, Meters& meters) {
  visit("critical", meters.critical);
  visit("glance", meters.glance);
  visit("dodge", meters.dodge);
  visit("defence", meters.defence);
  visit("lifesteal", meters.lifesteal);
  visit("looting", meters.looting);
  visit("energy", meters.energy);
}

void fields(auto& visit, Hero& hero) {
  visit("class", hero.hero_class);
  visit("subclass", hero.subclass);
  visit("ability", hero.ability);
  visit("talents", hero.talents);
  visit("level", hero.level);
  visit("experience", hero.experience);
  visit("attack_skill", hero.attack_skill);
  visit("defence_skill", hero.defence_skill);
  visit("strength", hero.strength);
  visit("boost", hero.boost);
  visit("health", hero.health);
  visit("ward", hero.ward);
  visit("magic", hero.magic);
  visit("energy", hero.energy);
  visit("gold", hero.gold);
  visit("meters", hero.meters);
  visit("upgrades", hero.upgrades);
  visit("weapon", hero.weapon);
  visit("armour", hero.armour);
  visit("ring", hero.ring);
  visit("potions", hero.potions);
  visit("draughts", hero.draughts);
  visit("relics", hero.relics);
  visit("omens", hero.omens);
  visit_since(2, visit, "heirloom", hero.heirloom);
  visit_since(2, visit, "charms", hero.charms);
}

}  // namespace molehold
