#include "core/hero/attributes.hpp"

#include <algorithm>

#include "core/hero/traits.hpp"
#include "core/hero/upgrades.hpp"

namespace molehold {
namespace {

constexpr int kBaseHealth = 20;
constexpr int kBaseDamage = 6;
constexpr int kLevelsPerDamage = 4;
constexpr int kMostDefence = 70;
constexpr int kMostDodge = 60;
// Defence skill alone would dodge half of all attacks; this keeps it a part beside Evasion.
constexpr int kSkillDodgeDivisor = 5;

// Each point of strength short divides by 1.5.
int hampered(int value, int shortfall) {
  int numerator = 1;
  int denominator = 1;
  for (int i = 0; i < std::min(shortfall, 16); ++i) {
    numerator *= 2;
    denominator *= 3;
  }
  return scaled(value, numerator, denominator);
}

void add_level_and_upgrades(Stats& stats, const Hero& hero) {
  stats.max_health = kBaseHealth + kHealthPerLevel * (hero.level - 1) + hero.boost;
  stats.strength = hero.strength;
  stats.damage = kBaseDamage + hero.level / kLevelsPerDamage + bought(hero, Upgrade::Damage);
  stats.accuracy = hero.attack_skill;
  stats.defence_skill = hero.defence_skill;
  stats.critical_chance += bought(hero, Upgrade::CriticalChance);
  stats.critical_damage += bought(hero, Upgrade::CriticalDamage);
  stats.evasion = bought(hero, Upgrade::Evasion);
  stats.lifesteal = bought(hero, Upgrade::Lifesteal);
  stats.defence = bought(hero, Upgrade::Defence);
  stats.looting = bought(hero, Upgrade::Looting);
  stats.regen_on_kill = bought(hero, Upgrade::RegenOnKill);
}

void add_gear(Stats& stats, const Hero& hero, const Catalog& catalog) {
  int needed = kStartingStrength;
  if (hero.weapon) {
    const Item& weapon = catalog[hero.weapon.id];
    needed = weapon.strength;
    stats.damage += weapon.damage;
  }
  stats.damage += std::max(0, stats.strength - needed);
  stats.weapon_shortfall = std::max(0, needed - stats.strength);
  stats.accuracy = std::max(1, hampered(stats.accuracy, stats.weapon_shortfall));

  if (hero.armour) {
    const Item& armour = catalog[hero.armour.id];
    stats.defence += armour.defence;
    stats.armour_shortfall = std::max(0, armour.strength - stats.strength);
  }
}

}  // namespace

Stats stats_of(const Hero& hero, const Catalog& catalog) {
  Stats stats;
  add_level_and_upgrades(stats, hero);
  stats.skill_cost = catalog[hero.hero_class.id].skill.cost;
  if (hero.ability) stats.ability_cost = catalog[hero.ability.id].cost;

  for_each_trait(hero, catalog, [&](const Trait& trait, const auto& held) {
    if (trait.stats != nullptr) trait.stats(stats, {&trait.numbers, held.rank});
  });

  stats.strength += percent_of(hero.strength, stats.strength_percent);
  add_gear(stats, hero, catalog);
  stats.max_health = std::max(1, scaled(stats.max_health, stats.max_health_millionths, 1'000'000));
  stats.damage = std::max(1, stats.damage);
  stats.critical_chance = std::clamp(stats.critical_chance, 0, 100);
  stats.defence = std::clamp(stats.defence, 0, kMostDefence);
  stats.skill_cost = std::max(1, stats.skill_cost);
  return stats;
}

int hit_percent(int accuracy, int defence) {
  if (defence <= 0) return 100;
  if (accuracy <= defence) return scaled(100, accuracy, 2 * defence);
  return 100 - scaled(100, defence, 2 * accuracy);
}

int dodge_percent(const Stats& stats, int attacker_accuracy) {
  const int by_skill =
      (100 - hit_percent(attacker_accuracy, stats.defence_skill)) / kSkillDodgeDivisor;
  return hampered(std::clamp(stats.evasion + by_skill, 0, kMostDodge), stats.armour_shortfall);
}

void clamp_health(Hero& hero, const Catalog& catalog) {
  hero.health = std::min(hero.health, stats_of(hero, catalog).max_health);
}

}  // namespace molehold
