#include "screens/results/results.hpp"

#include <utility>

#include "content/catalog.hpp"
#include "screens/list.hpp"
#include "screens/share.hpp"

namespace molehold {
namespace {

// Under the newest rules, whichever the run had.
std::optional<Suggestion> suggestion_after(const CurrentRun& current, Progress progress) {
  const Run& run = current.state();
  const Catalog& played = current.catalog();
  const Catalog& newest = catalog_for(kRulesVersion);
  const Stamp win{std::string(played.key(run.hero.hero_class.id)),
                  std::string(played.key(run.setup.heirloom)), run.setup.difficulty};
  const bool won = run.has_won() && current.label().kind != RunKind::Practice;
  // Its score may still be on its way to the profile.
  if (won && !run.endless) progress.stamp(win);
  Setup last = run.setup;
  last.hero_class = newest.classes.find(win.hero_class);
  last.heirloom = newest.heirlooms.find(win.heirloom);
  return suggest_after(last, won, progress, newest);
}

}  // namespace

ScreenPtr ResultsScreen::make(Model& model) const { return std::make_unique<Results>(model); }

Results::Results(Model& model)
    : run_(model.run),
      calendar_(model.calendar),
      next_game_(model.next_game),
      navigation_(model.navigation),
      effects_(model.effects),
      flow_(model),
      phase_(run_.state().phase),
      replay_(run_.replay()),
      suggestion_(suggestion_after(run_, model.profile.progress)) {
  if (!won() && run_.history() != nullptr) {
    way_out_.emplace(run_.state().setup, run_.session().log(), run_.catalog());
  }
  if (run_.label().kind != RunKind::Practice && run_.placing().is_new_best()) {
    effects_.play(Cue::NewBest);
  }
}

void Results::try_suggestion() {
  if (suggestion_) flow_.start(next_game_.run_of(suggestion_->pairing, suggestion_->difficulty));
}

void Results::practise() {
  const WayOutSearch::Point* point = way_out_ ? way_out_->found() : nullptr;
  if (point == nullptr) return;
  std::vector<Command> log = run_.session().log();
  log.resize(point->commands);
  flow_.practise(point->game, std::move(log));
}

void Results::open_scores() {
  navigation_.open(ScoresScreen{table_of(run_.session(), run_.label())});
}

void Results::open_review() {
  if (replay_) navigation_.open(ReviewScreen{*replay_});
}

void Results::share_replay() {
  if (replay_) share(*replay_, effects_);
}

void Results::tick(Tick tick) {
  // The first frames are busy drawing the scene.
  constexpr float kSearchAfterSeconds = 0.3F;
  age_ += tick.seconds;
  if (way_out_ && age_ > kSearchAfterSeconds) way_out_->step();
}

void Results::add_state(Json& state) const {
  if (!way_out_) return;
  const std::string_view outcome = way_out_->found() != nullptr ? "found" : "none";
  state.set("way_out", way_out_->done() ? outcome : "searching");
}

}  // namespace molehold
