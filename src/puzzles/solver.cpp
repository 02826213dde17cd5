#include "puzzles/solver.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/siege/mallet.hpp"
#include "core/siege/moves.hpp"

namespace molehold {
namespace {

constexpr int kEventsPerWork = 50;

bool repeats_a_potion(const Hero& hero, Move move) {
  if (move.kind != MoveKind::Potion) return false;
  const ItemId* potion = &hero.potions[move.slot];
  return std::find(hero.potions.begin(), potion, *potion) != potion;
}

}  // namespace

std::vector<Command> options_in(const Siege& siege, const Catalog& catalog) {
  std::vector<Command> options;
  for (const Move move : legal_moves(siege, catalog)) {
    if (!repeats_a_potion(siege.hero, move)) options.push_back(command_for(move));
  }
  for (const Knock knock : legal_knocks(siege, catalog)) options.push_back(command_for(knock));
  return options;
}

Solver::Solver(Position position, SolverLimits limits)
    : position_(std::move(position)), limits_(limits) {
  const Attempt start(position_);
  forks_.push_back({start, options_in(start.siege(), catalog_of(position_))});
}

bool Solver::done() const {
  return found_.complete || found_.work >= limits_.work || found_.count >= limits_.solutions;
}

void Solver::step(int work) {
  const int before = found_.work;
  while (!done() && found_.work - before < work) {
    Fork& fork = forks_.back();
    if (fork.tried == fork.options.size()) {
      forks_.pop_back();
      found_.complete = forks_.empty();
      continue;
    }
    Attempt attempt = fork.attempt;
    play(attempt, fork.options[fork.tried++]);
    if (attempt.state() == GoalState::Met) {
      count_line();
    } else if (attempt.state() == GoalState::Open) {
      forks_.push_back({attempt, options_in(attempt.siege(), catalog_of(position_))});
    }
  }
}

void Solver::play(Attempt& attempt, Command command) {
  attempt.play(command, events_);
  found_.work += 1 + static_cast<int>(events_.size()) / kEventsPerWork;
}

void Solver::count_line() {
  line_.clear();
  unsigned knocks = 0;  // a bit for each place in the line
  for (const Fork& fork : forks_) {
    const Command command = fork.options[fork.tried - 1];
    if (!command.is_move()) knocks |= 1U << line_.size();
    line_.push_back(command);
  }
  for (unsigned some = knocks; some != 0; some = (some - 1) & knocks) {
    if (works_without(some)) return;
  }
  if (found_.count++ == 0 || line_.size() < found_.line.size()) found_.line = line_;
}

bool Solver::works_without(unsigned places) {
  const auto first = static_cast<std::size_t>(std::countr_zero(places));
  Attempt attempt = forks_[first].attempt;
  for (std::size_t place = first; place < line_.size(); ++place) {
    if ((places >> place & 1U) != 0) continue;
    if (!attempt.allows(line_[place])) break;
    play(attempt, line_[place]);
  }
  return attempt.state() == GoalState::Met;
}

Solutions solve(const Position& position, SolverLimits limits) {
  Solver solver(position, limits);
  solver.step(limits.work);
  return solver.found();
}

}  // namespace molehold
