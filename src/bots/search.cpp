#include "bots/search.hpp"

#include <algorithm>

#include "core/siege/arrivals.hpp"
#include "core/siege/round.hpp"

namespace molehold {
namespace {

constexpr std::size_t kLinesFollowed = 3;
constexpr int kSoonerDivisor = 16;

}  // namespace

int LineSearch::rate(const Siege& seen, Move move, int rounds_ahead) {
  next_.clear();
  extend(seen, move);
  // Breaks ties towards the move that gains sooner.
  const int at_once = next_.front().worth;
  for (int round = 1; round < rounds_ahead; ++round) deepen();
  const int at_last = std::ranges::max_element(next_, {}, &Line::worth)->worth;
  return at_last + (at_once - at_last) / kSoonerDivisor;
}

const Siege& LineSearch::foreseen() const {
  return std::ranges::max_element(next_, {}, &Line::worth)->siege;
}

bool LineSearch::is_decided(const Siege& siege) const {
  return siege.has_fallen() || is_wave_cleared(siege.battle, *catalog_);
}

void LineSearch::deepen() {
  lines_.swap(next_);
  next_.clear();
  for (const Line& line : lines_) {
    if (is_decided(line.siege)) {
      next_.push_back(line);
      keep_the_best();
      continue;
    }
    for (const Move move : legal_moves(line.siege, *catalog_)) extend(line.siege, move);
  }
}

void LineSearch::extend(const Siege& from, Move move) {
  ++rounds_played_;
  Line& line = next_.emplace_back(from);
  Fight fight(line.siege, *catalog_, nullptr);
  advance(fight, delay_ticks_);
  if (!is_decided(line.siege) && check_move(line.siege, fight.stats, move) == Refusal::None) {
    make_move(fight, move);
    advance(fight, kRoundTicks);
  }
  line.worth = judge_.worth(line.siege);
  keep_the_best();
}

void LineSearch::keep_the_best() {
  if (next_.size() <= kLinesFollowed) return;
  const auto worst = std::ranges::min_element(next_.begin(), next_.end() - 1, {}, &Line::worth);
  if (worst->worth < next_.back().worth) *worst = next_.back();
  next_.pop_back();
}

RatedMoves rate_moves(const Siege& siege, Lookahead lookahead, const Catalog& catalog) {
  Siege seen = siege;
  forget_the_unseen(seen);
  LineSearch search(seen, lookahead.delay_ticks, catalog);
  RatedMoves rated;
  for (const Move move : legal_moves(seen, catalog)) {
    rated.push_back({move, search.rate(seen, move, lookahead.rounds)});
  }
  return rated;
}

RatedMove best_of(const RatedMoves& moves) {
  return *std::ranges::max_element(moves, {}, &RatedMove::worth);
}

}  // namespace molehold
