#include "core/siege/spawn.hpp"

#include <algorithm>

#include "core/siege/boss_phases.hpp"
#include "core/siege/difficulty.hpp"
#include "core/siege/field.hpp"
#include "core/siege/ground.hpp"
#include "core/siege/growth.hpp"
#include "core/siege/reactions.hpp"

namespace molehold {
namespace {

Creature* place(Fight& fight, EnemyId kind, Tile tile, bool summoned, int health_percent) {
  Battle& battle = fight.battle;
  if (!kind || !is_free(fight, tile) || battle.creatures.full()) return nullptr;
  battle.creatures.push_back(
      build_creature(kind, fight.siege.wave, fight.siege.setup.difficulty, fight.catalog));
  Creature& creature = battle.creatures.back();
  creature.serial = battle.next_serial++;
  creature.tile = tile;
  creature.summoned = summoned;
  creature.health = std::max(1, percent_of(creature.health, health_percent));
  if (fight.kind_of(creature).is_boss()) creature.pattern = battle.pattern;
  hold_phase(fight, creature);
  fight.grid.put(creature);

  const EventKind event = summoned ? EventKind::Summoned : EventKind::Arrived;
  emit(fight, creature, {.kind = event, .amount = creature.health});
  perform(fight, creature, &Enemy::on_spawn);
  if (is_enemy(fight, creature)) trigger(fight, &Trait::on_arrival, about(creature));
  tread(fight, creature);
  return &creature;
}

}  // namespace

Creature build_creature(EnemyId kind, int wave, Difficulty difficulty, const Catalog& catalog) {
  const Enemy& enemy = catalog[kind];
  Creature creature;
  creature.kind = kind;
  creature.max_health = percent_of(enemy.health, health_percent_in(wave, catalog));
  creature.health = creature.max_health;
  creature.weapon_damage = percent_of(enemy.damage, damage_percent_in(wave, catalog));
  if (enemy.reach != Reach::None) creature.cooldown_ticks = enemy.cooldown_ticks;
  if (enemy.reach != Reach::None && enemy.reach != Reach::Touch) {
    creature.windup_ticks = enemy.windup_ticks;
  }
  if (enemy.side == Side::Enemy) creature.gold = enemy.gold;
  apply_difficulty(creature, enemy.reach, multipliers_of(difficulty, catalog));
  return creature;
}

Creature* spawn(Fight& fight, EnemyId kind, Tile tile) {
  return place(fight, kind, tile, false, 100);
}

Creature* summon(Fight& fight, std::string_view key, Tile tile, int health_percent) {
  return place(fight, fight.catalog.enemies.find(key), tile, true, health_percent);
}

void dismiss(Fight& fight, Creature& creature) {
  if (creature.gone) return;
  emit(fight, creature, {.kind = EventKind::Left});
  vacate(fight, creature);
}

void vacate(Fight& fight, Creature& creature) {
  creature.gone = true;
  fight.has_gone = true;
  fight.grid.clear(creature.tile);
}

}  // namespace molehold
