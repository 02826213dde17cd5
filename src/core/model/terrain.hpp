#pragma once

#include <algorithm>

#include "core/base/fixed_vector.hpp"
#include "core/model/tile.hpp"

namespace molehold {

// A place where a region's rule of the field acts: a stream, the cart's lane, a pair of molehills.
struct Site {
  Tile from;
  Tile to;
  int due_round = 0;  // at whose end it acts; 0 for one that has no count

  constexpr bool operator==(const Site&) const = default;

  // Whether the tile lies in the rectangle that has the two ends for corners.
  [[nodiscard]] constexpr bool spans(Tile tile) const {
    const auto between = [](int value, int one, int other) {
      return value >= std::min(one, other) && value <= std::max(one, other);
    };
    return between(tile.lane, from.lane, to.lane) && between(tile.column, from.column, to.column);
  }
  // 1 when it acts at the end of this round.
  [[nodiscard]] constexpr int moves_away(int round) const { return due_round - round + 1; }
};

// A rule acts only at its sites, so a field without any has no rule.
using Terrain = FixedVector<Site, 3>;

void fields(auto& visit, Site& site) {
  visit("from", site.from);
  visit("to", site.to);
  visit("due_round", site.due_round);
}

}  // namespace molehold
