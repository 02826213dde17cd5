#pragma once

#include "content/enemies/behaviours.hpp"  // IWYU pragma: export
#include "core/siege/boss_phases.hpp"

namespace molehold::enemies {

inline constexpr int kBossGold = 15;
inline constexpr int kBossExperiencePercent = 200;
// Enough to take a hero who wins to the level cap.
inline constexpr int kLastBossExperiencePercent = 1200;

// Whether it has lost the health of its present phase, of `phases` equal shares. A phase that makes
// a boss more dangerous begins at a round's end, so that the marks already shown stay true.
constexpr bool is_phase_over(const Creature& boss, int phases) {
  return boss.health <= end_of_phase(boss, boss.phase, phases);
}

}  // namespace molehold::enemies
