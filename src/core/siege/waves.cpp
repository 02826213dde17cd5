#include "core/siege/waves.hpp"

#include <algorithm>

#include "core/base/random.hpp"

namespace molehold {
namespace {

constexpr int kDeepBudgetPercent = 125;
constexpr int kBossBudgetPercent = 80;
constexpr int kBossEntersAtPercent = 60;
constexpr int kFriendChance = 35;
constexpr int kMostColumns = Schedule::kCapacity - Formation::kDepth - 2;

int budget_of(int wave) { return 120 + 15 * (std::min(wave, 2 * kLastWave) - 1); }

// 0 for a formation that cannot come yet. Ranged enemies weigh more as the waves go by.
int weight_of(const Formation& formation, int wave, const Catalog& catalog) {
  int melee = 0;
  int ranged = 0;
  for (const auto& row : formation.rows) {
    for (const std::string_view key : row) {
      const EnemyId kind = catalog.enemies.find(key);
      if (!kind) continue;
      if (catalog[kind].first_wave > wave) return 0;
      ++(fights_at_wall(catalog[kind].reach) ? melee : ranged);
    }
  }
  const int k = std::min(wave, kLastWave);
  return (melee * (24 - 2 * k) + ranged * (4 + 2 * k)) / std::max(1, melee + ranged);
}

const Formation* pick_formation(Random& random, int wave, const Catalog& catalog) {
  const Formation* picked = nullptr;
  int total = 0;
  for (const Formation* formation : catalog.formations) {
    const int weight = weight_of(*formation, wave, catalog);
    total += weight;
    if (weight > 0 && random.below(total) < weight) picked = formation;
  }
  return picked;
}

// Returns its threat.
int add_formation(Schedule& schedule, const Formation& formation, bool mirrored,
                  const Catalog& catalog) {
  int threat = 0;
  for (std::size_t depth = 0; depth < Formation::kDepth; ++depth) {
    Column column{.delay = depth == 0 ? 2 : 1};
    const int threat_before = threat;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const EnemyId kind = catalog.enemies.find(formation.rows[lane][depth]);
      column.kinds[mirrored ? kLanes - 1 - lane : lane] = kind;
      if (kind) threat += catalog[kind].threat;
    }
    if (threat > threat_before) schedule.push_back(column);
  }
  return threat;
}

void insert_alone(Schedule& schedule, int place, EnemyId kind, int lane) {
  Column column;
  column.kinds[static_cast<std::size_t>(lane)] = kind;
  schedule.push_back(column);
  std::rotate(schedule.begin() + place, schedule.end() - 1, schedule.end());
}

EnemyId walking_friend(const Catalog& catalog) {
  for (const Enemy* enemy : catalog.enemies) {
    if (enemy->side == Side::Friend && enemy->first_wave > 0) return catalog.enemies.id_of(*enemy);
  }
  return {};
}

}  // namespace

WavePlan compose_wave(std::uint64_t seed, int wave, Tunnel tunnel, const Catalog& catalog) {
  Random random = make_stream(seed, Stream::Waves, 2 * wave + static_cast<int>(tunnel));
  WavePlan plan;
  plan.boss = boss_of(wave, catalog);

  int budget = budget_of(wave);
  if (tunnel == Tunnel::Deep) budget = percent_of(budget, kDeepBudgetPercent);
  if (plan.boss) budget = percent_of(budget, kBossBudgetPercent);
  while (budget > 0 && plan.schedule.size() < kMostColumns) {
    const Formation* formation = pick_formation(random, wave, catalog);
    if (formation == nullptr) break;
    const bool mirrored = random.chance(50);
    budget -= add_formation(plan.schedule, *formation, mirrored, catalog);
  }

  const EnemyId visitor = walking_friend(catalog);
  if (visitor && wave >= catalog[visitor].first_wave && random.chance(kFriendChance)) {
    const int lane = random.below(kLanes);
    insert_alone(plan.schedule, plan.schedule.size() / 3, visitor, lane);
  }
  if (plan.boss) {
    insert_alone(plan.schedule, percent_of(plan.schedule.size(), kBossEntersAtPercent), plan.boss,
                 1);
  }
  return plan;
}

EnemyId boss_of(int wave, const Catalog& catalog) {
  const int wave_in_cycle = (wave - 1) % kLastWave + 1;
  for (const Enemy* enemy : catalog.enemies) {
    if (enemy->boss_wave == wave_in_cycle) return catalog.enemies.id_of(*enemy);
  }
  return {};
}

}  // namespace molehold
