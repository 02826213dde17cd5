#include "core/siege/roster.hpp"

#include <algorithm>
#include <utility>

#include "core/base/percent.hpp"
#include "core/base/random.hpp"

namespace molehold {
namespace {

using Queue = FixedVector<EnemyId, decltype(Catalog::enemies)::kCapacity>;

// Staples first, then the others in a seeded order.
Queue queue_of(std::uint64_t seed, const Catalog& catalog) {
  Random random = make_stream(seed, Stream::Roster);
  Queue queue;
  int staples = 0;
  for (int i = 0; i < catalog.enemies.size(); ++i) {
    const Enemy& enemy = *catalog.enemies[i];
    if (enemy.side != Side::Enemy || enemy.first_wave == 0) continue;
    if (catalog.regional[static_cast<std::size_t>(i)]) continue;
    queue.push_back(EnemyId{i});
    const int place = enemy.staple ? staples++ : random.between(staples, queue.size() - 1);
    std::swap(queue[place], queue.back());
  }
  return queue;
}

int kinds_met_by(int wave, int all_kinds, const RosterTuning& tuning) {
  const auto new_in = [&](int waves) { return scaled(waves, tuning.new_kinds_per_two_waves, 2); };
  const int campaign = percent_of(all_kinds, tuning.campaign_percent);
  if (wave > kLastWave) return campaign + new_in(wave - kLastWave);
  return std::min(campaign, tuning.kinds_in_first_wave + new_in(wave - 1));
}

// One in each of the act's first waves. The run's very first is left to the staples.
void add_natives(Roster& roster, const Region& region, int wave, const Catalog& catalog) {
  int due = std::max(2, first_wave_of(region.act));
  for (const std::string_view key : region.enemies) {
    const Kinds kind = only_kind(catalog.enemies.find(key));
    if (due <= wave_in_lap(wave)) roster.native |= kind;
    if (due++ == wave_in_lap(wave)) roster.fresh |= kind;
  }
  roster.known |= roster.native;
}

}  // namespace

Roster roster_of(const Siege& siege, int wave, const Catalog& catalog) {
  Queue waiting = queue_of(siege.setup.seed, catalog);
  const int all_kinds = waiting.size();
  Roster roster;
  for (int each = 1; each <= wave; ++each) {
    roster.fresh = {};
    if (waiting.empty()) break;
    int wanted =
        kinds_met_by(each, all_kinds, catalog.tuning.roster) - (all_kinds - waiting.size());
    if (wanted <= 0) continue;
    waiting.erase_if([&](EnemyId kind) {
      if (wanted <= 0 || catalog[kind].first_wave > each) return false;
      --wanted;
      roster.fresh |= only_kind(kind);
      return true;
    });
    roster.known |= roster.fresh;
  }
  if (const Region* region = region_in(siege.route, wave, catalog)) {
    add_natives(roster, *region, wave, catalog);
  }
  return roster;
}

}  // namespace molehold
