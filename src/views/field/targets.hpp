#pragma once

#include <string_view>
#include <vector>

#include "draw/color.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// Where the creatures stand that a puzzle's goal is about.
struct Targets {
  std::vector<Tile> tiles{};
  std::string_view icon{};
  Color color{};
};

void draw_targets(const Board& board, const Targets& targets);

}  // namespace molehold::field
