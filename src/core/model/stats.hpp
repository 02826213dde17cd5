#pragma once

namespace molehold {

// What the hero's build adds up to. Never stored: `stats_of` derives it from the edition's
// base, and traits adjust it.
struct Stats {
  int max_health = 0;
  int max_health_millionths = 1'000'000;  // multiplies max health, last
  int strength = 0;                       // effective
  int strength_percent = 0;               // of the hero's own strength, added to it
  int damage = 0;
  int damage_percent = 100;  // multiplies damage, last
  int accuracy = 0;
  int defence_skill = 0;

  // Percentages.
  int critical_chance = 0;
  int critical_damage = 0;
  int evasion = 0;
  int lifesteal = 0;
  int defence = 0;
  int looting = 0;
  int energy_rate = 100;
  int burn_rate = 100;

  int regen_on_kill = 0;  // before difficulty
  int starting_magic = 0;
  int max_magic = 0;
  int skill_cost = 0;
  int ability_cost = 0;
  int weapon_shortfall = 0;  // points of strength missing
  int armour_shortfall = 0;

  // Rules of the run that relics and omens bend.
  int rewinds = 0;
  int opening_marches = 0;
  int patience_rounds = 0;  // from the last arrival until the survivors are enraged
  int rest_percent = 0;     // of max health, healed between waves
  int price_percent = 100;
  int goods = 0;
  int relic_choices = 0;
  int extra_relics = 0;  // after each wave
  bool buys_only_healing = false;

  // The Mallet. Rules that give it room for no charge do not have it.
  int max_knocks = 0;
  int starting_knocks = 0;
  int rounds_per_knock = 0;
  int collision_percent = 0;  // of the hero's damage, to each of the two
  int shield_percent = 0;     // of a shot's damage, to the dazed creature that takes it
};

}  // namespace molehold
