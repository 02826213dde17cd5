#pragma once

#include <optional>

#include "bots/way_out.hpp"
#include "screens/run_flow.hpp"

namespace molehold {

// The end of a run, won or lost: its score, its report and the ways on from it.
class Results : public Screen {
 public:
  explicit Results(Model& model);

  void try_again() { flow_.try_again(); }
  void try_suggestion();
  void go_endless() { run_.submit({CommandKind::GoEndless}); }
  void rewind() { run_.submit({CommandKind::Rewind}); }
  // From the way out that was found.
  void practise();
  void set_reading(bool reading) { is_reading_ = reading; }
  void open_scores();
  void open_review();
  void share_replay();

  void tick(Tick tick) override;

  void view() const override;
  [[nodiscard]] std::string_view key() const override { return won() ? "victory" : "defeat"; }
  void add_state(Json& state) const override;
  void set_mood(Mood& mood) const override { mood.music = won() ? Music::Victory : Music::Defeat; }
  [[nodiscard]] std::optional<Phase> run_phase() const override { return phase_; }

 private:
  [[nodiscard]] bool won() const { return phase_ == Phase::Victory; }

  CurrentRun& run_;
  const Calendar& calendar_;
  NextGame& next_game_;
  Navigation& navigation_;
  Effects& effects_;
  RunFlow flow_;
  Phase phase_;
  std::optional<Replay> replay_;
  std::optional<WayOutSearch> way_out_;  // after a defeat whose log is whole
  std::optional<Suggestion> suggestion_;
  float age_ = 0;
  bool is_reading_ = false;  // the report
};

}  // namespace molehold
