#include "core/siege/strikes.hpp"

#include <algorithm>

#include "core/hero/attributes.hpp"
#include "core/siege/field.hpp"
#include "core/siege/growth.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/spawn.hpp"
#include "core/siege/spoils.hpp"
#include "core/siege/vitals.hpp"

namespace molehold {
namespace {

int with_bonus(const Strike& strike) {
  return std::max(0, percent_of(strike.damage, std::max(0, 100 + strike.bonus_percent)));
}

// Runs a hook, and names it in the arithmetic if it changed the damage.
void adjust(Fight& fight, const Strike& strike, RecordRef term, auto hook) {
  if (fight.events == nullptr) return hook();
  const int before = with_bonus(strike);
  hook();
  if (with_bonus(strike) != before) explain(fight, term, with_bonus(strike));
}

// One attack reads the meters once, however many it hits.
void read_meters(Fight& fight) {
  MoveTally& move = fight.move;
  if (move.meters_read) return;
  move.meters_read = true;
  Meters& meters = fight.hero.meters;
  if (!move.critical) move.critical = meters.critical.add(fight.stats.critical_chance);
  if (move.sure) return;
  const int defence = enemy_defence_skill_in(fight.siege.wave, fight.catalog);
  move.glancing = meters.glance.add(glance_percent(fight.stats, defence));
}

void let_traits_adjust(Fight& fight, Strike& strike) {
  for_each_with(fight, &Trait::before_strike, [&](const Fight::HeldTrait& held) {
    const Trait& trait = *held.trait;
    adjust(fight, strike, RecordRef(trait),
           [&] { trait.before_strike(fight, held.self(), strike); });
    if (fight.catalog.tuning.combat.bonuses_multiply && strike.bonus_percent != 0) {
      strike.damage = with_bonus(strike);
      strike.bonus_percent = 0;
    }
  });
}

void let_target_defend(Fight& fight, Strike& strike) {
  const Enemy& kind = fight.kind_of(strike.target);
  if (kind.before_struck == nullptr) return;
  adjust(fight, strike, RecordRef(kind), [&] { kind.before_struck(fight, kind.values(), strike); });
}

void scale(Fight& fight, int& damage, const EngineRule& rule, int percent) {
  damage = percent_of(damage, percent);
  explain(fight, RecordRef(rule), damage);
}

int after_meters(Fight& fight, const Strike& strike) {
  int damage = with_bonus(strike);
  if (strike.critical && !(strike.inherited && fight.cause.origin.critical)) {
    scale(fight, damage, engine_rules::kCritical, fight.stats.critical_damage);
  }
  if (strike.glancing) {
    scale(fight, damage, engine_rules::kGlancing, fight.catalog.tuning.combat.glance_percent);
  }
  return damage;
}

int after_defences(Fight& fight, const Strike& strike, int damage) {
  if (fight.has(strike.target, Status::Exposed)) {
    scale(fight, damage, engine_rules::kExposed, 100 + fight.catalog.tuning.combat.exposed_percent);
  }
  if (!strike.piercing && strike.resist_percent > 0) {
    scale(fight, damage, engine_rules::kArmour, std::max(0, 100 - strike.resist_percent));
  }
  damage = std::max(1, damage);

  if (!strike.piercing && strike.target.ward > 0) {
    const int absorbed = std::min(damage, strike.target.ward);
    strike.target.ward -= absorbed;
    damage -= absorbed;
    explain(fight, RecordRef(engine_rules::kWard), damage);
  }
  return damage;
}

void die(Fight& fight, Creature& creature, const Happening& happening) {
  const Lanes lost_attack = creature.stage == Stage::Winding ? creature.aim : kNoLanes;
  emit(fight, creature, {.kind = EventKind::Died, .lanes = lost_attack});
  vacate(fight, creature);
  trigger(fight, &Enemy::on_death, happening);
  fight.cause.origin.spent = 0;
  if (!is_enemy(fight, creature)) return trigger(fight, &Trait::on_break, happening);
  if (!creature.summoned) ++fight.move.kills;
  pay_for_kill(fight, creature);
  trigger(fight, &Trait::on_kill, happening);
}

Event struck(const Strike& strike, int damage) {
  return {.kind = EventKind::Struck,
          .source = strike.source,
          .amount = damage,
          .extra = strike.target.health,
          .critical = strike.critical,
          .glancing = strike.glancing};
}

Outcome take_health(Fight& fight, const Strike& strike, int damage) {
  Creature& target = strike.target;
  if (const int left = target.health - target.health_floor;
      target.health_floor > 0 && damage > left) {
    damage = std::max(0, left);
    explain(fight, RecordRef(engine_rules::kEndOfPhase), damage);
  }
  const int dealt = std::min(damage, target.health);
  target.health -= dealt;
  emit(fight, target, [&] { return struck(strike, damage); });

  const Happening happening{&target, target.tile,    strike.source,
                            dealt,   damage - dealt, strike.critical};
  if (is_move(strike.source)) {
    heal_hero(fight, fight.hero.meters.lifesteal.take_share(dealt, fight.stats.lifesteal));
    trigger(fight, &Trait::on_hit, happening);
  }
  if (strike.source != Source::Enemy) trigger(fight, &Trait::on_strike, happening);
  if (target.health > 0) {
    trigger(fight, &Enemy::on_hurt, happening);
  } else {
    die(fight, target, happening);
  }
  return {happening.overkill, target.gone};
}

Outcome land(Fight& fight, Strike& strike) {
  if (is_move(strike.source)) ++fight.move.hits;
  let_target_defend(fight, strike);
  if (strike.blocked) {
    emit(fight, strike.target, {.kind = EventKind::Blocked, .source = strike.source});
    return {};
  }
  Cause hit = fight.cause;
  hit.origin.damage = after_meters(fight, strike);
  hit.origin.critical = strike.critical;
  if (is_move(strike.source) && hit.origin.damage > fight.move.hardest.damage) {
    fight.move.hardest = hit.origin;
  }
  const CauseScope scope(fight, hit);
  return take_health(fight, strike, after_defences(fight, strike, hit.origin.damage));
}

Strike make_strike(const Fight& fight, Creature& target, int damage, StrikeOptions options) {
  const Source source = fight.cause.source;
  return {.target = target,
          .source = source,
          .frontal = source == Source::Weapon && front_target(fight, fight.lane()) == &target,
          .damage = damage,
          .resist_percent = fight.kind_of(target).armour_percent,
          .critical = options.critical || fight.cause.origin.critical,
          .piercing = options.piercing,
          .collision = fight.cause.collision};
}

}  // namespace

Outcome strike(Fight& fight, Creature* target, int percent, StrikeOptions options) {
  if (target == nullptr || !is_target(fight, *target) || fight.forecast != nullptr) return {};
  percent = percent_of(percent, fight.cause.scale_percent);
  if (percent <= 0) return {};

  const bool inherited = fight.cause.origin.damage > fight.stats.damage;
  const int whole = inherited ? fight.cause.origin.damage : fight.stats.damage;
  Strike blow = make_strike(fight, *target, percent_of(whole, percent), options);
  blow.inherited = inherited;
  explain(fight, RecordRef(inherited ? engine_rules::kInherited : engine_rules::kDamage), whole);
  if (percent != 100) explain(fight, fight.cause.record, blow.damage);
  if (blow.source == Source::Weapon) {
    read_meters(fight);
    blow.critical = blow.critical || fight.move.critical;
    blow.glancing = fight.move.glancing;
  }
  let_traits_adjust(fight, blow);
  return land(fight, blow);
}

Outcome hurt(Fight& fight, Creature& target, int amount, StrikeOptions options) {
  if (target.gone || target.hidden || amount <= 0 || fight.forecast != nullptr) return {};
  Strike blow = make_strike(fight, target, amount, options);
  blow.inherited = true;
  explain(fight, fight.cause.record, amount);
  return land(fight, blow);
}

void slay(Fight& fight, Creature& target) {
  if (target.gone || fight.forecast != nullptr) return;
  if (is_move(fight.cause.source)) ++fight.move.hits;
  const CauseScope scope(fight, fight.cause);  // a kill renews the origin
  take_health(fight, make_strike(fight, target, target.health, {}), target.health);
}

void show_burst(Fight& fight, Tile tile, std::string_view effect) {
  if (tile.on_field()) emit(fight, {.kind = EventKind::Burst, .tile = tile, .effect = effect});
}

}  // namespace molehold
