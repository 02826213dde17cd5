#include "app/run/current_run.hpp"

#include <algorithm>
#include <utility>

#include "app/run/daily.hpp"

namespace molehold {

const Run* CurrentRun::run_at_stake() const {
  if (is_under_way()) return label().kind == RunKind::Practice ? nullptr : &state();
  if (!waits_when_left() || !other_ || other_->label.kind == RunKind::Practice) return nullptr;
  return other_->game.run.is_over() ? nullptr : &other_->game.run;
}

std::optional<SavedRun> CurrentRun::saved() const {
  if (!can_continue()) return std::nullopt;
  return SavedRun{
      .label = label(), .game = session().game(), .log = session().log(), .rules = catalog().rules};
}

const RunHistory* CurrentRun::history() const { return play_->recorder.history(); }

Refusal CurrentRun::submit(Command command) {
  const Phase before = state().phase;
  if (before != Phase::Siege) play_->events.clear();
  const Refusal refusal = play_->session.submit(command, {&play_->events, &play_->raid_events});
  if (refusal != Refusal::None) return refusal;
  if (command.kind == CommandKind::NextWave) play_->label.draft = {};
  changed(before);
  return refusal;
}

void CurrentRun::set_draft(Draft draft) {
  if (!can_continue() || draft == label().draft) return;
  play_->label.draft = std::move(draft);
  effects_.add(effect::SaveRun{});
}

void CurrentRun::advance(std::int64_t elapsed_micros) {
  if (!is_clock_running(state())) return;
  const Phase before = state().phase;
  play_->session.advance(elapsed_micros, {&play_->events, &play_->raid_events});
  changed(before);
}

Events CurrentRun::take_events() { return std::exchange(play_->events, {}); }
RushEvents CurrentRun::take_raid_events() { return std::exchange(play_->raid_events, {}); }

void CurrentRun::save() {
  if (!can_continue() || moment() == play_->saved_at) return;
  play_->saved_at = moment();
  effects_.add(effect::SaveRun{});
}

void CurrentRun::leave() {
  if (!can_continue()) return;
  if (is_under_way()) return save();
  if (waits_when_left()) return swap_with_other();
  close();
}

void CurrentRun::retire() {
  score();
  award_badges();
  close();
}

void CurrentRun::close() {
  add_to_progress(play_->met.last_offers(profile_.progress));
  play_->closed = true;
  effects_.add(effect::DiscardRun{});
}

void CurrentRun::start(const Setup& setup, const Catalog& catalog, RunLabel label) {
  Events opening;
  replace(Session(setup, catalog, &opening), std::move(label));
  play_->events = std::move(opening);
}

void CurrentRun::adopt(const SavedRun& saved) { replace(resume(saved), saved.label); }

void CurrentRun::follow_storage(std::optional<SavedRun> saved) {
  if (!saved) {
    if (play_) play_->closed = true;
    return;
  }
  take_up(resume(*saved), saved->label);
}

void CurrentRun::swap_with_other() {
  std::optional<SavedRun> left = saved();
  if (other_) {
    take_up(resume(*other_), other_->label);
    effects_.add(effect::BeginRun{});
  } else {
    close();
  }
  adopt_other(std::move(left));
}

void CurrentRun::adopt_other(std::optional<SavedRun> saved) {
  other_ = std::move(saved);
  effects_.add(effect::KeepOtherRun{});
}

// Practice never takes the place of another run.
bool CurrentRun::waits_when_left() const {
  return can_continue() && state().is_over() && (label().kind != RunKind::Practice || !other_);
}

// The old run is stored last, when its first place has been freed.
void CurrentRun::replace(Session session, RunLabel label) {
  const bool waits = waits_when_left() && play_->label.id != label.id;
  std::optional<SavedRun> left = waits ? saved() : std::nullopt;
  const bool is_lost = exists() && play_->label.id != label.id;
  Progress lost_offers = is_lost ? play_->met.last_offers(profile_.progress) : Progress{};
  take_up(std::move(session), std::move(label));
  effects_.add(effect::BeginRun{});
  add_to_progress(std::move(lost_offers));
  if (left) adopt_other(std::move(left));
}

void CurrentRun::take_up(Session session, RunLabel label) {
  if (label.kind == RunKind::Daily && label.day == 0) {
    label.day = day_of_daily(session.run().setup.seed, calendar_.today(), session.catalog());
  }
  HistoryRecorder recorder(session);
  BadgeTracker badges(recorder.history());
  play_.emplace(Play{std::move(session), std::move(label), std::move(recorder), std::move(badges)});
  play_->saved_at = moment();
  play_->placing =
      placing_of(profile_.scores, table_of(play_->session, play_->label), play_->label.id);
  note_met();
}

CurrentRun::Moment CurrentRun::moment() const {
  const Run& run = state();
  return {session().log().size(), run.phase,
          run.phase == Phase::Raid ? run.raid.tick : run.battle.tick};
}

// Every change to the run ends here.
void CurrentRun::changed(Phase before) {
  const Moment now = moment();
  const Moment saved = play_->saved_at;
  // The score goes first, so that a saved run that has ended has always been scored.
  if (state().is_over() && now.phase != before) score();
  if (now.commands != saved.commands || now.phase != saved.phase ||
      now.tick / kRoundTicks != saved.tick / kRoundTicks) {
    save();
    note_met();
  }
  play_->recorder.catch_up(session());
  if (now.phase != before || now.phase == Phase::Shop) award_badges();
}

void CurrentRun::score() {
  if (label().kind != RunKind::Practice) {
    Score score = score_of(label(), session(), calendar_.seconds());
    Scores with_it = profile_.scores;
    play_->placing = record(with_it, score);
    effects_.add(effect::RecordScore{std::move(score)});
    if (other_ && other_->game.run.is_over()) adopt_other(std::nullopt);
  }
  // A victory can go on to Endless, and a defeat may yet be rewound.
  if (state().phase == Phase::Defeat && check({CommandKind::Rewind}) != Refusal::None) close();
}

void CurrentRun::award_badges() {
  if (label().kind == RunKind::Practice) return;
  const BadgeList earned =
      play_->badges.new_badges({state(), catalog(), profile_.progress}, history());
  if (earned.empty()) return;
  Progress gains;
  for (const Badge* badge : earned) gains.award(badge->key);
  add_to_progress(std::move(gains));
  // Two at a time, so that no notice grows past two lines on a phone.
  for (auto first = earned.begin(); first != earned.end();) {
    const auto last = first + std::min<std::ptrdiff_t>(2, earned.end() - first);
    notices_.post(tell_of({std::exchange(first, last), last}));
  }
}

void CurrentRun::note_met() {
  add_to_progress(play_->met.newly_met(session(), play_->events, profile_.progress));
}

void CurrentRun::add_to_progress(Progress gains) {
  if (gains != Progress{}) effects_.add(effect::AddToProfile{{{}, std::move(gains)}});
}

}  // namespace molehold
