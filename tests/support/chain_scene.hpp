#pragma once

#include "support/arena.hpp"

namespace molehold {

// Sturdy Skeletons in a block, and relics with which a change of lane sets off a long chain.
inline void set_chain_scene(Arena& arena) {
  for (int lane = 0; lane < kLanes; ++lane) {
    for (int column = 2; column < 7; ++column) arena.spawn("skeleton", {lane, column}, 5'000);
  }
  for (const char* key : {"tinderbox", "dry-thatch", "pendulum", "rams-horn", "clacking-beads",
                          "giants-knuckle", "tuning-fork", "quake-drum", "acorn-cap"}) {
    arena.give(key);
  }
  arena.events.clear();
}

}  // namespace molehold
