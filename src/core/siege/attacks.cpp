#include "core/siege/attacks.hpp"

#include <algorithm>

#include "core/siege/blows.hpp"
#include "core/siege/field.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/strikes.hpp"

namespace molehold {
namespace {

void enter(const Fight& fight, Creature& creature, Stage stage, int ticks) {
  creature.stage = stage;
  creature.due_tick = fight.battle.tick + std::max(1, ticks);
}

// A touch has no wind-up: the wait before it is its cooldown.
void wind_up(Fight& fight, Creature& creature) {
  const bool touches = fight.kind_of(creature).reach == Reach::Touch;
  enter(fight, creature, Stage::Winding, touches ? creature.cooldown_ticks : creature.windup_ticks);
  emit(fight, creature, [&] { return Event{.kind = EventKind::Aimed, .lanes = creature.aim}; });
}

// The enraged reach everything.
Lanes within_reach(const Fight& fight, const Creature& creature, Lanes lanes) {
  const Enemy& kind = fight.kind_of(creature);
  if (kind.reaches == nullptr || fight.battle.is_enraged()) return lanes;
  return lanes & kind.reaches(fight, creature);
}

void narrow_aim(Fight& fight, Creature& creature) {
  if (creature.aim == kNoLanes) return;
  creature.aim = within_reach(fight, creature, creature.aim);
  if (creature.aim == kNoLanes) cancel_attack(fight, creature);
}

Lanes choose_aim(const Fight& fight, const Creature& creature) {
  const Enemy& kind = fight.kind_of(creature);
  if (kind.reach == Reach::None || fight.has(creature, Status::Stunned)) return kNoLanes;
  if (fights_at_wall(kind.reach) ? !at_wall(creature) : creature.stage != Stage::Idle) {
    return kNoLanes;
  }
  const Lanes lanes = kind.aim != nullptr ? kind.aim(fight, creature) : kAllLanes;
  return lanes != kNoLanes && fight.battle.is_enraged() ? kAllLanes
                                                        : within_reach(fight, creature, lanes);
}

// The first dazed creature that its shot would pass in a marked lane, or null.
Creature* shield_against(const Fight& fight, const Creature& shooter) {
  const Enemy& kind = fight.kind_of(shooter);
  if (fights_at_wall(kind.reach) || kind.passes_shields) return nullptr;
  Creature* shield = nullptr;
  fight.grid.for_each([&](Creature& each) {
    if (fight.has(each, Status::Dazed) && !each.hidden && covers(shooter.aim, each.tile.lane) &&
        each.tile.column < shooter.tile.column) {
      shield = &each;
    }
  });
  return shield;
}

void shoot_shield(Fight& fight, Creature& shooter, Creature& shield, int damage) {
  Event event = between(EventKind::Shielded, shield);
  event.lanes = shooter.aim;
  event.amount = percent_of(damage, fight.stats.shield_percent);
  emit(fight, shooter, event);
  Happening shot = about(shooter, event.amount);
  shot.other = &shield;
  trigger(fight, &Trait::on_shielded, shot);
  const bool returned = fight.kind_of(shield).returns_shots;
  if (returned) emit(fight, shield, {.kind = EventKind::Blocked, .source = Source::Enemy});
  hurt(fight, returned ? shooter : shield, event.amount);
  // It never reaches its lanes, so it leaves no web, trap or scorch there.
  shooter.aim = kNoLanes;
}

void attack(Fight& fight, Creature& creature) {
  const Enemy& kind = fight.kind_of(creature);
  const CauseScope scope(fight, cause_of(kind));
  // The forecast keeps every lane, since the hero's move may stop whatever would have narrowed it.
  if (fight.forecast == nullptr) narrow_aim(fight, creature);
  if (creature.stage != Stage::Winding) return;
  const int damage = swing_damage(creature, fight.battle, fight.catalog);
  Happening outcome = about(creature);
  if (fight.forecast != nullptr) {
    fight.forecast->push_back({creature.serial, creature.aim, damage, fight.battle.tick});
  } else if (Creature* shield = shield_against(fight, creature)) {
    shoot_shield(fight, creature, *shield, damage);
    outcome.other = shield;
  } else {
    emit(fight, creature, {.kind = EventKind::Attacked, .lanes = creature.aim, .amount = damage});
    outcome.amount = deal_blow(fight, creature, damage);
  }

  creature.braced = false;
  if (kind.reach == Reach::Touch) {
    wind_up(fight, creature);
  } else {
    enter(fight, creature, Stage::Cooling, creature.cooldown_ticks);
  }
  // The response may still read the aim.
  trigger(fight, &Enemy::after_attack, outcome);
  settle(fight);
  if (!fights_at_wall(kind.reach)) creature.aim = kNoLanes;
}

}  // namespace

int swing_damage(const Creature& creature, const Battle& battle, const Catalog& catalog) {
  const CombatTuning& tuning = catalog.tuning.combat;
  int charge =
      creature.charge_percent + creature.magic * catalog[creature.kind].magic_bonus_percent;
  if (battle.is_enraged()) {
    charge +=
        tuning.enrage_percent_per_round * (1 + (battle.tick - battle.enrage_tick) / kRoundTicks);
  }
  if (battle.has(creature, Status::Weakened)) charge = percent_of(charge, tuning.weakened_percent);
  return percent_of(percent_of(creature.weapon_damage, charge), creature.damage_percent);
}

void cancel_attack(Fight& fight, Creature& creature) {
  creature.aim = kNoLanes;
  if (creature.stage != Stage::Winding) return;
  enter(fight, creature, Stage::Cooling, creature.cooldown_ticks);
  emit(fight, creature, {.kind = EventKind::Cancelled});
}

void carry_aim(Fight& fight, Creature& creature) {
  const Enemy& kind = fight.kind_of(creature);
  if (creature.gone || !kind.aim_follows || creature.aim == kNoLanes) return;
  const Lanes lanes = kind.aim(fight, creature);
  if (lanes == creature.aim) return;
  creature.aim = lanes;
  if (creature.stage != Stage::Winding) return;
  creature.due_tick = std::max(creature.due_tick, fight.battle.tick + kRoundTicks);
  emit(fight, creature, {.kind = EventKind::Aimed, .lanes = lanes});
}

void look_around(Fight& fight) {
  fight.grid.for_each([&](Creature& creature) {
    const Enemy& kind = fight.kind_of(creature);
    if (kind.look_around != nullptr) perform(fight, creature, &Enemy::look_around);
    if (kind.reaches != nullptr) narrow_aim(fight, creature);
  });
}

void take_aim(Fight& fight) {
  look_around(fight);
  fight.grid.for_each([&](Creature& creature) {
    if (creature.stage == Stage::Winding) {
      if (fight.battle.is_enraged()) creature.aim = kAllLanes;
      return;
    }
    creature.aim = choose_aim(fight, creature);
    if (creature.aim != kNoLanes && creature.stage == Stage::Idle) wind_up(fight, creature);
  });
}

int next_due_tick(const Battle& battle, int limit) {
  for (const Creature& creature : battle.creatures) {
    if (creature.stage != Stage::Idle) limit = std::min(limit, creature.due_tick);
  }
  return std::max(limit, battle.tick + 1);
}

void resolve_due_attacks(Fight& fight) {
  const auto is_due = [&](const Creature& creature) {
    return !creature.gone && creature.stage != Stage::Idle &&
           creature.due_tick <= fight.battle.tick;
  };
  if (std::none_of(fight.battle.creatures.begin(), fight.battle.creatures.end(), is_due)) return;

  for (Creature* creature : all_creatures(fight)) {
    if (!is_due(*creature) || fight.siege.has_fallen()) continue;
    if (creature->stage == Stage::Winding) {
      attack(fight, *creature);
    } else if (creature->aim != kNoLanes) {
      wind_up(fight, *creature);
    } else {
      creature->stage = Stage::Idle;
    }
  }
}

}  // namespace molehold
