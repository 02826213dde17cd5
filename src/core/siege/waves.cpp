#include "core/siege/waves.hpp"

#include <algorithm>

#include "core/siege/muster.hpp"

namespace molehold {
namespace {

constexpr int kBossLane = 1;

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

void add_friend(WavePlan& plan, int wave, Random& random, const Catalog& catalog) {
  const WaveTuning& tuning = catalog.tuning.waves;
  const EnemyId visitor = walking_friend(catalog);
  if (!visitor || wave < catalog[visitor].first_wave || !random.chance(tuning.friend_chance))
    return;
  const int lane = random.below(kLanes);
  insert_alone(plan.schedule, percent_of(plan.schedule.size(), tuning.friend_enters_at_percent),
               visitor, lane);
}

// Each in a lane of its own. They favour the hero, so the deep tunnel has one fewer.
void add_features(WavePlan& plan, int wave, Tunnel tunnel, Random& random, const Catalog& catalog) {
  if (catalog.features.empty()) return;
  const WaveTuning& tuning = catalog.tuning.waves;
  const int count = random.between(tuning.fewest_features, tuning.most_features) -
                    (tunnel == Tunnel::Deep ? 1 : 0);
  const int first_lane = random.below(kLanes);
  for (int i = 0; i < count; ++i) {
    const Feature& feature = catalog.features[random.below(catalog.features.size())];
    const int column = random.between(feature.nearest_column, feature.farthest_column);
    if (wave < feature.first_wave) continue;
    plan.features.push_back({feature.key, {(first_lane + i) % kLanes, column}});
  }
}

// A feature that would lie on a site lies behind it, if that is clear.
void add_terrain(WavePlan& plan, const Region& region, Random& random) {
  if (region.rule.lay == nullptr) return;
  plan.terrain = region.rule.lay(random, region.values());
  const auto is_clear = [&](Tile tile) {
    return std::none_of(plan.terrain.begin(), plan.terrain.end(),
                        [&](const Site& site) { return region.rule.covers(site, tile); });
  };
  for (Placement& feature : plan.features) {
    if (!is_clear(feature.tile) && is_clear(feature.tile.behind())) ++feature.tile.column;
  }
}

}  // namespace

WavePlan compose_wave(const Siege& siege, int wave, Tunnel tunnel, const Catalog& catalog) {
  Random random = make_stream(siege.setup.seed, Stream::Waves, 2 * wave + static_cast<int>(tunnel));
  const Orders orders = orders_for(siege, wave, tunnel, catalog);
  const Squads squads = pick_squads(orders, random, catalog);

  WavePlan plan;
  plan.schedule = line_up(squads, orders, random, catalog);
  plan.boss = orders.boss;
  plan.hazard = orders.hazard;
  add_friend(plan, wave, random, catalog);
  if (plan.boss) {
    const int place = percent_of(plan.schedule.size(), catalog.tuning.waves.boss_enters_at_percent);
    insert_alone(plan.schedule, place, plan.boss, kBossLane);
  }
  add_features(plan, wave, tunnel, random, catalog);
  if (orders.region != nullptr) add_terrain(plan, *orders.region, random);
  // From a stream of its own, so that both tunnels lead to the same fight with the boss.
  plan.pattern = make_stream(siege.setup.seed, Stream::Journey, -wave)
                     .below(catalog.tuning.waves.boss_patterns);
  return plan;
}

}  // namespace molehold
