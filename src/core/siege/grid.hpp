#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/model/creature.hpp"

namespace molehold {

// Who stands on each tile. Its tiles must be on the field.
class Grid {
 public:
  [[nodiscard]] Creature* at(Tile tile) const { return cells_[index_of(tile)]; }

  void put(Creature& creature) {
    cells_[index_of(creature.tile)] = &creature;
    taken_ |= 1U << index_of(creature.tile);
  }

  void clear(Tile tile) {
    cells_[index_of(tile)] = nullptr;
    taken_ &= ~(1U << index_of(tile));
  }

  // By column, then lane. `visit` must move nobody.
  void for_each(auto visit) const {
    for (std::uint32_t left = taken_; left != 0; left &= left - 1) {
      visit(*cells_[static_cast<std::size_t>(std::countr_zero(left))]);
    }
  }

 private:
  static std::size_t index_of(Tile tile) { return static_cast<std::size_t>(tile.index()); }

  std::array<Creature*, kTiles> cells_{};
  std::uint32_t taken_ = 0;  // a bit for each tile
};

}  // namespace molehold
