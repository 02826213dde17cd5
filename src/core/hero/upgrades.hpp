#pragma once

#include "core/model/hero.hpp"

namespace molehold {

// A row of the shop. Prices rise steeply, or Hard's richer kills would buy its multipliers back.
struct UpgradeRule {
  int step = 0;  // what one purchase adds
  int cap = 0;   // purchases
  int price = 0;
  int price_rise = 0;  // for each purchase made
};

constexpr UpgradeRule rule_of(Upgrade upgrade) {
  switch (upgrade) {
    case Upgrade::Heal: return {.step = 35, .cap = 3, .price = 8, .price_rise = 12};
    case Upgrade::MaxHealth: return {.step = 6, .cap = 5, .price = 10, .price_rise = 16};
    case Upgrade::Damage: return {.step = 1, .cap = 8, .price = 12, .price_rise = 16};
    case Upgrade::CriticalDamage: return {.step = 25, .cap = 4, .price = 10, .price_rise = 16};
    case Upgrade::CriticalChance: return {.step = 8, .cap = 5, .price = 10, .price_rise = 16};
    case Upgrade::Evasion: return {.step = 4, .cap = 5, .price = 12, .price_rise = 16};
    case Upgrade::Lifesteal: return {.step = 3, .cap = 4, .price = 14, .price_rise = 24};
    case Upgrade::Defence: return {.step = 6, .cap = 5, .price = 12, .price_rise = 16};
    case Upgrade::Looting: return {.step = 15, .cap = 3, .price = 10, .price_rise = 20};
    case Upgrade::Bundle: return {.step = 1, .cap = 2};  // priced by its parts
    case Upgrade::RegenOnKill: return {.step = 5, .cap = 2, .price = 90, .price_rise = 80};
  }
  return {};
}

constexpr int bought(const Hero& hero, Upgrade upgrade) {
  return hero.upgrades[upgrade] * rule_of(upgrade).step;
}

}  // namespace molehold
