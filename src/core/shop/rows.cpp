#include "core/shop/rows.hpp"

#include <algorithm>

#include "core/hero/attributes.hpp"
#include "core/hero/levels.hpp"
#include "core/hero/upgrades.hpp"
#include "core/siege/spoils.hpp"

namespace molehold {
namespace {

bool is_capped(const Hero& hero, Upgrade upgrade, const Catalog& catalog) {
  return hero.upgrades[upgrade] >= rule_of(upgrade, catalog).cap;
}

int own_price(const Hero& hero, Upgrade upgrade, const Catalog& catalog) {
  const UpgradeRule rule = rule_of(upgrade, catalog);
  return rule.price + rule.price_rise * hero.upgrades[upgrade];
}

int list_price(const Hero& hero, Upgrade upgrade, const Catalog& catalog) {
  if (upgrade != Upgrade::Bundle) return own_price(hero, upgrade, catalog);
  int sum = 0;
  for (const Upgrade part : kBundled) sum += own_price(hero, part, catalog);
  return percent_of(sum, catalog.tuning.shop.bundle_price_percent);
}

void raise_one(Hero& hero, Upgrade upgrade, const Catalog& catalog) {
  const int step = rule_of(upgrade, catalog).step;
  ++hero.upgrades[upgrade];
  if (upgrade == Upgrade::MaxHealth) {
    hero.boost += step;
    hero.health += step;
  } else if (upgrade == Upgrade::Heal) {
    const int most = stats_of(hero, catalog).max_health;
    hero.health = std::min(most, hero.health + percent_of(most, step));
  }
}

// The bundle's parts count towards their own caps.
void raise(Hero& hero, Upgrade upgrade, const Catalog& catalog) {
  raise_one(hero, upgrade, catalog);
  if (upgrade == Upgrade::Bundle) {
    for (const Upgrade part : kBundled) raise_one(hero, part, catalog);
  }
  clamp_health(hero, catalog);
}

int value_of(const Hero& hero, const Stats& stats, Upgrade upgrade, Difficulty difficulty,
             const Catalog& catalog) {
  switch (upgrade) {
    case Upgrade::Heal: return hero.health;
    case Upgrade::MaxHealth: return stats.max_health;
    case Upgrade::Damage: return stats.damage;
    case Upgrade::CriticalDamage: return stats.critical_damage;
    case Upgrade::CriticalChance: return stats.critical_chance;
    case Upgrade::Evasion: return stats.evasion;
    case Upgrade::Lifesteal: return stats.lifesteal;
    case Upgrade::Defence: return stats.defence;
    case Upgrade::Looting: return stats.looting;
    case Upgrade::Bundle: return hero.upgrades[upgrade];
    case Upgrade::RegenOnKill: return regen_on_kill(stats, difficulty, catalog);
  }
  return 0;
}

Refusal refusal_of(const Siege& siege, Upgrade upgrade, const Row& row, const Catalog& catalog) {
  const auto capped = [&](Upgrade each) { return is_capped(siege.hero, each, catalog); };
  if (capped(upgrade)) return Refusal::AtCap;
  if (upgrade == Upgrade::Bundle && std::any_of(kBundled.begin(), kBundled.end(), capped)) {
    return Refusal::AtCap;
  }
  if (row.after == row.now) return upgrade == Upgrade::Heal ? Refusal::FullHealth : Refusal::AtCap;
  if (siege.wave < row.stocked_after_wave) return Refusal::NotYetStocked;
  return siege.hero.gold < row.price ? Refusal::NotEnoughGold : Refusal::None;
}

int asking_price(const Hero& hero, const Stats& stats, Upgrade upgrade, const Catalog& catalog) {
  return percent_of(list_price(hero, upgrade, catalog), stats.price_percent);
}

// After so many more purchases, or as many as the cap allows.
int value_after(int purchases, const Siege& siege, Upgrade upgrade, const Catalog& catalog) {
  Hero hero = siege.hero;
  for (int i = 0; i < purchases && !is_capped(hero, upgrade, catalog); ++i)
    raise_one(hero, upgrade, catalog);
  return value_of(hero, stats_of(hero, catalog), upgrade, siege.setup.difficulty, catalog);
}

// All but the value at the cap, which only a reader needs.
Row next_purchase(const Siege& siege, Upgrade upgrade, const Catalog& catalog) {
  const Hero& hero = siege.hero;
  const Stats stats = stats_of(hero, catalog);
  Row row;
  row.bought = hero.upgrades[upgrade];
  row.most_bought = rule_of(upgrade, catalog).cap;
  row.price = asking_price(hero, stats, upgrade, catalog);
  if (!is_capped(hero, upgrade, catalog)) {
    row.stocked_after_wave = rule_of(upgrade, catalog).stocked_after.after(row.bought);
  }
  row.now = value_of(hero, stats, upgrade, siege.setup.difficulty, catalog);
  row.after = is_capped(hero, upgrade, catalog) ? row.now : value_after(1, siege, upgrade, catalog);
  const bool forsworn = stats.buys_only_healing && upgrade != Upgrade::Heal;
  row.refusal = forsworn ? Refusal::OnlyHealing : refusal_of(siege, upgrade, row, catalog);
  return row;
}

}  // namespace

Row row_of(const Siege& siege, Upgrade upgrade, const Catalog& catalog) {
  Row row = next_purchase(siege, upgrade, catalog);
  row.cap = upgrade == Upgrade::Heal ? stats_of(siege.hero, catalog).max_health
                                     : value_after(row.most_bought, siege, upgrade, catalog);
  return row;
}

Refusal check_row(const Siege& siege, Upgrade upgrade, const Catalog& catalog) {
  return next_purchase(siege, upgrade, catalog).refusal;
}

void buy_row(Siege& siege, Upgrade upgrade, const Catalog& catalog) {
  siege.hero.gold -= asking_price(siege.hero, stats_of(siege.hero, catalog), upgrade, catalog);
  raise(siege.hero, upgrade, catalog);
}

int class_change_price(const Siege& siege, const Catalog& catalog) {
  return percent_of(catalog.tuning.shop.class_change_price,
                    stats_of(siege.hero, catalog).price_percent);
}

Refusal check_class_change(const Siege& siege, ClassId hero_class, const Catalog& catalog) {
  if (hero_class == siege.hero.hero_class.id) return Refusal::SameClass;
  return siege.hero.gold < class_change_price(siege, catalog) ? Refusal::NotEnoughGold
                                                              : Refusal::None;
}

void buy_class_change(Siege& siege, ClassId hero_class, const Catalog& catalog) {
  siege.hero.gold -= class_change_price(siege, catalog);
  change_class(siege.hero, hero_class, catalog);
}

}  // namespace molehold
