#include "core/siege/roster.hpp"

#include <algorithm>
#include <utility>

#include "core/base/percent.hpp"
#include "core/base/random.hpp"
#include "core/model/siege.hpp"

namespace molehold {
namespace {

constexpr int kKindsInFirstWave = 2;
constexpr int kNewKindsPerTwoWaves = 3;
constexpr int kCampaignSharePercent = 67;

using Queue = FixedVector<EnemyId, decltype(Catalog::enemies)::kCapacity>;

// Staples first, then the others in a seeded order.
Queue queue_of(std::uint64_t seed, const Catalog& catalog) {
  Random random = make_stream(seed, Stream::Roster);
  Queue queue;
  int staples = 0;
  for (int i = 0; i < catalog.enemies.size(); ++i) {
    const Enemy& enemy = *catalog.enemies[i];
    if (enemy.side != Side::Enemy || enemy.first_wave == 0) continue;
    queue.push_back(EnemyId{i});
    const int place = enemy.staple ? staples++ : random.between(staples, queue.size() - 1);
    std::swap(queue[place], queue.back());
  }
  return queue;
}

int kinds_met_by(int wave, int all_kinds) {
  const int campaign = percent_of(all_kinds, kCampaignSharePercent);
  if (wave > kLastWave) return campaign + scaled(wave - kLastWave, kNewKindsPerTwoWaves, 2);
  return std::min(campaign, kKindsInFirstWave + scaled(wave - 1, kNewKindsPerTwoWaves, 2));
}

}  // namespace

Roster roster_of(std::uint64_t seed, int wave, const Catalog& catalog) {
  Queue waiting = queue_of(seed, catalog);
  const int all_kinds = waiting.size();
  Roster roster;
  for (int each = 1; each <= wave; ++each) {
    roster.fresh = 0;
    if (waiting.empty()) break;
    int wanted = kinds_met_by(each, all_kinds) - (all_kinds - waiting.size());
    waiting.erase_if([&](EnemyId kind) {
      if (wanted <= 0 || catalog[kind].first_wave > each) return false;
      --wanted;
      roster.fresh |= only_kind(kind);
      return true;
    });
    roster.known |= roster.fresh;
  }
  return roster;
}

}  // namespace molehold
