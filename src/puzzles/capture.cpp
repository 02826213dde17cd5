#include <algorithm>

#include "core/siege/ground.hpp"
#include "core/siege/route.hpp"
#include "puzzles/staging.hpp"

namespace molehold {
namespace {

int ticks_left(int until, const Battle& battle) { return std::max(0, until - battle.tick); }

PlacedCreature body_of(const Creature& creature, const Battle& battle) {
  PlacedCreature placed{.kind = creature.kind,
                        .tile = creature.tile,
                        .health = creature.health,
                        .ward = creature.ward,
                        .summoned = creature.summoned,
                        .braced = creature.braced};
  if (creature.max_health != creature.health) placed.max_health = creature.max_health;
  if (creature.weapon_damage > 0) placed.damage = creature.weapon_damage;
  if (creature.stage != Stage::Idle)
    placed.due = std::max(1, ticks_left(creature.due_tick, battle));
  for (const Status status : all_values<Status>()) {
    placed.statuses[status] = ticks_left(creature.until[status], battle);
  }
  return placed;
}

int renumbered_counter(const Creature& creature, const Battle& battle, const Catalog& catalog) {
  if (!counts_serials(catalog[creature.kind]) || creature.counter <= 0) return creature.counter;
  const Creature* other = battle.creature_with(creature.counter);
  return other != nullptr ? static_cast<int>(other - battle.creatures.begin()) + 1 : 0;
}

// States only where the creature differs from how the rules would stage it.
void add_mind(PlacedCreature& placed, const Creature& creature, const Creature& staged) {
  const auto state = [&](auto& stated, auto field) {
    if (creature.*field != staged.*field) stated = creature.*field;
  };
  state(placed.hidden, &Creature::hidden);
  state(placed.magic, &Creature::magic);
  state(placed.charge_percent, &Creature::charge_percent);
  state(placed.cooldown, &Creature::cooldown_ticks);
  state(placed.windup, &Creature::windup_ticks);
  state(placed.phase, &Creature::phase);
  state(placed.counter, &Creature::counter);
  // A mark is always stated, so that it stays when the field is edited.
  if (creature.aim == kNoLanes && staged.aim == kNoLanes && creature.stage == staged.stage) return;
  placed.aim.emplace();
  for (int lane = 0; lane < kLanes; ++lane) {
    if (covers(creature.aim, lane)) placed.aim->push_back(lane);
  }
  if (creature.stage != (creature.aim == kNoLanes ? Stage::Idle : Stage::Winding)) {
    placed.stage = creature.stage;
  }
}

void capture_ground(Position& position, const Battle& battle) {
  for (const Patch& patch : battle.patches) {
    if (!battle.lasts(patch.until)) continue;
    position.ground.push_back({patch.kind, patch.tile, {}});
    if (patch.until < kWholeWave) position.ground.back().lasts = ticks_left(patch.until, battle);
  }
  for (int lane = 0; lane < kLanes; ++lane) {
    const LaneState& state = battle.lane(lane);
    if (!state.mound && !battle.is_smoked(lane) && !battle.is_barred(lane)) continue;
    position.lanes.push_back({lane, state.mound, ticks_left(state.smoked_until, battle),
                              ticks_left(state.barred_until, battle)});
  }
}

}  // namespace

Position position_of(const Siege& siege, const Catalog& catalog) {
  const Battle& battle = siege.battle;
  Position position{.rules = catalog.rules,
                    .hero = {siege.hero,
                             battle.stance.lane,
                             battle.stance.stayed,
                             battle.stance.last_move,
                             battle.knocks,
                             {},
                             {}},
                    .wave = siege.wave,
                    .round = battle.round(),
                    .difficulty = siege.setup.difficulty,
                    .hazard = battle.hazard,
                    .pattern = battle.pattern,
                    .fallen = battle.fallen};
  position.hero.experience = 0;
  if (const Region* region = region_of(siege, catalog)) {
    position.region = catalog.regions.id_of(*region);
    if (region->rule.lay != nullptr) position.sites = battle.terrain;
  }
  if (battle.enrage_tick > 0) position.enraged_in = battle.enrage_tick - battle.tick;
  capture_ground(position, battle);
  for (const Creature& each : battle.creatures) position.creatures.push_back(body_of(each, battle));

  const Game plain = start_game(position);
  int serial = 0;
  for (PlacedCreature& placed : position.creatures) {
    Creature creature = battle.creatures[serial++];
    creature.counter = renumbered_counter(creature, battle, catalog);
    const Creature* staged = plain.run.battle.creature_with(serial);
    if (staged != nullptr) add_mind(placed, creature, *staged);
  }
  return position;
}

}  // namespace molehold
