#pragma once

#include <optional>
#include <string>

#include "bots/turns.hpp"
#include "core/model/catalog.hpp"
#include "core/model/knock.hpp"
#include "core/model/siege.hpp"

namespace molehold {

struct Hint {
  Move move;
  std::string why;             // names any knock, and the move: "Bow in lane 2: it kills Archer."
  std::optional<Knock> knock;  // to make before the move; alone, if it clears the wave
};

// Says what is good about a turn that the planner has chosen.
Hint explain_turn(const Turn& turn, const Siege& siege, const Catalog& catalog);

// Finds the planner's turn, seeing no more than the player does. It works in short steps, so that a
// screen can spread it over frames.
class HintSearch {
 public:
  HintSearch(const Siege& siege, const Catalog& catalog)
      : siege_(siege), catalog_(&catalog), turns_(siege, {}, catalog) {}

  // Empty until the last step.
  std::optional<Hint> step();

 private:
  Siege siege_;
  const Catalog* catalog_;
  TurnSearch turns_;
};

// All its steps at once.
Hint find_hint(const Siege& siege, const Catalog& catalog);

}  // namespace molehold
