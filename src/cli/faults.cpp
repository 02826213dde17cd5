#include "cli/faults.hpp"

#include <utility>

#include "core/model/setup.hpp"

namespace molehold::cli {
namespace {

void double_the_hero(Stats& stats, Values /*self*/) {
  stats.damage_percent *= 2;
  stats.max_health_millionths *= 2;
}

}  // namespace

// Each keeps its key and its ties, so that it is offered and drafted as before.
void FaultyRules::make_idle(auto& shelf) {
  for (auto& shelved : shelf) {
    Trait& trait = own(shelved);
    trait = {.key = trait.key, .name = trait.name, .ties = trait.ties};
  }
}

FaultyRules::FaultyRules(const Catalog& sound, Fault fault) : catalog_(sound) {
  Tuning& tuning = catalog_.tuning;
  switch (fault) {
    case Fault::FeebleEnemies: scale_enemies(25, 25); break;
    case Fault::MightyEnemies: scale_enemies(400, 400); break;
    case Fault::WeakHero:
      scale_enemies(100, 15);
      make_idle(catalog_.relics);
      tuning.hero.base.damage_percent /= 2;
      break;
    case Fault::Hordes:
      scale_enemies(200, 15);
      tuning.waves.most_on_field *= 3;
      tuning.waves.budget.base *= 3;
      tuning.waves.pace.base *= 3;
      break;
    case Fault::Trickle:
      tuning.waves.most_on_field = kLanes;  // any fewer, and a full column would wait for ever
      tuning.waves.budget.step = 0;
      break;
    case Fault::NoMallet: tuning.hero.base.max_knocks = tuning.hero.base.starting_knocks = 0; break;
    case Fault::HugeCollisions: tuning.hero.base.collision_percent *= 10; break;
    case Fault::IdleRelics: make_idle(catalog_.relics); break;
    case Fault::FewRelics:
      while (catalog_.relics.size() > 12) catalog_.relics.erase_at(12);
      break;
    case Fault::IdleHeirlooms: make_idle(catalog_.heirlooms); break;
    case Fault::IdleOmens: make_idle(catalog_.omens); break;
    case Fault::IdleRegions:
    case Fault::OneRegionAnAct:
    case Fault::HarshRegion: spoil_regions(fault); break;
    case Fault::StrongClass: own(catalog_.classes[0]).trait.stats = double_the_hero; break;
    case Fault::DeadlyBoss:
    case Fault::FrailLastBosses: spoil_bosses(fault); break;
    case Fault::FastLevels:
      tuning.enemies.experience.base *= 2;
      tuning.enemies.experience.step *= 2;
      break;
  }
}

void FaultyRules::scale_enemies(int health_percent, int damage_percent) {
  for (const Difficulty each : all_values<Difficulty>()) {
    auto& difficulty = catalog_.tuning.enemies.difficulties[each];
    difficulty.health = percent_of(difficulty.health, health_percent);
    difficulty.damage = percent_of(difficulty.damage, damage_percent);
  }
}

void FaultyRules::strengthen(const Enemy*& shelved) {
  Enemy& enemy = own(shelved);
  enemy.health *= 5;
  enemy.damage *= 5;
}

void FaultyRules::spoil_regions(Fault fault) {
  int last_act = -1;
  for (const Region*& shelved : catalog_.regions) {
    Region& region = own(shelved);
    if (fault == Fault::IdleRegions) {
      region.rule.on_round_end = nullptr;
      region.rule.on_enter = nullptr;
      region.rule.on_forced = nullptr;
    }
    if (fault == Fault::HarshRegion && shelved == catalog_.regions.back()) {
      for (const std::string_view key : region.enemies) {
        strengthen(catalog_.enemies[catalog_.enemies.find(key).index]);
      }
    }
    if (fault == Fault::OneRegionAnAct && region.act == std::exchange(last_act, region.act)) {
      region.act = kActs;
    }
  }
}

void FaultyRules::spoil_bosses(Fault fault) {
  for (const Enemy*& shelved : catalog_.enemies) {
    if (fault == Fault::DeadlyBoss && shelved->boss_wave == kLastWave / 2) strengthen(shelved);
    if (fault == Fault::FrailLastBosses && shelved->boss_wave == kLastWave) {
      Enemy& boss = own(shelved);
      boss.health = boss.phases = 1;
    }
  }
}

}  // namespace molehold::cli
