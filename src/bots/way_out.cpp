#include "bots/way_out.hpp"

#include "bots/search.hpp"
#include "core/run/phases.hpp"
#include "core/siege/arrivals.hpp"
#include "core/siege/round.hpp"

namespace molehold {

WayOutSearch::WayOutSearch(const Setup& setup, std::span<const Command> log, const Catalog& catalog)
    : catalog_(&catalog) {
  Game game{start_run(setup, catalog), {}};
  for (std::size_t i = 0; i < log.size(); ++i) {
    if (log[i].kind == CommandKind::NextWave) points_.clear();
    if (log[i].is_move()) points_.push_back({game, i});
    if (apply(game, log[i], catalog) != Refusal::None) break;
    if (log[i].kind == CommandKind::Rewind && !points_.empty()) points_.pop_back();
  }
  if (game.run.phase != Phase::Defeat) points_.clear();
}

void WayOutSearch::step() {
  if (done()) return;
  Siege& trial = trial_ ? *trial_ : trial_.emplace(points_.back().game.run);
  play_round(trial, best_of(rate_moves(trial, {}, *catalog_)).move, *catalog_, nullptr);
  if (trial.has_fallen()) {
    points_.pop_back();
    trial_.reset();
  } else {
    found_ = is_wave_cleared(trial.battle, *catalog_);
  }
}

}  // namespace molehold
