#pragma once

#include <cstdint>

namespace molehold {

inline constexpr int kTicksPerSecond = 60;

// Turns elapsed real time into whole ticks. It counts in microseconds × 60, so that no frame rate
// drifts.
class Clock {
 public:
  // A longer gap is a stall or a hidden tab, and is not caught up on.
  static constexpr std::int64_t kLongestGapMicros = 250'000;

  // Returns how many ticks are now due.
  constexpr int advance(std::int64_t elapsed_micros) {
    if (elapsed_micros <= 0) return 0;
    if (elapsed_micros > kLongestGapMicros) elapsed_micros = kLongestGapMicros;
    owed_ += elapsed_micros * kTicksPerSecond;
    const auto ticks = static_cast<int>(owed_ / kMicrosPerSecond);
    owed_ %= kMicrosPerSecond;
    return ticks;
  }

 private:
  static constexpr std::int64_t kMicrosPerSecond = 1'000'000;
  std::int64_t owed_ = 0;
};

}  // namespace molehold
