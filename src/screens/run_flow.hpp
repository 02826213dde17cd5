#pragma once

#include <functional>

#include "app/model/model.hpp"

namespace molehold {

// The ways into a run, and which screen shows it. It holds no state of its own.
class RunFlow {
 public:
  explicit RunFlow(Model& model);

  // Each asks first if a run would be lost.
  void start(const RunTerms& terms) const;
  void quick_start() const { start(terms_of_quick_start()); }
  void try_again() const;
  // Goes on from an earlier point of the current run, without a score.
  void practise(const Game& game, std::vector<Command> log) const;
  [[nodiscard]] RunTerms terms_of_another_try() const;
  // Those that Enter would come to, pressed again and again from Start.
  [[nodiscard]] RunTerms terms_of_quick_start() const;

  void continue_run() const;
  void take_up_other_run() const;
  // Ends an Endless run with its score, after a question.
  void retire() const;

  // Shows the screen of the run's phase, once the one before has played out.
  void follow_phase() const;
  [[nodiscard]] bool shows_run() const { return navigation_.base().run_phase().has_value(); }

 private:
  void make_room(const std::string& terms, std::function<void()> then) const;
  void begin(const RunTerms& terms) const;
  void tell_of_new(const Heirloom& heirloom) const;
  [[nodiscard]] bool is_first_run() const;
  void show_phase() const;

  CurrentRun& run_;
  NextGame& next_game_;
  Navigation& navigation_;
  Questions& questions_;
  Notices& notices_;
  const Profile& profile_;
};

}  // namespace molehold
