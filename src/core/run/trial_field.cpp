#include "core/run/trial_field.hpp"

#include "core/siege/arrivals.hpp"
#include "core/siege/attacks.hpp"
#include "core/siege/moves.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/spawn.hpp"
#include "core/siege/terrain.hpp"
#include "core/siege/wave_bounds.hpp"

namespace molehold {
namespace {

constexpr int kDummyHealth = 1'000'000'000;
constexpr int kCrowdDepth = 3;

void bring_on(Fight& fight, EnemyId kind, Tile tile) {
  Creature* creature = spawn(fight, kind, tile);
  if (creature != nullptr && !fight.catalog[kind].is_boss()) {
    run_hazard(fight, &Hazard::on_arrival, *creature);
  }
}

void settle_in(Fight& fight) {
  settle(fight);
  sweep(fight);
  take_aim(fight);
}

bool attack_reaches_dummy(const Siege& field, const Catalog& catalog) {
  Siege siege = with_dummy(field, plainest_kind(catalog), catalog);
  Fight fight(siege, catalog, nullptr);
  const Battle before = siege.battle;
  make_move(fight, {MoveKind::Attack, fight.lane()});
  return health_lost(before, siege.battle) > 0;
}

}  // namespace

Siege empty_field(const Siege& camp, const WavePlan& plan, const Catalog& catalog) {
  Siege field = camp;
  ++field.wave;
  forget_the_unseen(field);
  begin_wave(field, {.pattern = plan.pattern, .hazard = plan.hazard}, catalog, nullptr);
  field.battle.creatures.clear();
  field.battle.enrage_tick = 0;
  // An heirloom can send the attack down the other lanes.
  if (!attack_reaches_dummy(field, catalog)) field.battle.stance = {.lane = 0, .previous_lane = 0};
  return field;
}

EnemyId plainest_kind(const Catalog& catalog) {
  for (const Enemy* enemy : catalog.enemies) {
    if (enemy->staple && enemy->reach == Reach::Melee) return catalog.enemies.id_of(*enemy);
  }
  return {};
}

Siege with_one(Siege field, EnemyId kind, const Catalog& catalog) {
  Fight fight(field, catalog, nullptr);
  bring_on(fight, kind, kTrialTile);
  settle_in(fight);
  return field;
}

Siege with_dummy(const Siege& field, EnemyId kind, const Catalog& catalog) {
  Siege siege = with_one(field, kind, catalog);
  for (Creature& dummy : siege.battle.creatures) dummy.health = dummy.max_health = kDummyHealth;
  return siege;
}

Siege with_crowd(Siege field, const Catalog& catalog) {
  Fight fight(field, catalog, nullptr);
  for (int i = 0; i < kLanes * kCrowdDepth; ++i) {
    bring_on(fight, plainest_kind(catalog), {i % kLanes, kTrialTile.column + i / kLanes});
  }
  settle_in(fight);
  return field;
}

int health_lost(const Battle& before, const Battle& after) {
  int lost = 0;
  for (const Creature& creature : before.creatures) {
    const Creature* now = after.creature_with(creature.serial);
    add_to(lost, creature.health - (now != nullptr ? now->health : 0));
  }
  return lost;
}

}  // namespace molehold
