#include "core/run/session.hpp"

#include <utility>

#include "core/run/phases.hpp"

namespace molehold {

Session::Session(const Setup& setup, const Catalog& catalog, Events* events)
    : catalog_(&catalog), game_{start_run(setup, catalog, events), {}} {}

Session::Session(const Game& game, std::vector<Command> log, const Catalog& catalog)
    : catalog_(&catalog), game_(game), log_(std::move(log)) {}

Refusal Session::submit(Command command, Listeners listeners) {
  const Refusal refusal = apply(game_, command, *catalog_, listeners);
  if (refusal == Refusal::NotReady) {
    early_move_ = command;
    return Refusal::None;
  }
  if (refusal == Refusal::None) remember(command);
  if (run().phase != Phase::Siege) early_move_.reset();
  return refusal;
}

void Session::advance(std::int64_t elapsed_micros, Listeners listeners) {
  if (!is_clock_running(run())) return;
  for (int ticks = clock_.advance(elapsed_micros); ticks > 0 && is_clock_running(run()); --ticks) {
    submit({CommandKind::Wait, 1}, listeners);
    if (early_move_ && run().battle.is_hero_ready()) {
      const Command move = *early_move_;
      early_move_.reset();
      submit(move, listeners);
    }
  }
}

Refusal Session::check(Command command) const { return molehold::check(game_, command, *catalog_); }

// Waits in a row are one wait. The clock stops when a phase ends, so none spans two phases.
void Session::remember(Command command) {
  const bool merges = command.kind == CommandKind::Wait && !log_.empty() &&
                      log_.back().kind == CommandKind::Wait &&
                      log_.back().value + command.value <= kLongestWaitTicks;
  if (merges) {
    log_.back().value += command.value;
  } else {
    log_.push_back(command);
  }
}

}  // namespace molehold
