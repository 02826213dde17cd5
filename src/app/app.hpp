#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/screen.hpp"
#include "app/settings.hpp"
#include "core/base/random.hpp"
#include "core/run/session.hpp"

namespace molehold {

class App;
class Storage;

// What the platform knows at the start of a visit.
struct Launch {
  std::string seed_text{};  // from ?seed=
  std::uint64_t entropy = 0;
  std::int64_t (*unix_seconds)() = [] { return std::int64_t{0}; };
};

// One stay on a screen.
struct Stay {
  Screen screen = Screen::Title;
  int serial = 0;
};

// Asked over any screen, which waits for the answer.
struct Question {
  std::string title;
  std::string text;
  std::string yes;
  void (*on_yes)(App& app) = nullptr;
};

enum class RunKind : std::uint8_t { Ordinary, Daily, Practice };
constexpr auto keys_of(RunKind /*unused*/) { return make_keys("ordinary", "daily", "practice"); }

// The whole program but its picture, sound and devices: which screen is up, the player's choices
// and the run being played.
class App {
 public:
  App(Storage& storage, Launch launch);

  // ---- Screens

  [[nodiscard]] Screen screen() const { return stays_.back().screen; }
  // The screen that is up comes last, after those it was opened over.
  [[nodiscard]] const std::vector<Stay>& stays() const { return stays_; }
  // Leaves every open screen for this one.
  void go(Screen screen);
  void open(Screen screen);
  // Closes an opened screen, or else steps towards the title.
  void back();

  [[nodiscard]] bool paused() const { return paused_; }
  void set_paused(bool paused) { paused_ = paused; }
  // The player has looked away: pauses whatever runs against the clock.
  void interrupt();

  void ask(Question question);
  [[nodiscard]] const std::optional<Question>& question() const { return question_; }
  void answer(bool yes);

  // Shows a line for a few seconds, over any screen.
  void notify(std::string words);
  std::vector<std::string> take_notices();

  // ---- What holds for the visit

  Settings settings;
  Difficulty difficulty = Difficulty::Normal;
  int omens = 0;
  std::string seed_text;    // fixes the next run's seed, and is then used up
  bool daily_rush = false;  // the start panel of Mole Rush offers today's game

  [[nodiscard]] Storage& storage() const { return *storage_; }
  [[nodiscard]] std::int64_t unix_seconds() const { return unix_seconds_(); }
  // Days since 1970, by UTC.
  [[nodiscard]] int today() const;
  // From `seed_text` if there is any, and otherwise a new one.
  std::uint64_t take_seed();

  // ---- The run

  [[nodiscard]] static const Catalog& catalog();
  // It stays after its end, until another starts.
  [[nodiscard]] bool has_run() const { return session_.has_value(); }
  [[nodiscard]] bool can_continue() const { return has_run() && !run().is_over(); }
  // These three need a run.
  [[nodiscard]] const Session& session() const;
  [[nodiscard]] const Run& run() const { return session().run(); }
  [[nodiscard]] RunKind run_kind() const { return run_kind_; }

  // Each asks first if a run would be lost. The first takes the visit's choices.
  void start_run(ClassId hero_class);
  void start_run(const Setup& setup, RunKind kind = RunKind::Ordinary);
  // The same hero, difficulty and omens, on a new seed; a daily run keeps its seed.
  void try_again();
  // Takes up a run that is under way, without showing it.
  void adopt(Session session, RunKind kind);
  void continue_run();
  // Asks first.
  void abandon_run();

  // The one way that screens change a run. The screen then follows the run's phase.
  Refusal submit(Command command);
  [[nodiscard]] Refusal check(Command command) const { return session().check(command); }
  // Call it each frame on a screen where the run's clock may run. It does nothing while paused.
  void advance(std::int64_t elapsed_micros);

  // What the rules have done since these were last called. Outside a fight, each command drops the
  // events of the one before, so a wave starts with only its own.
  Events take_events();
  RushEvents take_raid_events();

 private:
  void begin_planned_run();
  void run_changed(Phase before);
  [[nodiscard]] bool clock_is_running() const;

  Storage* storage_;
  std::int64_t (*unix_seconds_)();
  Random entropy_;

  std::vector<Stay> stays_{Stay{}};
  int stay_count_ = 0;
  bool paused_ = false;
  std::optional<Question> question_;
  std::vector<std::string> notices_;

  std::optional<Session> session_;
  RunKind run_kind_ = RunKind::Ordinary;
  Setup planned_setup_;  // while the question about it is open
  RunKind planned_kind_ = RunKind::Ordinary;
  Events events_;
  RushEvents raid_events_;
};

}  // namespace molehold
