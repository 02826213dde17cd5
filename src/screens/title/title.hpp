#pragma once

#include "screens/run_flow.hpp"

namespace molehold {

class Title : public StillScreen {
 public:
  explicit Title(Model& model);

  void quick_start() { flow_.quick_start(); }
  void continue_run() { flow_.continue_run(); }
  void take_up_other_run() { flow_.take_up_other_run(); }
  void open_codex();
  void set_muted(bool muted);

  void view() const override;
  [[nodiscard]] std::string_view key() const override { return "title"; }

 private:
  Navigation& navigation_;
  Settings& settings_;
  const CurrentRun& run_;
  const NextGame& next_game_;
  RunFlow flow_;
};

}  // namespace molehold
