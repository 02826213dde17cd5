#include "core/siege/movement.hpp"

#include "core/siege/attacks.hpp"
#include "core/siege/field.hpp"
#include "core/siege/ground.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/strikes.hpp"
#include "core/siege/terrain.hpp"

namespace molehold {
namespace {

// Changes the grid alone; `land` follows once everyone involved has a tile.
void relocate(Fight& fight, Creature& creature, Tile to, EventKind how) {
  emit(fight, creature, [&] { return Event{.kind = how, .to = to}; });
  if (fight.grid.at(creature.tile) == &creature) fight.grid.clear(creature.tile);
  creature.tile = to;
  fight.grid.put(creature);
}

void touch_down(Fight& fight, Creature& creature, Tile from) {
  if (creature.gone) return;
  const bool was_at_wall = from.column == kWallColumn;
  if (was_at_wall && !at_wall(creature) && fights_at_wall(fight.kind_of(creature).reach)) {
    cancel_attack(fight, creature);
  }
  if (!was_at_wall && at_wall(creature) && is_enemy(fight, creature)) {
    trigger(fight, &Trait::on_reach_wall, about(creature));
  }
  tread(fight, creature);
}

void land(Fight& fight, Creature& creature, Tile from) {
  touch_down(fight, creature, from);
  enter_terrain(fight, creature);
}

// Moves the chain from `first` up to the free tile `gap` by one step towards it.
void shift_chain(Fight& fight, Tile first, Tile gap, EventKind how) {
  const int step = gap.column > first.column ? 1 : -1;
  Creatures chain;
  for (Tile to = gap; to != first; to = to.ahead(step)) {
    chain.push_back(creature_at(fight, to.ahead(step)));
    relocate(fight, *chain.back(), to, how);
  }
  for (Creature* moved : chain) {
    const Tile from = moved->tile.ahead(step);
    land(fight, *moved, from);
    if (how == EventKind::Pushed) force_onto_terrain(fight, *moved, from);
  }
}

bool stands_firm(const Fight& fight, const Creature& creature) {
  const Enemy& kind = fight.kind_of(creature);
  return kind.heavy || kind.is_boss() || creature.braced || fight.battle.is_enraged();
}

void react_to_push(Fight& fight, const Happening& happening) {
  trigger(fight, &Enemy::on_pushed, happening);
  trigger(fight, &Trait::on_push, happening);
}

void after_being_forced(Fight& fight, Creature& creature, const Happening& happening) {
  if (happening.tile.column == kWallColumn && fights_at_wall(fight.kind_of(creature).reach)) {
    creature.braced = true;
  }
  react_to_push(fight, happening);
}

void trample(Fight& fight, Creature& creature, Creature& obstacle) {
  emit(fight, creature, {.kind = EventKind::Trampled, .to = obstacle.tile});
  const CauseScope scope(fight, cause_of(fight.kind_of(creature)));
  const int blows = fight.catalog.tuning.combat.blows_to_trample;
  hurt(fight, obstacle, (obstacle.max_health + blows - 1) / blows);
}

void take_step(Fight& fight, Creature& creature) {
  if (creature.gone || fight.has(creature, Status::Stunned) ||
      fight.has(creature, Status::Rooted)) {
    return;
  }
  const Enemy& kind = fight.kind_of(creature);
  if (kind.move != nullptr) {
    perform(fight, creature, &Enemy::move);
  } else if (fights_at_wall(kind.reach)) {
    march(fight, creature);
  }
}

}  // namespace

bool step_to(Fight& fight, Creature& creature, Tile tile) {
  if (creature.gone || !is_free(fight, tile)) return false;
  const Tile from = creature.tile;
  relocate(fight, creature, tile, EventKind::Stepped);
  land(fight, creature, from);
  return true;
}

bool trade_places(Fight& fight, Creature& mover, Creature& other) {
  if (mover.gone || other.gone || &mover == &other) return false;
  const Tile from = mover.tile;
  const Tile to = other.tile;
  relocate(fight, mover, to, EventKind::Stepped);
  relocate(fight, other, from, EventKind::Shoved);
  land(fight, mover, from);
  land(fight, other, to);
  return true;
}

bool march(Fight& fight, Creature& creature) {
  if (creature.gone) return false;
  Creature* ahead = creature_at(fight, creature.tile.ahead());
  if (ahead == nullptr) return step_to(fight, creature, creature.tile.ahead());
  if (!is_enemy(fight, *ahead)) {
    trample(fight, creature, *ahead);
    return false;
  }
  return !fights_at_wall(fight.kind_of(*ahead).reach) && trade_places(fight, creature, *ahead);
}

bool push(Fight& fight, Creature& creature) {
  if (creature.gone) return false;
  const Happening happening = about(creature);
  Tile gap = creature.tile;
  while (const Creature* link = creature_at(fight, gap)) {
    if (stands_firm(fight, *link)) break;
    gap = gap.behind();
  }
  if (!is_free(fight, gap)) {
    trigger(fight, &Trait::on_push_blocked, happening);
    return false;
  }
  shift_chain(fight, creature.tile, gap, EventKind::Pushed);
  after_being_forced(fight, creature, happening);
  return true;
}

bool drag_to(Fight& fight, Creature& creature, Tile tile) {
  if (creature.gone || stands_firm(fight, creature) || !is_free(fight, tile)) return false;
  const Happening happening = about(creature);
  relocate(fight, creature, tile, EventKind::Pushed);
  land(fight, creature, happening.tile);
  after_being_forced(fight, creature, happening);
  return true;
}

void knock_to(Fight& fight, Creature& creature, Tile tile) {
  const Happening happening = about(creature);
  relocate(fight, creature, tile, EventKind::Pushed);
  land(fight, creature, happening.tile);
  force_onto_terrain(fight, creature, happening.tile);
  // Along the wall it keeps its swing, so it has no cause to brace.
  if (at_wall(creature)) {
    react_to_push(fight, happening);
  } else {
    after_being_forced(fight, creature, happening);
  }
}

void carry_to(Fight& fight, Creature& creature, Tile tile) {
  const Tile from = creature.tile;
  relocate(fight, creature, tile, EventKind::Shoved);
  touch_down(fight, creature, from);
}

bool make_room(Fight& fight, Tile tile) {
  Tile gap = tile;
  while (creature_at(fight, gap) != nullptr) gap = gap.ahead();
  if (!gap.on_field()) return false;
  if (gap != tile) shift_chain(fight, tile, gap, EventKind::Shoved);
  return true;
}

void move_creatures(Fight& fight) {
  for (Creature* creature : all_creatures(fight)) {
    take_step(fight, *creature);
    if (fight.has(*creature, Status::Hurried)) take_step(fight, *creature);
    settle(fight);
  }
}

}  // namespace molehold
