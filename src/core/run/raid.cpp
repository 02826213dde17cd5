#include "core/run/raid.hpp"

#include <algorithm>

namespace molehold {

RushSetup raid_setup(const Run& run) {
  return {.seed = make_stream(run.setup.seed, Stream::Moles, run.wave).next(),
          .level = RushLevel::Challenger,
          .duration = kRaidTicks};
}

int raid_bonus(const Run& run) { return 4 * (2 + std::min(run.wave, kLastWave)); }

int raid_extra(const Run& run) {
  return raid_best_extra(run) * std::min(run.raid.hits, kRaidHitsForBestPay) / kRaidHitsForBestPay;
}

int raid_best_extra(const Run& run) { return raid_bonus(run) / 4; }

}  // namespace molehold
