#pragma once

#include "core/run/run.hpp"

// The moles raid the treasury. Skipping pays in full, so reflexes never gate the campaign.

namespace molehold {

inline constexpr int kRaidTicks = 15 * kTicksPerSecond;
inline constexpr int kRaidHitsForBestPay = 20;

constexpr bool is_raided_after(int wave) {
  return wave % kLastWave != 0 && wave % kLastWave % 3 == 0;
}

RushSetup raid_setup(const Run& run);
int raid_bonus(const Run& run);

// What the hits so far add: up to a quarter of the bonus.
int raid_extra(const Run& run);
int raid_best_extra(const Run& run);

}  // namespace molehold
