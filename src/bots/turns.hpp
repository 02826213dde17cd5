#pragma once

#include <optional>
#include <vector>

#include "bots/search.hpp"
#include "core/siege/mallet.hpp"

namespace molehold {

struct Turn {
  std::optional<Knock> knock;
  Move move;  // not made, if the knock clears the wave
  int worth = 0;
};

// Finds the best turn, seeing no more than a player does. Every plain move is rated in full. There
// are too many knocks for that, so each is tried one round ahead with every move, and only the
// most promising turns go further.
class TurnSearch {
 public:
  TurnSearch(const Siege& siege, Lookahead lookahead, const Catalog& catalog);

  // Before the first step: it then finds the best plain move.
  void leave_out_knocks() { knocks_ = {}; }

  // Rates one plain move, one knock or one promising turn.
  void step();

  [[nodiscard]] bool done() const {
    return moves_.empty() && knocks_.empty() && promising_.empty();
  }
  [[nodiscard]] const Turn& best() const { return best_; }
  [[nodiscard]] int rounds_played() const { return lines_.rounds_played(); }

 private:
  struct Promise {
    Knock knock;
    Move move;
    int worth = 0;  // one round ahead
  };

  void rate_plain(Move move);
  void try_knock(Knock knock);
  void follow(const Promise& turn);
  void play_on_trial(Knock knock);

  const Catalog* catalog_;
  int rounds_ahead_;
  Siege seen_;
  Siege trial_;
  LineSearch lines_;
  // What is still to be rated.
  MoveList moves_;
  KnockList knocks_;
  std::vector<Promise> promising_;  // the best first
  Turn best_;
};

Turn best_turn(const Siege& siege, Lookahead lookahead, const Catalog& catalog);

}  // namespace molehold
