#include "core/siege/route.hpp"

#include <algorithm>
#include <utility>

namespace molehold {
namespace {

// Index 0 of Stream::Journey draws the first region, and each wave's number draws its boss.
constexpr int kHazardDraw = kLastWave + 1;

void shuffle_in(auto& list, auto item, Random& random) {
  list.push_back(item);
  std::swap(list[random.below(list.size())], list.back());
}

}  // namespace

Regions regions_of_act(int act, const Catalog& catalog) {
  Regions regions;
  for (int i = 0; i < catalog.regions.size(); ++i) {
    if (catalog.regions[i]->act == act) regions.push_back(RegionId{i});
  }
  return regions;
}

Route first_route(const Setup& setup, const Catalog& catalog) {
  const Regions regions = regions_of_act(0, catalog);
  if (regions.empty()) return {};
  Random random = make_stream(setup.seed, Stream::Journey);
  return {regions[setup.lesson ? 0 : random.below(regions.size())]};
}

const Region* region_in(const Route& route, int wave, const Catalog& catalog) {
  if (!route.front()) return nullptr;
  const RegionId picked = route[static_cast<std::size_t>(act_of(wave))];
  if (picked && wave <= kLastWave) return &catalog[picked];
  const Regions regions = regions_of_act(act_of(wave), catalog);
  const auto place = std::find(regions.begin(), regions.end(), picked) - regions.begin();
  return &catalog[regions[(static_cast<int>(place) + lap_of(wave)) % regions.size()]];
}

const Region* home_of(const Enemy& enemy, const Catalog& catalog) {
  for (const Region* region : catalog.regions) {
    const auto& keys = region->enemies;
    if (region->boss == enemy.key || std::find(keys.begin(), keys.end(), enemy.key) != keys.end()) {
      return region;
    }
  }
  return nullptr;
}

EnemyId boss_in(std::uint64_t seed, int wave, const Region* region, const Catalog& catalog) {
  Random random = make_stream(seed, Stream::Journey, wave_in_lap(wave));
  FixedVector<EnemyId, kMostKinds> pool;
  for (int i = 0; i < catalog.enemies.size(); ++i) {
    if (catalog.enemies[i]->boss_wave == wave_in_lap(wave)) shuffle_in(pool, EnemyId{i}, random);
  }
  for (int i = 0; i < pool.size(); ++i) {
    const EnemyId boss = pool[(lap_of(wave) + i) % pool.size()];
    const Region* home = home_of(catalog[boss], catalog);
    if (home == nullptr || home == region) return boss;
  }
  return {};
}

HazardId hazard_of(std::uint64_t seed, int wave, const Catalog& catalog) {
  Random random = make_stream(seed, Stream::Journey, kHazardDraw);
  FixedVector<HazardId, decltype(Catalog::hazards)::kCapacity> order;
  for (int i = 0; i < catalog.hazards.size(); ++i) shuffle_in(order, HazardId{i}, random);
  return order.empty() ? HazardId{} : order[wave % order.size()];
}

}  // namespace molehold
