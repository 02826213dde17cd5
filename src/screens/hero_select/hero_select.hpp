#pragma once

#include "screens/hero_select/demo_player.hpp"
#include "screens/run_flow.hpp"

namespace molehold {

class HeroSelect : public StillScreen {
 public:
  explicit HeroSelect(Model& model);

  void pick(ClassId hero_class);
  void pick_heirloom(HeirloomId heirloom);
  void drop_heirloom() { pick_heirloom({}); }
  void surprise();
  void show_heirlooms(bool shown) { shows_heirlooms_ = shown; }
  void show_omens(bool shown) { shows_omens_ = shown; }
  void set_omens(int count) { next_game_.omens = count; }
  void begin() { flow_.start(next_game_.run_as(picked_)); }
  void tick(Tick tick) override;

  void view() const override;
  [[nodiscard]] std::string_view key() const override { return "hero"; }
  void add_state(Json& state) const override;

 private:
  [[nodiscard]] int omens_unlocked() const;
  void restart_demo() { demo_ = DemoPlayer(picked_, next_game_.heirloom, catalog_); }

  const Catalog& catalog_;
  const Progress& progress_;
  const Devices& devices_;
  Effects& effects_;
  NextGame& next_game_;
  RunFlow flow_;
  ClassId picked_;
  DemoPlayer demo_;
  bool shows_heirlooms_ = false;
  bool shows_omens_ = false;
};

}  // namespace molehold
