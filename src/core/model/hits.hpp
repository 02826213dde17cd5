#pragma once

#include <cstdint>

#include "core/model/creature.hpp"

namespace molehold {

// What lies behind damage to a creature. The first four are the hero's move itself.
enum class Source : std::uint8_t {
  Weapon,
  Skill,
  Ability,
  Potion,
  Effect,  // a trait's reaction, a status or the ground
  Enemy,   // its own side
};

constexpr bool is_move(Source source) { return source <= Source::Potion; }

// What an effect inherits from the hit that set it off, in rules where effects do.
struct Origin {
  int damage = 0;  // of that hit, before its target's defences
  bool critical = false;
  // The hero's traits that have had their turn in this chain since its last kill, a bit for each.
  // None has a second, so only kills keep a chain going.
  std::uint64_t spent = 0;
};

// Damage on its way to a creature. Hooks may change all but the first three fields.
struct Strike {
  Creature& target;
  Source source = Source::Effect;
  bool frontal = false;  // the weapon, on the first target of the hero's lane
  int damage = 0;
  int bonus_percent = 0;   // see CombatTuning::bonuses_multiply
  int resist_percent = 0;  // the target's armour
  bool critical = false;
  bool glancing = false;
  bool piercing = false;  // ignores armour and wards
  bool blocked = false;   // does nothing, piercing or not
  bool collision = false;
  // It is a share of an earlier hit, which already held the critical and any bonus that does not
  // depend on the target.
  bool inherited = false;
};

// A creature's attack on its way to the hero.
struct Blow {
  Creature& attacker;
  int damage = 0;
  bool dodged = false;   // set it to dodge without the meter
  bool stopped = false;  // parried: it does nothing, and is no dodge
};

// Something that has happened, for hooks to react to.
struct Happening {
  Creature* creature = nullptr;  // whom it concerns, who may be gone by now
  Tile tile;                     // where that creature stood
  Source source = Source::Effect;
  int amount = 0;
  int overkill = 0;
  bool critical = false;
  Creature* other = nullptr;
  Origin origin{};
};

}  // namespace molehold
