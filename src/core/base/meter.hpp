#pragma once

#include <cstdint>

#include "core/base/percent.hpp"

namespace molehold {

// Pays out a rate without dice: each event adds its percentage, and the one that reaches 100
// triggers and keeps the remainder.
struct Meter {
  int charge = 0;  // 0 to 99

  [[nodiscard]] constexpr bool would_trigger(int percent) const { return charge + percent >= 100; }

  constexpr bool add(int percent) { return take_share(1, percent) > 0; }

  // The whole part of `percent` of `amount`; the fraction carries over to the next call.
  constexpr int take_share(int amount, int percent) {
    const std::int64_t hundredths = charge + std::int64_t{amount} * percent;
    if (hundredths <= 0) return 0;
    charge = static_cast<int>(hundredths % 100);
    return saturate(hundredths / 100);
  }
};

void fields(auto& visit, Meter& meter) { visit("charge", meter.charge); }

}  // namespace molehold
