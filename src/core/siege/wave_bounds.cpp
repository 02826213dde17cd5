#include "core/siege/wave_bounds.hpp"

#include "core/hero/attributes.hpp"
#include "core/hero/traits.hpp"
#include "core/siege/arrivals.hpp"
#include "core/siege/attacks.hpp"
#include "core/siege/ground.hpp"
#include "core/siege/lesson.hpp"
#include "core/siege/movement.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/spawn.hpp"
#include "core/siege/spoils.hpp"
#include "core/siege/terrain.hpp"
#include "core/siege/vitals.hpp"

namespace molehold {
namespace {

void march_in(Fight& fight) {
  Schedule& schedule = fight.battle.schedule;
  // One step raises the mounds and the next brings the first column; then it marches.
  const HazardId hazard = fight.battle.hazard;
  const int steps =
      fight.stats.opening_marches + 2 + (hazard ? fight.catalog[hazard].more_marches : 0);
  for (int step = 0; step < steps; ++step) {
    move_creatures(fight);
    if (step == 0 && !schedule.empty()) schedule[0].delay = 1;
    if (step < steps - fight.catalog.tuning.waves.marches_alone) bring_arrivals(fight);
    settle(fight);
    sweep(fight);
  }
}

void place_features(Fight& fight, const WavePlan& plan) {
  for (const Placement& feature : plan.features) {
    lay_ground(fight, feature.key, feature.tile);
    summon(fight, feature.key, feature.tile);
  }
}

}  // namespace

void begin_wave(Siege& siege, const WavePlan& plan, const Catalog& catalog, Events* events) {
  siege.battle = {};
  siege.battle.schedule = plan.schedule;
  siege.battle.pattern = plan.pattern;
  siege.battle.hazard = plan.hazard;
  for_each_trait(siege.hero, catalog, [](const Trait& /*trait*/, auto& held) { held.counter = 0; });

  Fight fight(siege, catalog, events);
  fight.hero.magic = fight.stats.starting_magic;
  fight.battle.knocks = fight.stats.starting_knocks;
  fight.battle.rewinds = siege.setup.tempo == Tempo::Tactics ? fight.stats.rewinds : 0;
  emit(fight, {.kind = EventKind::WaveBegan, .amount = siege.wave});
  if (opens_with_lesson(siege, catalog)) {
    stage_lesson(fight);
  } else {
    place_features(fight, plan);
    run_hazard(fight, &Hazard::on_wave_start);
    march_in(fight);
    // Only now, so that the rule is seen before it first acts.
    fight.battle.terrain = plan.terrain;
  }
  react_now(fight, &Trait::on_wave_start);
  settle(fight);
  sweep(fight);
  take_aim(fight);
}

void end_wave(Siege& siege, const Catalog& catalog, Events* events) {
  Fight fight(siege, catalog, events);
  emit(fight, {.kind = EventKind::WaveCleared, .amount = siege.wave});
  pay_for_wave(fight);
  for (const Creature& creature : fight.battle.creatures) {
    const Enemy& kind = fight.kind_of(creature);
    if (kind.side == Side::Friend && !creature.summoned) ++siege.gifts_owed;
  }
  {
    const CauseScope scope(fight, {.record = RecordRef(engine_rules::kRest)});
    heal_hero(fight, share_of_max_health(fight, fight.stats.rest_percent));
  }
  fight.hero.ward = 0;
  fight.hero.draughts.clear();
  clamp_health(fight.hero, catalog);
}

}  // namespace molehold
