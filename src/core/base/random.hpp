#pragma once

#include <cstdint>

namespace molehold {

// Each purpose draws from its own stream, so that one never disturbs another.
enum class Stream : std::uint8_t {
  Waves,
  Shop,
  Moles,
  Meters,
  Relics,
  Roster,
  Gifts,
  Daily,
  Bot,
  Journey,
  Encounters,
};

// SplitMix64. The standard distributions differ between libraries, so the rules use none of them.
// Draw once per statement: the order in which arguments are evaluated differs between compilers.
struct Random {
  std::uint64_t state = 0;

  constexpr std::uint64_t next() {
    state += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  // From 0 to bound − 1.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
  }

  // From low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  constexpr bool chance(int percent) { return below(100) < percent; }
};

// `index` tells apart the uses of one stream, such as the shops of a run.
constexpr Random make_stream(std::uint64_t seed, Stream stream, int index = 0) {
  Random by_stream{Random{seed}.next() + static_cast<std::uint64_t>(stream)};
  Random by_index{by_stream.next() + static_cast<std::uint64_t>(index)};
  return Random{by_index.next()};
}

void fields(auto& visit, Random& random) { visit("state", random.state); }

}  // namespace molehold
