#pragma once

#include <cstdint>

#include "core/base/percent.hpp"

// How enemies grow with the wave. The hero's talents, gear and relics multiply, so growth must
// curve: were it linear, nearly every defeat would fall in the first waves.

namespace molehold {

// In percent: 100 + linear × k + square × k², where k counts waves from 0.
constexpr int growth_percent(int wave, int linear, int square) {
  const std::int64_t k = wave - 1;
  return saturate(100 + linear * k + square * k * k);
}

constexpr int health_percent_in(int wave) { return growth_percent(wave, 72, 14); }
constexpr int damage_percent_in(int wave) { return growth_percent(wave, 58, 12); }
constexpr int enemy_accuracy_in(int wave) { return 8 + 3 * wave; }
constexpr int enemy_defence_skill_in(int wave) { return 1 + wave; }
constexpr int experience_in(int wave) { return 1 + 2 * wave; }

}  // namespace molehold
