#pragma once

#include <array>

#include "app/model/model.hpp"
#include "core/base/message.hpp"

namespace molehold {

// The pictures that come before a run.
class Story : public StillScreen {
 public:
  struct Page {
    std::string_view art;
    Message line;
  };
  static constexpr auto kPages = std::to_array<Page>({
      {"scenes/story-1", msg("All autumn, something was digging beneath the valley.")},
      {"scenes/story-2",
       msg("Now the Mole Queen’s army is under the last keep, and she has friends.")},
      {"scenes/story-3",
       msg("Ten waves will come before dawn. Hold the wall, and drive them back down.")},
  });
  static constexpr int kLastPage = static_cast<int>(kPages.size()) - 1;

  explicit Story(Model& model)
      : navigation_(model.navigation),
        effects_(model.effects),
        catalog_(model.next_game.catalog()) {}

  // From the last page, it goes on to the heroes.
  void turn_forward();
  void turn_back();
  void tick(Tick tick) override { since_turn_ += tick.seconds; }

  void view() const override;
  [[nodiscard]] std::string_view key() const override { return "story"; }

 private:
  static constexpr float kTurnSeconds = 0.45F;

  void turn_to(int page);
  void draw_pictures() const;

  Navigation& navigation_;
  Effects& effects_;
  const Catalog& catalog_;
  int page_ = 0;
  int previous_page_ = 0;
  float since_turn_ = kTurnSeconds;
};

}  // namespace molehold
