#pragma once

#include <optional>
#include <span>

#include "app/field/tips.hpp"
#include "puzzles/goal.hpp"

namespace molehold {

// One round of a solution. A knock that clears the field has no move after it.
struct PuzzleTurn {
  std::optional<Knock> knock;
  std::optional<Move> move;
};

// The solution's turn for the round that the attempt is in. Empty if the rest of the solution no
// longer meets the goal from there.
std::optional<PuzzleTurn> turn_to_hint(Attempt attempt, std::span<const Command> solution);

// The first step of a hint says where to look, and the second what to do.
field::Tip where_to_look(const PuzzleTurn& turn, const Siege& siege, const Catalog& catalog);
field::Tip what_to_do(const PuzzleTurn& turn, const Siege& siege, const Catalog& catalog);

}  // namespace molehold
