#pragma once

#include <string_view>

#include "core/siege/fight.hpp"

namespace molehold {

inline constexpr int kWholeWave = kLargestAmount;

// Replaces whatever lay there. An unknown key, or a tile off the field, lays nothing.
void lay_ground(Fight& fight, std::string_view key, Tile tile, int ticks = kWholeWave);
// Lays it on a bare tile, or makes what lies there last if it is the same.
void keep_ground(Fight& fight, std::string_view key, Tile tile, int ticks);
bool has_ground(const Fight& fight, Tile tile, std::string_view key);

// The creature has come onto its tile.
void tread(Fight& fight, Creature& creature);
void work_ground(Fight& fight);

// Attacks on the lane miss.
void smoke_lane(Fight& fight, int lane, int ticks);
// The hero cannot step into the lane, but may stay in it.
void bar_lane(Fight& fight, int lane, int ticks);

}  // namespace molehold
