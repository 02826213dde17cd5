#include "screens/review/attempt.hpp"

#include <utility>

#include "app/field/field_state.hpp"
#include "app/navigation/soundscape.hpp"
#include "core/siege/arrivals.hpp"
#include "core/siege/round.hpp"
#include "screens/list.hpp"
#include "screens/review/words.hpp"
#include "views/field/picture.hpp"

namespace molehold::review {
namespace {

Siege without_clock(Siege siege) {
  siege.setup.tempo = Tempo::Tactics;
  return siege;
}

}  // namespace

Attempt::Attempt(Model& model, const Siege& siege, const Catalog& catalog, Hint advice)
    : effects_(model.effects),
      catalog_(catalog),
      start_(siege),
      advice_(std::move(advice)),
      siege_(without_clock(siege)),
      before_turn_(siege),
      field_(*this, model) {
  field_.log().begin_with(field_.summary().round);
}

void Attempt::start_over() {
  if (field_.pending_knock()) return field_.take_knock_back();
  siege_ = before_turn_ = without_clock(start_);
  knock_.reset();
  grader_.reset();
  opinion_.reset();
  field_.start_over();
  field_.log().begin_with(field_.summary().round);
  effects_.play(Cue::Rewind);
}

void Attempt::ask_for_hint(const Gesture& gesture) {
  if (field_.make_way_for_hint(gesture)) field_.coach().seek_hint(field_.field(), catalog_);
}

void Attempt::tick(Tick tick) {
  field_.tick(tick.seconds);
  if (grader_) return grade_a_slice();
  if (is_decided()) return;
  field::Coach& coach = field_.coach();
  if (const std::optional<Hint> hint = coach.work_on_hint(field_.field())) field_.suggest(*hint);
  if (!field::is_readable(field_.playback())) return;
  coach.set_aside(field_.mallet().is_raised());
  if (field_.mallet().is_raised()) return;
  const std::optional<field::PendingKnock>& pending = field_.pending_knock();
  if (opinion_ && !pending) {
    coach.teach({verdict_on(*opinion_)});
  } else if (is_first_turn() && (!pending || pending->knock == advice_.knock)) {
    coach.teach({advice_.why});
  }
}

void Attempt::add_state(Json& state) const {
  add_field_state(state, siege_, catalog_);
  field_.add_state(state);
  state.set("attempt", Json::object({{"turns", siege_.moves - start_.moves},
                                     {"grade", opinion_ ? key_of(opinion_->grade) : ""}}));
}

void Attempt::set_mood(Mood& mood) const { mood.music = region_music(siege_, catalog_); }

bool Attempt::is_decided() const {
  return siege_.has_fallen() || is_wave_cleared(siege_.battle, catalog_);
}

std::optional<Knock> Attempt::taught_knock() const {
  return is_first_turn() ? advice_.knock : std::nullopt;
}

void Attempt::make(Command command) {
  if (is_decided()) return;
  Turn turn{knock_};
  if (command.is_move()) {
    turn.move = move_in(command);
    if (check_move(siege_, turn.move, catalog_) != Refusal::None) return;
    play_round(siege_, turn.move, catalog_, &events_);
  } else {
    turn.knock = knock_ = knock_in(command);
    play_knock(siege_, *knock_, catalog_, &events_);
    if (!is_decided()) return;
  }
  // A Live run's turns are held to the same measure here as in its review.
  before_turn_.setup.tempo = start_.setup.tempo;
  grader_.emplace(before_turn_, turn, catalog_);
  before_turn_ = siege_;
  knock_.reset();
  opinion_.reset();
  field_.coach().forget();
}

Events Attempt::take_news() { return std::exchange(events_, {}); }

void Attempt::grade_a_slice() {
  const int enough = grader_->work() + kWorkPerSlice / 2;
  while (!grader_->done() && grader_->work() < enough) grader_->step();
  if (!grader_->done()) return;
  opinion_ = grader_->opinion();
  grader_.reset();
}

}  // namespace molehold::review

molehold::ScreenPtr molehold::AttemptScreen::make(Model& model) const {
  return std::make_unique<review::Attempt>(model, siege, *catalog, advice);
}
