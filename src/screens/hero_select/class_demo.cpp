#include "screens/hero_select/class_demo.hpp"

#include "core/hero/attributes.hpp"
#include "core/hero/levels.hpp"
#include "core/siege/round.hpp"
#include "core/siege/spawn.hpp"

namespace molehold {
namespace {

// A crowd with a front, a rear and neighbours, so that each weapon finds something different.
constexpr auto kCrowd =
    std::to_array<Tile>({{1, 1}, {1, 2}, {1, 4}, {0, 2}, {0, 4}, {2, 3}, {2, 4}});
constexpr Tile kWounded{1, 2};
constexpr int kHitsToKill = 2;

EnemyId plainest_enemy(const Catalog& catalog) {
  for (const Enemy* enemy : catalog.enemies) {
    if (enemy->staple && enemy->reach == Reach::Melee) return catalog.enemies.id_of(*enemy);
  }
  return {};
}

}  // namespace

Siege stage_demo(ClassId hero_class, const Catalog& catalog, HeirloomId heirloom) {
  Siege siege{.setup = {.hero_class = hero_class, .heirloom = heirloom}};
  siege.hero = make_hero(siege.setup, catalog);
  Fight fight(siege, catalog, nullptr);
  siege.hero.magic = fight.stats.max_magic;
  for (const Tile tile : kCrowd) {
    Creature* creature = spawn(fight, plainest_enemy(catalog), tile);
    if (creature == nullptr) continue;
    creature->summoned = true;  // so that no coins or levels distract
    creature->max_health = kHitsToKill * fight.stats.damage;
    creature->health = tile == kWounded ? fight.stats.damage : creature->max_health;
  }
  return siege;
}

Events play_demo(Siege& siege, Move move, const Catalog& catalog) {
  Events events;
  siege.hero.meters = {};
  play_round(siege, move, catalog, &events);
  return events;
}

}  // namespace molehold
