#include "core/siege/arrivals.hpp"

#include <algorithm>

#include "core/siege/movement.hpp"
#include "core/siege/spawn.hpp"
#include "core/siege/terrain.hpp"

namespace molehold {
namespace {

// The delay of the one empty column that stands for all that is unseen.
constexpr int kNever = kLargestAmount;

bool is_hostile(EnemyId kind, const Catalog& catalog) {
  return kind && catalog[kind].side == Side::Enemy;
}

bool has_enemies(const Battle& battle, const Catalog& catalog) {
  return std::any_of(battle.creatures.begin(), battle.creatures.end(), [&](const Creature& each) {
    return !each.gone && is_hostile(each.kind, catalog);
  });
}

// Whether the next column would crowd the field.
bool is_held_back(const Battle& battle, const Catalog& catalog) {
  const int most = catalog.tuning.waves.most_on_field;
  if (most == 0 || battle.schedule.empty()) return false;
  int count = 0;
  for (const Creature& each : battle.creatures) {
    count += !each.gone && is_hostile(each.kind, catalog) ? 1 : 0;
  }
  for (const EnemyId kind : battle.schedule[0].kinds) count += is_hostile(kind, catalog) ? 1 : 0;
  return count > most;
}

bool has_mounds(const Battle& battle) {
  return std::any_of(battle.lanes.begin(), battle.lanes.end(),
                     [](const LaneState& lane) { return static_cast<bool>(lane.mound); });
}

bool has_boss(const Battle& battle, const Catalog& catalog) {
  const auto is_boss = [&](EnemyId kind) { return kind && catalog[kind].is_boss(); };
  return std::any_of(battle.creatures.begin(), battle.creatures.end(),
                     [&](const Creature& each) { return !each.gone && is_boss(each.kind); }) ||
         std::any_of(battle.lanes.begin(), battle.lanes.end(),
                     [&](const LaneState& lane) { return is_boss(lane.mound); });
}

void raise_mounds(Fight& fight) {
  Battle& battle = fight.battle;
  if (battle.schedule.empty() || has_mounds(battle)) return;
  Column& next = battle.schedule[0];
  if (next.delay == kNever || is_held_back(battle, fight.catalog)) return;
  // An empty field does not wait.
  if (--next.delay > 0 && has_enemies(battle, fight.catalog)) return;
  for (int lane = 0; lane < kLanes; ++lane) {
    battle.lane(lane).mound = next.kinds[static_cast<std::size_t>(lane)];
  }
  battle.schedule.erase_at(0);
}

}  // namespace

void bring_arrivals(Fight& fight) {
  Battle& battle = fight.battle;
  for (int lane = 0; lane < kLanes; ++lane) {
    EnemyId& mound = battle.lane(lane).mound;
    const Tile entry{lane, kEntryColumn};
    Creature* arrival = mound && make_room(fight, entry) ? spawn(fight, mound, entry) : nullptr;
    if (arrival == nullptr) continue;
    if (is_hostile(mound, fight.catalog) && !fight.catalog[mound].is_boss()) {
      run_hazard(fight, &Hazard::on_arrival, *arrival);
    }
    mound = {};
  }
  raise_mounds(fight);
  const WaveTuning& tuning = fight.catalog.tuning.waves;
  // A lane or a field that is kept full holds the wave back, so that starts the soft clock too.
  const bool dragging = battle.tick >= rounds(tuning.longest_rounds) &&
                        (has_mounds(battle) || is_held_back(battle, fight.catalog));
  if (battle.enrage_tick == 0 && (battle.schedule.empty() || dragging)) {
    const int extra = has_boss(battle, fight.catalog) ? tuning.boss_patience_rounds : 0;
    battle.enrage_tick = battle.tick + rounds(std::max(1, fight.stats.patience_rounds) + extra);
  }
}

int enemies_to_come(const Battle& battle, const Catalog& catalog) {
  int count = 0;
  for (const LaneState& lane : battle.lanes) count += is_hostile(lane.mound, catalog) ? 1 : 0;
  for (const Column& column : battle.schedule) {
    for (const EnemyId kind : column.kinds) count += is_hostile(kind, catalog) ? 1 : 0;
  }
  return count;
}

bool is_wave_cleared(const Battle& battle, const Catalog& catalog) {
  return battle.schedule.empty() && !has_enemies(battle, catalog) &&
         enemies_to_come(battle, catalog) == 0;
}

void forget_the_unseen(Siege& siege) {
  siege.setup.seed = 0;
  Schedule& schedule = siege.battle.schedule;
  if (schedule.empty()) return;
  schedule = {};
  schedule.push_back({.delay = kNever});
}

}  // namespace molehold
