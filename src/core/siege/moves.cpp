#include "core/siege/moves.hpp"

#include "core/hero/attributes.hpp"
#include "core/siege/attack_lanes.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/vitals.hpp"

namespace molehold {
namespace {

// A move made ready to run.
struct Plan {
  Cause cause;
  Use use = nullptr;
  Values values;
  int* counter = nullptr;
};

Plan plan_for(Fight& fight, const Technique& technique, Source source) {
  return {{RecordRef(technique), technique.effect, source},
          technique.use,
          {&technique.numbers, 1},
          &fight.hero.hero_class.counter};
}

Plan plan_for(const Trait& trait, Use use, Source source, int& counter) {
  return {{RecordRef(trait), trait.effect, source}, use, {&trait.numbers, 1}, &counter};
}

Plan drink(Fight& fight, int slot) {
  Hero& hero = fight.hero;
  const ItemId potion = hero.potions[slot];
  hero.potions.erase_at(slot);
  if (hero.draughts.full()) hero.draughts.erase_at(0);
  hero.draughts.push_back({potion});
  refresh_stats(fight);
  const Item& item = fight.catalog[potion];
  return plan_for(item.trait, item.use, Source::Potion, hero.draughts.back().counter);
}

Plan pay_for(Fight& fight, Move move) {
  Hero& hero = fight.hero;
  const HeroClass& hero_class = fight.catalog[hero.hero_class.id];
  switch (move.kind) {
    case MoveKind::Attack: break;
    case MoveKind::Skill:
      change_magic(fight, -fight.stats.skill_cost);
      return plan_for(fight, hero_class.skill, Source::Skill);
    case MoveKind::Ability: {
      change_energy(fight, -fight.stats.ability_cost);
      const Ability& ability = fight.catalog[hero.ability.id];
      return plan_for(ability.trait, ability.use, Source::Ability, hero.ability.counter);
    }
    case MoveKind::Potion: return drink(fight, move.slot);
  }
  return plan_for(fight, hero_class.attack, Source::Weapon);
}

void carry_out(Fight& fight, const Plan& plan, int lane) {
  if (plan.use == nullptr || !is_lane(lane)) return;
  const CauseScope scope(fight, plan.cause);
  plan.use(fight, Self{plan.values, *plan.counter}, lane);
}

void step_into(Fight& fight, Move move, const Cause& cause) {
  Stance& stance = fight.battle.stance;
  stance.previous_lane = stance.lane;
  stance.lane = move.lane;
  stance.stayed = stance.changed_lane() ? 0 : stance.stayed + 1;
  stance.last_move = move.kind;
  stance.ready_tick = fight.battle.tick + kRoundTicks;
  emit(fight, {.kind = EventKind::HeroMoved,
               .tile = {stance.previous_lane, kWallColumn},
               .to = {stance.lane, kWallColumn},
               .source = cause.source,
               .subject = cause.record,
               .effect = cause.effect});
}

void attack(Fight& fight, const Plan& plan) {
  const Lanes lanes = lanes_of_attack(fight);
  for (int lane = 0; lane < kLanes; ++lane) {
    if (covers(lanes, lane)) carry_out(fight, plan, lane);
  }
  if (fight.move.hits > 0) {
    change_magic(fight, 1);
  } else {
    fight.battle.combo.reset();
    emit(fight, {.kind = EventKind::Whiffed});
  }
}

void echo(Fight& fight, const Technique& technique, int lane, int percent) {
  Plan plan = plan_for(fight, technique, Source::Effect);
  plan.cause.record = fight.cause.record;
  plan.cause.scale_percent = percent;
  // It works its damage out afresh, so of the hit before it inherits only the critical.
  plan.cause.origin = fight.cause.origin;
  plan.cause.origin.damage = 0;
  carry_out(fight, plan, lane);
}

bool is_barred(const Battle& battle, int lane) {
  return lane != battle.stance.lane && battle.is_barred(lane);
}

Refusal check_aim(const Battle& battle, Move move) {
  if (!is_lane(move.lane)) return Refusal::NoSuchThing;
  if (move.kind != MoveKind::Potion && move.slot != 0) return Refusal::NoSuchThing;
  return is_barred(battle, move.lane) ? Refusal::LaneBarred : Refusal::None;
}

Refusal check_means(const Hero& hero, MoveCosts costs, Move move) {
  switch (move.kind) {
    case MoveKind::Attack: break;
    case MoveKind::Skill: return hero.magic < costs.skill ? Refusal::NotEnoughMagic : Refusal::None;
    case MoveKind::Ability:
      if (!hero.ability) return Refusal::NoAbility;
      return hero.energy < costs.ability ? Refusal::NotEnoughEnergy : Refusal::None;
    case MoveKind::Potion:
      return move.slot < 0 || move.slot >= hero.potions.size() ? Refusal::NoPotion : Refusal::None;
  }
  return Refusal::None;
}

Refusal check_aim_and_means(const Siege& siege, MoveCosts costs, Move move) {
  const Refusal refusal = check_aim(siege.battle, move);
  return refusal != Refusal::None ? refusal : check_means(siege.hero, costs, move);
}

}  // namespace

Refusal check_move(const Siege& siege, const Stats& stats, Move move) {
  return check_aim_and_means(siege, costs_in(stats), move);
}

Refusal check_move(const Siege& siege, Move move, const Catalog& catalog) {
  if (move.kind == MoveKind::Attack) return check_aim(siege.battle, move);
  return check_aim_and_means(siege, costs_of(siege.hero, catalog), move);
}

MoveList legal_moves(const Siege& siege, const Catalog& catalog) {
  const MoveCosts costs = costs_of(siege.hero, catalog);
  MoveList moves;
  for (const MoveKind kind : all_values<MoveKind>()) {
    const int slots = kind == MoveKind::Potion ? siege.hero.potions.size() : 1;
    for (int slot = 0; slot < slots; ++slot) {
      if (check_means(siege.hero, costs, {kind, 0, slot}) != Refusal::None) continue;
      for (int lane = 0; lane < kLanes; ++lane) {
        if (!is_barred(siege.battle, lane)) moves.push_back({kind, lane, slot});
      }
    }
  }
  return moves;
}

void make_move(Fight& fight, Move move) {
  fight.move = {};
  add_to(fight.siege.moves, 1);
  const Plan plan = pay_for(fight, move);
  step_into(fight, move, plan.cause);
  react_now(fight, &Trait::before_move);
  if (move.kind == MoveKind::Attack) {
    attack(fight, plan);
  } else {
    carry_out(fight, plan, move.lane);
  }
  settle(fight);
  react_now(fight, &Trait::after_move, {.origin = fight.move.hardest});
  settle(fight);
  sweep(fight);
  fight.move = {};
}

void echo_attack(Fight& fight, int lane, int percent) {
  echo(fight, fight.catalog[fight.hero.hero_class.id].attack, lane, percent);
}

void echo_skill(Fight& fight, int lane, int percent) {
  echo(fight, fight.catalog[fight.hero.hero_class.id].skill, lane, percent);
}

}  // namespace molehold
