#pragma once

namespace molehold {

// Counts successes that follow each other within a window of ticks.
struct Combo {
  int count = 0;
  int best = 0;
  int last_tick = 0;

  [[nodiscard]] constexpr bool is_alive(int tick, int window) const {
    return count > 0 && tick - last_tick <= window;
  }

  // Returns the multiplier for this success: 1 for the first, or for one after the window.
  constexpr int raise(int tick, int window) {
    count = is_alive(tick, window) ? count + 1 : 1;
    last_tick = tick;
    if (count > best) best = count;
    return count;
  }

  constexpr void reset() { count = 0; }
};

void fields(auto& visit, Combo& combo) {
  visit("count", combo.count);
  visit("best", combo.best);
  visit("last_tick", combo.last_tick);
}

}  // namespace molehold
