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

// Damage on its way to a creature. Hooks may change all but the first three fields.
struct Strike {
  Creature& target;
  Source source = Source::Effect;
  bool frontal = false;  // the weapon, on the first target of the hero's lane
  int damage = 0;
  int bonus_percent = 0;   // bonuses add up
  int resist_percent = 0;  // the target's armour
  bool critical = false;
  bool glancing = false;
  bool piercing = false;  // ignores armour and wards
  bool blocked = false;   // does nothing, piercing or not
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
};

}  // namespace molehold
