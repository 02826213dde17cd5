#include "bots/review.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/run/phases.hpp"
#include "core/siege/forecast.hpp"

namespace molehold {
namespace {

constexpr int kWorkOfCommand = 30;

// From the first command that does more than ask for a hint or learn a talent.
std::span<const Command> from_next_deed(std::span<const Command> log) {
  return {std::ranges::find_if(log,
                               [](Command command) {
                                 return command.kind != CommandKind::Hint &&
                                        command.kind != CommandKind::Learn;
                               }),
          log.end()};
}

bool is_taken_back(std::span<const Command> sequel) {
  sequel = from_next_deed(sequel);
  return !sequel.empty() && sequel.front().kind == CommandKind::Rewind;
}

}  // namespace

RunReview::RunReview(const Setup& setup, std::vector<Command> log, const Catalog& catalog)
    : catalog_(&catalog), log_(std::move(log)), game_{start_run(setup, catalog), {}} {}

void RunReview::work(int budget) {
  while (budget > 0 && !done()) budget -= step();
}

int RunReview::percent_done() const {
  return done() ? 100 : static_cast<int>(100 * next_ / log_.size());
}

int RunReview::step() {
  if (!grader_) {
    const std::optional<Turn> turn = turn_ahead();
    if (!turn) return pass_command();
    grader_.emplace(game_.run, *turn, *catalog_);
  }
  const int before = grader_->work();
  grader_->step();
  const int spent = grader_->work() - before;
  if (!grader_->done()) return spent;
  record(grader_->opinion());
  grader_.reset();
  return spent + pass_command();
}

int RunReview::pass_command() {
  const Command command = log_[next_++];
  apply(game_, command, *catalog_);
  if (command.kind == CommandKind::Hint) is_hinted_ = true;
  if (command.is_move() || game_.run.phase != Phase::Siege) is_hinted_ = is_move_graded_ = false;
  return kWorkOfCommand + (command.kind == CommandKind::Wait ? command.value : 0);
}

std::optional<Turn> RunReview::turn_ahead() const {
  const Command command = log_[next_];
  const std::span<const Command> sequel = std::span(log_).subspan(next_ + 1);
  if (command.is_move()) {
    if (is_move_graded_ || is_taken_back(sequel)) return std::nullopt;
    return Turn{.move = move_in(command)};
  }
  if (command.kind != CommandKind::Knock || game_.run.setup.tempo == Tempo::Live) return {};
  const Knock knock = knock_in(command);
  // Should anything come between a knock and its move, the move is graded alone.
  if (!sequel.empty() && sequel.front().is_move()) {
    if (is_taken_back(sequel.subspan(1))) return std::nullopt;
    return Turn{knock, move_in(sequel.front())};
  }
  const Preview preview = preview_knock(game_.run, knock, *catalog_);
  const bool ends_fight = clears_the_wave(preview, *catalog_) || preview.after.has_fallen();
  if (!ends_fight || is_taken_back(sequel)) return std::nullopt;
  return Turn{knock, {MoveKind::Attack, game_.run.battle.stance.lane}};
}

void RunReview::record(const Opinion& opinion) {
  const Run& run = game_.run;
  ReviewedTurn& turn = turns_.emplace_back(
      ReviewedTurn{opinion, next_, run.wave, run.battle.round(), run.hero.health});
  if (is_hinted_ && turn.grade == Grade::Brilliant) turn.grade = Grade::Best;
  ++counts_[turn.grade];
  is_move_graded_ = opinion.played.turn.knock.has_value();
}

RunReview review_run(const Setup& setup, std::vector<Command> log, const Catalog& catalog) {
  RunReview review(setup, std::move(log), catalog);
  while (!review.done()) review.work();
  return review;
}

}  // namespace molehold
