#pragma once

#include "app/field/playback.hpp"

namespace molehold {

// Takes a class through its demo, with a rest after each move, in silence.
class DemoPlayer {
 public:
  DemoPlayer(ClassId hero_class, HeirloomId heirloom, const Catalog& catalog);

  void advance(float seconds);
  // Whether the last move has played and its rest is over.
  [[nodiscard]] bool is_over() const;

  [[nodiscard]] const field::Playback& playback() const { return playback_; }
  // The latest, or the first until that is made.
  [[nodiscard]] Move move() const;

 private:
  Siege siege_;
  field::Playback playback_;
  std::size_t moves_made_ = 0;
  float rested_ = 0;
};

}  // namespace molehold
