#pragma once

#include <cstdint>

#include "game/screens/data/replay/theatre.hpp"

namespace molehold {

// Pause, step, speed and the scrubber.
class Transport {
 public:
  // Lets this frame's time pass.
  void run(Theatre& theatre);
  // Cuts its buttons off the left of `row`.
  void show_buttons(Theatre& theatre, Rect& row);
  static void show_scrubber(Theatre& theatre, Rect box);

  [[nodiscard]] bool is_playing() const { return playing_; }
  [[nodiscard]] float speed() const;

 private:
  Clock clock_;
  bool playing_ = true;
  std::size_t gear_ = 0;
};

}  // namespace molehold
