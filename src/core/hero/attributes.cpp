#include "core/hero/attributes.hpp"

#include <algorithm>

#include "core/hero/traits.hpp"
#include "core/hero/upgrades.hpp"

namespace molehold {
namespace {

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

void add_level_and_upgrades(Stats& stats, const Hero& hero, const Catalog& catalog) {
  const HeroTuning& tuning = catalog.tuning.hero;
  const auto bought = [&](Upgrade upgrade) {
    return hero.upgrades[upgrade] * rule_of(upgrade, catalog).step;
  };
  stats.max_health += tuning.health_per_level * (hero.level - 1) + hero.boost;
  stats.strength = hero.strength;
  stats.damage += hero.level / tuning.levels_per_damage + bought(Upgrade::Damage);
  stats.accuracy = hero.attack_skill;
  stats.defence_skill = hero.defence_skill;
  stats.critical_chance += bought(Upgrade::CriticalChance);
  stats.critical_damage += bought(Upgrade::CriticalDamage);
  stats.evasion += bought(Upgrade::Evasion);
  stats.lifesteal += bought(Upgrade::Lifesteal);
  stats.defence += bought(Upgrade::Defence);
  stats.looting += bought(Upgrade::Looting);
  stats.regen_on_kill += bought(Upgrade::RegenOnKill);
}

void add_traits(Stats& stats, const Hero& hero, const Catalog& catalog) {
  stats.skill_cost = catalog[hero.hero_class.id].skill.cost;
  if (hero.ability) stats.ability_cost = catalog[hero.ability.id].cost;
  for_each_trait(hero, catalog, [&](const Trait& trait, const auto& held) {
    if (trait.stats != nullptr) trait.stats(stats, {&trait.numbers, held.rank});
  });
  stats.skill_cost = std::max(1, stats.skill_cost);
}

void add_gear(Stats& stats, const Hero& hero, const Catalog& catalog) {
  int needed = catalog.tuning.hero.base.strength;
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
  Stats stats = catalog.tuning.hero.base;
  add_level_and_upgrades(stats, hero, catalog);
  add_traits(stats, hero, catalog);
  stats.strength += percent_of(hero.strength, stats.strength_percent);
  add_gear(stats, hero, catalog);
  stats.max_health = std::max(1, scaled(stats.max_health, stats.max_health_millionths, 1'000'000));
  stats.damage = std::max(1, percent_of(stats.damage, stats.damage_percent));
  stats.critical_chance = std::clamp(stats.critical_chance, 0, 100);
  stats.defence = std::clamp(stats.defence, 0, catalog.tuning.hero.most_defence);
  stats.starting_magic = std::max(0, stats.starting_magic);
  stats.starting_knocks = std::min(stats.starting_knocks, stats.max_knocks);
  return stats;
}

MoveCosts costs_of(const Hero& hero, const Catalog& catalog) {
  Stats stats = catalog.tuning.hero.base;
  add_traits(stats, hero, catalog);
  return costs_in(stats);
}

int hit_percent(int accuracy, int defence) {
  if (defence <= 0) return 100;
  if (accuracy <= defence) return scaled(100, accuracy, 2 * defence);
  return 100 - scaled(100, defence, 2 * accuracy);
}

int dodge_percent(const Stats& stats, int attacker_accuracy, const Catalog& catalog) {
  const HeroTuning& tuning = catalog.tuning.hero;
  const int by_skill =
      (100 - hit_percent(attacker_accuracy, stats.defence_skill)) / tuning.skill_dodge_divisor;
  return hampered(std::clamp(stats.evasion + by_skill, 0, tuning.most_dodge),
                  stats.armour_shortfall);
}

void clamp_health(Hero& hero, const Catalog& catalog) {
  hero.health = std::min(hero.health, stats_of(hero, catalog).max_health);
}

}  // namespace molehold
