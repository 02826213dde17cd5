#include "core/siege/mallet.hpp"

#include "core/hero/attributes.hpp"
#include "core/siege/attacks.hpp"
#include "core/siege/collisions.hpp"
#include "core/siege/conditions.hpp"
#include "core/siege/field.hpp"
#include "core/siege/movement.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/strikes.hpp"
#include "core/siege/vitals.hpp"

namespace molehold {
namespace {

int rounds_to_next_charge(const Battle& battle, const Stats& stats) {
  if (stats.rounds_per_knock <= 0) return 0;
  return stats.rounds_per_knock - (battle.round() - 1) % stats.rounds_per_knock;
}

}  // namespace

Refusal check_mallet(const Siege& siege, const Catalog& catalog) {
  if (!has_mallet(catalog)) return Refusal::NoMallet;
  if (siege.battle.has_knocked()) return Refusal::AlreadyKnocked;
  return siege.battle.knocks > 0 ? Refusal::None : Refusal::NoKnockLeft;
}

Refusal check_knock_target(const Siege& siege, Tile tile, const Catalog& catalog) {
  if (const Refusal refusal = check_mallet(siege, catalog); refusal != Refusal::None) {
    return refusal;
  }
  const Creature* creature = siege.battle.creature_on(tile);
  if (creature == nullptr) return Refusal::NobodyThere;
  const Enemy& kind = catalog[creature->kind];
  if (creature->hidden) return Refusal::OutOfReach;
  if (kind.is_boss()) return Refusal::BossStandsFirm;
  if (kind.heavy) return Refusal::TooHeavy;
  if (kind.side == Side::Enemy && siege.battle.is_enraged()) return Refusal::Enraged;
  return creature->braced ? Refusal::Braced : Refusal::None;
}

Refusal check_knock(const Siege& siege, Knock knock, const Catalog& catalog) {
  const Refusal refusal = check_knock_target(siege, knock.tile, catalog);
  return refusal == Refusal::None && !knock.to().on_field() ? Refusal::OffTheField : refusal;
}

KnockList legal_knocks(const Siege& siege, const Catalog& catalog) {
  KnockList knocks;
  if (check_mallet(siege, catalog) != Refusal::None) return knocks;
  for (int index = 0; index < kTiles; ++index) {
    if (check_knock_target(siege, tile_at(index), catalog) != Refusal::None) continue;
    for (const Direction direction : all_values<Direction>()) {
      const Knock knock{tile_at(index), direction};
      if (knock.to().on_field()) knocks.push_back(knock);
    }
  }
  return knocks;
}

MalletCharges mallet_charges(const Siege& siege, const Catalog& catalog) {
  const Stats stats = stats_of(siege.hero, catalog);
  return {siege.battle.knocks, stats.max_knocks, rounds_to_next_charge(siege.battle, stats)};
}

bool can_be_driven(const Fight& fight, const Creature& creature) {
  const Enemy& kind = fight.kind_of(creature);
  return !creature.gone && !creature.hidden && !creature.braced && !kind.heavy && !kind.is_boss();
}

void daze(Fight& fight, Creature& creature) {
  afflict(fight, creature, Status::Dazed, fight.catalog.tuning.combat.daze_ticks);
  carry_aim(fight, creature);
}

void crash(Fight& fight, Creature& driven, Creature& other) {
  const CauseScope scope(fight, {.record = RecordRef(engine_rules::kCollision)});
  collide(fight, driven, other);
}

void drive(Fight& fight, Creature& creature, Direction direction) {
  const Tile to = Knock{creature.tile, direction}.to();
  if (creature.gone || !to.on_field()) return;
  if (Creature* other = creature_at(fight, to)) return crash(fight, creature, *other);
  knock_to(fight, creature, to);
  daze(fight, creature);
}

void play_knock(Siege& siege, Knock knock, const Catalog& catalog, Events* events) {
  Fight fight(siege, catalog, events);
  Creature& creature = *creature_at(fight, knock.tile);
  fight.battle.knocked_round = fight.battle.round();
  change_knocks(fight, -1);
  {
    const CauseScope scope(fight, {.record = RecordRef(engine_rules::kMallet)});
    emit(fight, creature, {.kind = EventKind::Knocked, .to = knock.to()});
    Happening blow = about(creature);
    blow.other = creature_at(fight, knock.to());
    trigger(fight, &Trait::on_knock, blow);
    const Enemy& kind = fight.kind_of(creature);
    if (kind.on_knocked == nullptr ||
        !kind.on_knocked(fight, creature, kind.values(), knock.direction)) {
      drive(fight, creature, knock.direction);
    }
  }
  settle(fight);
  look_around(fight);
  sweep(fight);
}

void charge_mallet(Fight& fight) {
  if (rounds_to_next_charge(fight.battle, fight.stats) == 1) change_knocks(fight, 1);
}

}  // namespace molehold
