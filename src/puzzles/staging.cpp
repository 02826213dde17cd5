#include "puzzles/staging.hpp"

#include <algorithm>

#include "core/hero/attributes.hpp"
#include "core/siege/attacks.hpp"
#include "core/siege/boss_phases.hpp"
#include "core/siege/ground.hpp"
#include "core/siege/route.hpp"
#include "core/siege/spawn.hpp"

namespace molehold {
namespace {

// Turns `knob` to where the stat is as near to `wanted` as it gets from below.
void fit_stat(const Hero& hero, int& knob, int Stats::* stat, int wanted, const Catalog& catalog) {
  constexpr int kWidest = 1 << 20;
  if (stats_of(hero, catalog).*stat == wanted) return;
  int low = -kWidest;
  for (int step = kWidest; step > 0; step /= 2) {
    knob = low + step;
    if (stats_of(hero, catalog).*stat <= wanted) low = knob;
  }
  knob = low;
}

void stage_hero(Run& run, const PlacedHero& placed, const Catalog& catalog) {
  Hero& hero = run.hero = placed;
  if (placed.damage) {
    fit_stat(hero, hero.upgrades[Upgrade::Damage], &Stats::damage, *placed.damage, catalog);
  }
  const int most =
      placed.max_health.value_or(std::max(placed.health, stats_of(hero, catalog).max_health));
  fit_stat(hero, hero.boost, &Stats::max_health, most, catalog);
  if (hero.health == 0) hero.health = most;
  clamp_health(hero, catalog);

  run.battle.knocks = placed.knocks;
  run.battle.stance = {placed.lane, placed.lane, placed.stayed, placed.last_move, run.battle.tick};
}

// A boss's entrance moves it and brings its company, so that is played on another field.
void bring_on(Siege& siege, const PlacedCreature& placed, const Catalog& catalog) {
  Siege elsewhere = siege;
  elsewhere.battle.creatures.clear();
  const bool is_boss = catalog[placed.kind].is_boss();
  Fight fight(is_boss ? elsewhere : siege, catalog, nullptr);
  const Creature* creature = spawn(fight, placed.kind, placed.tile);
  if (!is_boss || creature == nullptr) return;
  siege.battle.creatures.push_back(*creature);
  siege.battle.creatures.back().tile = placed.tile;
  ++siege.battle.next_serial;
}

// What others may aim by.
void state_body(Creature& creature, const PlacedCreature& placed, int now) {
  creature.max_health = placed.max_health.value_or(placed.health.value_or(creature.max_health));
  creature.health = placed.health.value_or(creature.max_health);
  creature.weapon_damage = placed.damage.value_or(creature.weapon_damage);
  creature.ward = placed.ward;
  creature.summoned = placed.summoned;
  creature.braced = placed.braced;
  // What it gained as it arrived may have come of a bond that its stated counter undoes.
  if (placed.counter) creature.until = {};
  for (const Status status : all_values<Status>()) {
    if (placed.statuses[status] > 0) creature.until[status] = now + placed.statuses[status];
  }
}

// What looking around and taking aim would overwrite.
void state_mind(Creature& creature, const PlacedCreature& placed, int now) {
  creature.hidden = placed.hidden.value_or(creature.hidden);
  creature.magic = placed.magic.value_or(creature.magic);
  creature.charge_percent = placed.charge_percent.value_or(creature.charge_percent);
  creature.cooldown_ticks = placed.cooldown.value_or(creature.cooldown_ticks);
  creature.windup_ticks = placed.windup.value_or(creature.windup_ticks);
  creature.phase = placed.phase.value_or(creature.phase);
  creature.counter = placed.counter.value_or(creature.counter);
  if (placed.aim) {
    creature.aim = kNoLanes;
    for (const int lane : *placed.aim) creature.aim |= only_lane(lane);
    creature.stage = placed.aim->empty() ? Stage::Idle : Stage::Winding;
  } else if (placed.stage && *placed.stage != Stage::Winding) {
    creature.aim = kNoLanes;
  }
  creature.stage = placed.stage.value_or(creature.stage);
  creature.due_tick = now + placed.due;
}

void stage_creatures(Siege& siege, const Position& position, const Catalog& catalog) {
  const int now = siege.battle.tick;
  for (const PlacedCreature& placed : position.creatures) bring_on(siege, placed, catalog);
  const auto state_each = [&](auto state) {
    for (Creature& creature : siege.battle.creatures) {
      const auto place = static_cast<std::size_t>(creature.serial - 1);
      if (place < position.creatures.size()) state(creature, position.creatures[place], now);
    }
  };
  state_each(state_body);
  Fight fight(siege, catalog, nullptr);
  take_aim(fight);
  sweep(fight);
  state_each(state_mind);
  for (Creature& creature : siege.battle.creatures) hold_phase(fight, creature);
}

void stage_ground(Siege& siege, const Position& position, const Catalog& catalog) {
  Battle& battle = siege.battle;
  battle.patches.clear();
  for (const PlacedGround& ground : position.ground) {
    battle.patches.push_back(
        {ground.kind, ground.tile, ground.lasts ? battle.tick + *ground.lasts : kWholeWave});
  }
  for (const PlacedLane& lane : position.lanes) {
    battle.lane(lane.lane) = {battle.tick + lane.smoked, battle.tick + lane.barred, lane.mound};
  }
  const Region* region = region_of(siege, catalog);
  if (position.sites) {
    battle.terrain = *position.sites;
  } else if (region != nullptr && region->rule.lay != nullptr) {
    Random random;
    battle.terrain = region->rule.lay(random, region->values());
  }
}

}  // namespace

Game start_game(const Position& position) {
  const Catalog& catalog = catalog_of(position);
  Game game;
  Run& run = game.run;
  run.setup = {.difficulty = position.difficulty,
               .hero_class = position.hero.hero_class.id,
               .heirloom = position.hero.heirloom.id};
  run.wave = position.wave;
  // Any region can be had in any wave.
  if (!catalog.regions.empty()) run.route.fill(position.region ? position.region : RegionId{0});

  Battle& battle = run.battle;
  battle.tick = battle.settled_tick = rounds(position.round - 1);
  if (position.enraged_in) battle.enrage_tick = std::max(1, battle.tick + *position.enraged_in);
  battle.hazard = position.hazard;
  battle.pattern = position.pattern;
  battle.fallen = position.fallen;
  stage_hero(run, position.hero, catalog);
  // The ground comes last, so that being placed on it is not stepping on it.
  stage_creatures(run, position, catalog);
  stage_ground(run, position, catalog);
  return game;
}

}  // namespace molehold
