#pragma once

#include "core/rush/rush_state.hpp"

namespace molehold {

// How quick the moles are at one moment of a game. Times are in ticks.
struct Pace {
  int rise = 0;  // to come up, and to go down again
  int up = 0;    // before hiding
  int shortest_rest = 0;
  int longest_rest = 0;
};

int active_moles(RushLevel level);
int active_decoys(const RushSetup& setup);
int combo_window(const RushSetup& setup);

// Quickens from the first tick, and is at its maximum for the last sixth of the countdown.
Pace pace_at(const RushSetup& setup, int tick);

}  // namespace molehold
