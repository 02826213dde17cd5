#pragma once

#include <cstddef>
#include <string>

#include "puzzles/position.hpp"

namespace molehold {

// A position comes from strangers. docs/puzzles.md states these limits.
inline constexpr std::size_t kLargestPositionBytes = 65'536;  // of a file, or a text with a link
inline constexpr int kLargestPositionNumber = 999'999;        // of health, damage, wards and ticks
inline constexpr int kMostHeroDamage = 9999;
inline constexpr int kMostPositionKnocks = 9;

// Why it cannot be played, as a clause to follow a colon. Empty if it can.
std::string fault_in(const Position& position);

}  // namespace molehold
