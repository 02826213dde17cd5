#include "screens/puzzle/puzzle.hpp"

#include <algorithm>
#include <utility>

#include "app/field/field_state.hpp"
#include "app/navigation/soundscape.hpp"
#include "app/puzzles/daily_puzzle.hpp"
#include "app/puzzles/puzzle_sets.hpp"
#include "core/siege/route.hpp"
#include "i18n/tr.hpp"
#include "screens/list.hpp"
#include "screens/puzzle/refusal.hpp"
#include "text/format.hpp"
#include "views/field/picture.hpp"

namespace molehold::field {
namespace {

constexpr int kSolverWorkPerFrame = 2000;
constexpr int kLastHintStep = 2;

}  // namespace

PuzzlePlay::PuzzlePlay(Model& model, Puzzle puzzle, int day)
    : navigation_(model.navigation),
      effects_(model.effects),
      notices_(model.notices),
      progress_(model.profile.progress),
      puzzle_(std::move(puzzle)),
      day_(day),
      attempt_(puzzle_.position),
      field_(*this, model) {
  introduces_region_ =
      !region_rule().empty() &&
      first_time(model.settings, concat("puzzle-", region_of(siege(), rules())->trait.key));
  set_the_scene();
}

void PuzzlePlay::retry() {
  if (!is_decided() && siege().moves > 0) count({.misses = 1});
  attempt_ = Attempt(puzzle_.position);
  verdict_age_.reset();
  awaits_hint_ = false;
  hint_step_ = 0;
  field_.start_over();
  introduces_region_ = false;
  effects_.play(Cue::Rewind);
  set_the_scene();
}

void PuzzlePlay::ask_for_hint(const Gesture& gesture) {
  if (is_decided()) retry();
  if (field_.awaits_confirmation()) field_.take_knock_back();
  field_.make_way_for_hint(gesture);
  if (!solver_) solver_.emplace(puzzle_.position, SolverLimits{.solutions = 1});
  awaits_hint_ = true;
}

void PuzzlePlay::go_to_next() {
  const Puzzle* puzzle = next();
  leave();
  if (puzzle != nullptr) navigation_.open(PuzzleScreen{*puzzle});
}

void PuzzlePlay::share() { effects_.add(daily_result(progress_, day_)); }

void PuzzlePlay::leave() {
  if (!is_decided() && siege().moves > 0) count({.misses = 1});
  if (puzzle_.key.empty()) effects_.add(effect::ForgetLink{});
  navigation_.back();
}

void PuzzlePlay::tick(Tick tick) {
  field_.tick(tick.seconds);
  if (awaits_hint_) work_on_hint();
  if (!is_readable(field_.playback())) return;
  if (verdict_age_) {
    *verdict_age_ += tick.seconds;
  } else if (is_decided()) {
    give_verdict();
  } else if (Tip tip = advice(); !tip.words.empty()) {
    field_.coach().teach(std::move(tip));
  }
}

void PuzzlePlay::add_state(Json& state) const {
  add_field_state(state, siege(), rules());
  field_.add_state(state);
  state.set("puzzle", Json::object({{"key", puzzle_.key},
                                    {"goal", key_of(puzzle_.position.goal)},
                                    {"rounds_left", attempt_.rounds_left()},
                                    {"result", key_of(attempt_.state())},
                                    {"hint", hint_step_},
                                    {"problem", ""}}));
}

void PuzzlePlay::set_mood(Mood& mood) const { mood = {region_music(siege(), rules())}; }

std::optional<Knock> PuzzlePlay::taught_knock() const {
  return hint_step_ == kLastHintStep ? hinted_.knock : std::nullopt;
}

void PuzzlePlay::make(Command command) {
  if (!attempt_.allows(command)) return;
  attempt_.play(command, news_);
  awaits_hint_ = false;
  hint_step_ = 0;
  field_.coach().forget();
  if (is_decided()) conclude();
}

Events PuzzlePlay::take_news() { return std::exchange(news_, {}); }

void PuzzlePlay::set_the_scene() {
  const Goal goal = puzzle_.position.goal;
  const bool says_so = goal == Goal::Unhurt || goal == Goal::Survive;
  const std::string terms =
      join_sentences({goal_text(puzzle_.position), says_so ? "" : tr("You must stay alive.")});
  std::vector<LogLine> lines{{.text = terms}};
  if (!region_rule().empty()) lines.push_back({.text = region_rule()});
  effects_.announce(join_sentences(field_.log().add(lines)));
}

void PuzzlePlay::conclude() {
  if (!is_solved()) {
    count({.misses = 1});
    return effects_.focus("retry");
  }
  count({.solved = true});
  if (!puzzle_.key.empty()) effects_.add(effect::AddToProfile{{{}, {.puzzles = {puzzle_.key}}}});
  effects_.focus(day_ != 0 ? "share" : "next");
}

void PuzzlePlay::give_verdict() {
  verdict_age_ = 0;
  effects_.play(is_solved() ? Cue::WaveCleared : Cue::Miss);
  effects_.announce(verdict());
}

void PuzzlePlay::count(PuzzleDay more) {
  const PuzzleDay before = progress_.puzzle_day(day_);
  if (day_ == 0 || before.solved) return;
  more.day = day_;
  more.misses = std::min(before.misses + more.misses, kMostPuzzleTries);
  more.hints = std::min(before.hints + more.hints, kMostPuzzleTries);
  effects_.add(effect::AddToProfile{{{}, {.puzzle_days = {more}}}});
}

void PuzzlePlay::work_on_hint() {
  solver_->step(kSolverWorkPerFrame);
  if (!solver_->done()) return;
  awaits_hint_ = false;
  const Solutions& found = solver_->found();
  if (found.count > 0) return give_hint();
  field_.coach().explain({found.complete ? tr("This position has no solution.")
                                         : tr("This position is too large to find a hint for.")});
}

void PuzzlePlay::give_hint() {
  const std::vector<Command>& solution = solver_->found().line;
  if (!turn_to_hint(attempt_, solution)) {
    retry();
    notices_.post(tr("The solution starts another way, so the puzzle has begun again."));
  }
  hinted_ = turn_to_hint(attempt_, solution).value_or(PuzzleTurn{});
  const std::optional<PendingKnock>& pending = field_.pending_knock();
  if (pending && pending->knock != hinted_.knock) field_.take_knock_back();
  field_.coach().forget();
  if (hint_step_ == kLastHintStep) return;
  ++hint_step_;
  field_.follow_run();  // its buttons tell of the next step
  count({.hints = 1});
}

const Puzzle* PuzzlePlay::next() const {
  if (puzzle_.key.empty()) return nullptr;
  return next_unsolved(progress_, day_ == 0 ? &puzzle_ : nullptr);
}

}  // namespace molehold::field

molehold::ScreenPtr molehold::PuzzleScreen::make(Model& model) const {
  if (!puzzle) return std::make_unique<PuzzleRefusal>(puzzle.failure());
  return std::make_unique<field::PuzzlePlay>(model, *puzzle, day);
}
