#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "app/badges/badge_tracker.hpp"
#include "app/history/history_recorder.hpp"
#include "app/output/notices.hpp"
#include "app/run/calendar.hpp"
#include "app/run/met_tracker.hpp"
#include "core/run/session.hpp"
#include "save/formats/profile.hpp"
#include "save/formats/saved_run.hpp"

namespace molehold {

// The run that is being played. It asks to be saved as it changes, and scored when it ends.
//
// One other run can wait beside it. A victory, or a defeat that can be rewound, goes there when it
// is left, until the next run ends. Taking it up again puts the current run there in its turn.
class CurrentRun {
 public:
  CurrentRun(const Profile& profile, const Calendar& calendar, Effects& effects, Notices& notices)
      : profile_(profile), calendar_(calendar), effects_(effects), notices_(notices) {}

  // It stays after its end, until another starts.
  [[nodiscard]] bool exists() const { return play_.has_value(); }
  [[nodiscard]] bool can_continue() const { return exists() && !play_->closed; }
  [[nodiscard]] bool is_under_way() const { return can_continue() && !state().is_over(); }
  [[nodiscard]] const std::optional<SavedRun>& other() const { return other_; }
  // The run under way, of the two, for which a new one would leave no room. Null if none.
  [[nodiscard]] const Run* run_at_stake() const;
  // Empty unless it can be continued.
  [[nodiscard]] std::optional<SavedRun> saved() const;

  // ---- These need a run.

  [[nodiscard]] const Session& session() const { return play_->session; }
  [[nodiscard]] const Run& state() const { return session().run(); }
  // The content and tuning of the rules that it is played by.
  [[nodiscard]] const Catalog& catalog() const { return session().catalog(); }
  [[nodiscard]] const RunLabel& label() const { return play_->label; }
  [[nodiscard]] Refusal check(Command command) const { return session().check(command); }
  // Up to date outside a fight or a raid. Null if its log is not whole.
  [[nodiscard]] const RunHistory* history() const;
  // Empty if its log is not whole.
  [[nodiscard]] std::optional<Replay> replay() const { return replay_of(label(), session()); }
  // What each command has done in this wave's fight. Empty if its log is not whole.
  [[nodiscard]] std::vector<Events> wave_events() const {
    return play_->recorder.wave_events(session());
  }
  // Where it stands in its table, once it has ended.
  [[nodiscard]] Placing placing() const { return play_->placing; }

  // The one way that screens change a run.
  Refusal submit(Command command);
  // Saves choices that are not commands yet.
  void set_draft(Draft draft);
  // Lets the run's clock go on, if it has one just now.
  void advance(std::int64_t elapsed_micros);
  // What the rules have done since these were last called. Outside a fight, each command drops the
  // events of the one before, so a wave starts with only its own.
  Events take_events();
  RushEvents take_raid_events();

  // While only its clock runs it is saved once a round. This saves the rest.
  void save();
  // The player has left its screens.
  void leave();
  // Scores it as it stands, and closes it. The rules know nothing of this, so it works under all of
  // them, and the replay is that of an unfinished run.
  void retire();

  // ---- These replace the run.

  void start(const Setup& setup, const Catalog& catalog, RunLabel label);
  // One that is under way, in place of the stored one.
  void adopt(const SavedRun& saved);
  // What is stored: a run that was saved before, or by another tab. None if it has ended there.
  void follow_storage(std::optional<SavedRun> saved);
  void swap_with_other();

  // ---- These replace the other run, as `adopt` and `follow_storage` do.

  void adopt_other(std::optional<SavedRun> saved);
  void follow_stored_other(std::optional<SavedRun> saved) { other_ = std::move(saved); }

 private:
  // Tells whether the run has moved on since it was saved.
  struct Moment {
    std::size_t commands = 0;
    Phase phase = Phase::Siege;
    int tick = 0;

    bool operator==(const Moment&) const = default;
  };

  struct Play {
    Session session;
    RunLabel label;
    HistoryRecorder recorder;
    BadgeTracker badges;
    MetTracker met{};
    Moment saved_at{};
    bool closed = false;
    Placing placing{};
    Events events{};
    RushEvents raid_events{};
  };

  [[nodiscard]] bool waits_when_left() const;
  void replace(Session session, RunLabel label);
  void take_up(Session session, RunLabel label);
  // It can no longer be continued, and leaves storage.
  void close();
  [[nodiscard]] Moment moment() const;
  void changed(Phase before);
  void score();
  void award_badges();
  void note_met();
  void add_to_progress(Progress gains);

  const Profile& profile_;
  const Calendar& calendar_;
  Effects& effects_;
  Notices& notices_;
  std::optional<Play> play_;
  std::optional<SavedRun> other_;
};

}  // namespace molehold
