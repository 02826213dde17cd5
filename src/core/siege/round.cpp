#include "core/siege/round.hpp"

#include <algorithm>

#include "core/siege/arrivals.hpp"
#include "core/siege/attacks.hpp"
#include "core/siege/boss_phases.hpp"
#include "core/siege/conditions.hpp"
#include "core/siege/field.hpp"
#include "core/siege/ground.hpp"
#include "core/siege/mallet.hpp"
#include "core/siege/movement.hpp"
#include "core/siege/moves.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/terrain.hpp"
#include "core/siege/vitals.hpp"

namespace molehold {
namespace {

void let_creatures_act(Fight& fight) {
  const auto acts = [&](const Creature& creature) {
    return fight.kind_of(creature).on_round_end != nullptr;
  };
  if (std::none_of(fight.battle.creatures.begin(), fight.battle.creatures.end(), acts)) return;

  for (Creature* creature : all_creatures(fight)) {
    if (creature->gone || fight.has(*creature, Status::Stunned)) continue;
    perform(fight, *creature, &Enemy::on_round_end);
  }
}

void charge_armour(Fight& fight) {
  if (!fight.hero.ability) return;
  const int energy = fight.catalog.tuning.hero.energy_per_round;
  change_energy(fight, fight.hero.meters.energy.take_share(energy, fight.stats.energy_rate));
}

void end_round(Fight& fight) {
  suffer_statuses(fight);
  work_ground(fight);
  settle(fight);
  work_terrain(fight);
  move_creatures(fight);
  let_creatures_act(fight);
  settle(fight);
  sweep(fight);
  bring_arrivals(fight);
  run_hazard(fight, &Hazard::on_round_end);
  charge_armour(fight);
  charge_mallet(fight);
  react_now(fight, &Trait::on_round_end);
  settle(fight);
  if (fight.battle.tick == fight.battle.enrage_tick) emit(fight, {.kind = EventKind::Enraged});
  for (Creature& creature : fight.battle.creatures) hold_phase(fight, creature);
  take_aim(fight);
  emit(fight, {.kind = EventKind::RoundEnded});
}

}  // namespace

void advance(Fight& fight, int ticks) {
  Battle& battle = fight.battle;
  const int last_tick = battle.tick + ticks;
  while (battle.tick < last_tick && !fight.siege.has_fallen() &&
         !is_wave_cleared(battle, fight.catalog)) {
    const int round_end = rounds(battle.round());
    battle.tick = next_due_tick(battle, std::min(last_tick, round_end));
    battle.settled_tick = battle.tick - 1;
    resolve_due_attacks(fight);
    if (battle.tick == round_end && !fight.siege.has_fallen()) end_round(fight);
    sweep(fight);
    battle.settled_tick = battle.tick;
  }
}

void play_round(Siege& siege, Move move, const Catalog& catalog, Events* events) {
  Fight fight(siege, catalog, events);
  make_move(fight, move);
  advance(fight, kRoundTicks);
}

}  // namespace molehold
