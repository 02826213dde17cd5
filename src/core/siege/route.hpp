#pragma once

#include "core/model/catalog.hpp"
#include "core/model/siege.hpp"

// Where each wave is fought, and against whom. Endless goes round the ten waves again and again.

namespace molehold {

inline constexpr std::array<int, kActs + 1> kActBounds{1, 4, 8, kLastWave + 1};

// Acts count from 0.
constexpr int first_wave_of(int act) { return kActBounds[static_cast<std::size_t>(act)]; }
constexpr int last_wave_of(int act) { return first_wave_of(act + 1) - 1; }
constexpr int lap_of(int wave) { return (wave - 1) / kLastWave; }
constexpr int wave_in_lap(int wave) { return (wave - 1) % kLastWave + 1; }
constexpr int act_of(int wave) {
  int act = 0;
  while (wave_in_lap(wave) > last_wave_of(act)) ++act;
  return act;
}
constexpr bool opens_an_act(int wave) { return wave_in_lap(wave) == first_wave_of(act_of(wave)); }

using Regions = FixedVector<RegionId, 4>;
Regions regions_of_act(int act, const Catalog& catalog);

// The first act's region, by the seed. The player picks the others.
Route first_route(const Setup& setup, const Catalog& catalog);

// Null under rules without regions. An act that is not picked yet has its first region, and each
// lap of Endless moves every act on to its next.
const Region* region_in(const Route& route, int wave, const Catalog& catalog);
inline const Region* region_of(const Siege& siege, const Catalog& catalog) {
  return region_in(siege.route, siege.wave, catalog);
}

// The one region in which a kind is met, or null.
const Region* home_of(const Enemy& enemy, const Catalog& catalog);

// Drawn by the seed from those that can close the wave in that region. None if it has no boss.
EnemyId boss_in(std::uint64_t seed, int wave, const Region* region, const Catalog& catalog);
inline EnemyId boss_of(const Siege& siege, int wave, const Catalog& catalog) {
  return boss_in(siege.setup.seed, wave, region_in(siege.route, wave, catalog), catalog);
}

// What the wave's deep tunnel is. None comes twice until all have come. None under rules 1.
HazardId hazard_of(std::uint64_t seed, int wave, const Catalog& catalog);

}  // namespace molehold
