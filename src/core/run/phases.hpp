#pragma once

#include "core/run/relic_offer.hpp"
#include "core/run/run.hpp"

namespace molehold {

// Endless stops here, long after any hero can stand, so that no count overflows.
inline constexpr int kLastEndlessWave = 9999;

// What clearing a wave pays beyond its kills.
struct Reward {
  int gold = 0;
  int relics = 0;
  RelicWish wish{};  // for the first of them
};
Reward reward_of(const Siege& siege, int wave, Tunnel tunnel, const Catalog& catalog);

// Only studies start with `relics`: the setup does not hold them, so such a run has no replay.
Run start_run(const Setup& setup, const Catalog& catalog, Events* events = nullptr,
              std::span<const RelicId> relics = {});

// The steps from one phase to the next.
void start_next_wave(Run& run, Tunnel tunnel, const Catalog& catalog, Events* events);
void end_fight_if_decided(Run& run, const Catalog& catalog, Events* events);
void make_camp(Run& run, const Catalog& catalog, Events* events);
void end_raid(Run& run, const Catalog& catalog, Events* events);
void go_to_choice_or_shop(Run& run, const Catalog& catalog);

}  // namespace molehold
