#include "core/rush/pace.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/base/percent.hpp"

namespace molehold {
namespace {

struct Ramp {
  int first_ms;
  int last_ms;
};

struct LevelRecord {
  int moles;
  int decoys;
  Ramp rise;
  Ramp up;
  Ramp rest;  // underground, at the longest
};

constexpr std::array<LevelRecord, kCountOf<RushLevel>> kLevels{{
    {.moles = 1, .decoys = 1, .rise = {300, 200}, .up = {1400, 900}, .rest = {600, 350}},
    {.moles = 2, .decoys = 1, .rise = {220, 140}, .up = {1050, 650}, .rest = {600, 350}},
    {.moles = 4, .decoys = 2, .rise = {150, 90}, .up = {750, 450}, .rest = {400, 200}},
}};
constexpr int kShortestRestPercent = 30;
constexpr int kComboWindow = 2 * kTicksPerSecond;
constexpr int kAssistedSlowdown = 2;

const LevelRecord& record_of(RushLevel level) { return kLevels[static_cast<std::size_t>(level)]; }

int slowdown(const RushSetup& setup) { return setup.assisted ? kAssistedSlowdown : 1; }

int ticks_at(Ramp ramp, const RushSetup& setup, int tick) {
  const int climb = std::max(1, scaled(setup.duration, 5, 6));
  const int gained_ms = scaled(ramp.first_ms - ramp.last_ms, std::min(tick, climb), climb);
  return scaled(ramp.first_ms - gained_ms, kTicksPerSecond, 1000) * slowdown(setup);
}

}  // namespace

int active_moles(RushLevel level) { return record_of(level).moles; }

int active_decoys(const RushSetup& setup) {
  return setup.rules == RushRules::Mayhem ? record_of(setup.level).decoys : 0;
}

int combo_window(const RushSetup& setup) { return kComboWindow * slowdown(setup); }

Pace pace_at(const RushSetup& setup, int tick) {
  const LevelRecord& level = record_of(setup.level);
  const int rest = ticks_at(level.rest, setup, tick);
  return {.rise = ticks_at(level.rise, setup, tick),
          .up = ticks_at(level.up, setup, tick),
          .shortest_rest = percent_of(rest, kShortestRestPercent),
          .longest_rest = rest};
}

}  // namespace molehold
