#pragma once

#include <cstdint>

namespace molehold {

inline constexpr int kLanes = 3;
inline constexpr int kColumns = 8;
inline constexpr int kTiles = kLanes * kColumns;
inline constexpr int kWallColumn = 0;
inline constexpr int kEntryColumn = kColumns - 1;
inline constexpr int kRoundTicks = 90;

constexpr int rounds(int count) { return count * kRoundTicks; }
constexpr bool is_lane(int lane) { return lane >= 0 && lane < kLanes; }

struct Tile {
  int lane = 0;
  int column = 0;

  constexpr bool operator==(const Tile&) const = default;

  [[nodiscard]] constexpr bool on_field() const {
    return is_lane(lane) && column >= 0 && column < kColumns;
  }
  // Towards the wall, and away from it.
  [[nodiscard]] constexpr Tile ahead(int steps = 1) const { return {lane, column - steps}; }
  [[nodiscard]] constexpr Tile behind(int steps = 1) const { return {lane, column + steps}; }
  [[nodiscard]] constexpr Tile in_lane(int other) const { return {other, column}; }

  // Counts by column, then lane: the order of things that are due on the same tick.
  [[nodiscard]] constexpr int index() const { return column * kLanes + lane; }
};

constexpr int next_lane(int lane) { return (lane + 1) % kLanes; }
constexpr Tile tile_at(int index) { return {index % kLanes, index / kLanes}; }

void fields(auto& visit, Tile& tile) {
  visit("lane", tile.lane);
  visit("column", tile.column);
}

// A set of lanes, a bit each.
using Lanes = std::uint8_t;
inline constexpr Lanes kNoLanes = 0;
inline constexpr Lanes kAllLanes = 0b111;

constexpr Lanes only_lane(int lane) {
  return is_lane(lane) ? static_cast<Lanes>(1U << static_cast<unsigned>(lane)) : kNoLanes;
}
constexpr Lanes all_lanes_but(int lane) { return kAllLanes ^ only_lane(lane); }
constexpr bool covers(Lanes lanes, int lane) { return (lanes & only_lane(lane)) != 0; }

}  // namespace molehold
