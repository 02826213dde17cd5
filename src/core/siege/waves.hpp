#pragma once

#include "core/siege/route.hpp"

namespace molehold {

// The two ways that a wave can come. The deep one is more dangerous, and pays more.
enum class Tunnel : std::uint8_t { Shallow, Deep };
constexpr auto keys_of(Tunnel /*unused*/) { return make_keys("shallow", "deep"); }
constexpr auto released_ends(Tunnel /*unused*/) { return std::array{Tunnel::Deep}; }

struct WavePlan {
  Schedule schedule;
  FixedVector<Placement, 4> features;
  EnemyId boss;
  int pattern = 0;
  HazardId hazard;
  Terrain terrain;
};

// Depends on the run's seed and route alone, so the shop can show a wave before it begins.
WavePlan compose_wave(const Siege& siege, int wave, Tunnel tunnel, const Catalog& catalog);

}  // namespace molehold
