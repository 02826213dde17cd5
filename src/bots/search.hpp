#pragma once

#include <vector>

#include "bots/judge.hpp"
#include "core/siege/moves.hpp"

namespace molehold {

inline constexpr int kPlannerRounds = 4;

struct Lookahead {
  int rounds = kPlannerRounds;
  int delay_ticks = 0;  // Live tempo: how long the player takes over each move
};

struct RatedMove {
  Move move;
  int worth = 0;  // of the best line that starts with it, by the Judge
};
using RatedMoves = FixedVector<RatedMove, MoveList::kCapacity>;

// Rates a move by playing the real rules, following a few of the best lines behind it. No line
// holds a knock. All its ratings are on the scale of the position that it was made for.
class LineSearch {
 public:
  LineSearch(const Siege& start, int delay_ticks, const Catalog& catalog)
      : catalog_(&catalog), judge_(start, catalog), delay_ticks_(delay_ticks) {}

  // `seen` must have forgotten the unseen.
  int rate(const Siege& seen, Move move, int rounds_ahead);

  // Where the best line behind the move that was last rated ends.
  [[nodiscard]] const Siege& foreseen() const;
  [[nodiscard]] int rounds_played() const { return rounds_played_; }

 private:
  struct Line {
    explicit Line(const Siege& from) : siege(from) {}

    Siege siege;
    int worth = 0;
  };

  [[nodiscard]] bool is_decided(const Siege& siege) const;
  void deepen();
  void extend(const Siege& from, Move move);
  void keep_the_best();

  const Catalog* catalog_;
  Judge judge_;
  int delay_ticks_;
  int rounds_played_ = 0;
  // On the heap: the stack is small in a browser.
  std::vector<Line> lines_;
  std::vector<Line> next_;
};

// Rates every legal move, on a copy that holds only what a player sees.
RatedMoves rate_moves(const Siege& siege, Lookahead lookahead, const Catalog& catalog);

// The first of the best.
RatedMove best_of(const RatedMoves& moves);

}  // namespace molehold
