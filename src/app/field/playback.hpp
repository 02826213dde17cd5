#pragma once

#include <array>
#include <span>
#include <vector>

#include "app/field/beats.hpp"
#include "core/model/siege.hpp"

namespace molehold::field {

// The rules settle a round at once; this trails behind them, a beat at a time. What it shows
// becomes the true state whenever the last beat has played.
class Playback {
 public:
  Playback(const Siege& siege, const Catalog& catalog);

  // Queues the events that led to `after`. A move or a knock first hurries all before it.
  void play(std::span<const Event> events, const Siege& after);

  // Ends all that is queued, in silence.
  void hurry();

  // Returns the beats that have just come, which last until the next call of any kind.
  std::span<const Beat> advance(float seconds, float speed = 1);

  [[nodiscard]] const Siege& shown() const { return shown_; }
  [[nodiscard]] const Catalog& catalog() const { return *catalog_; }
  // Those still to come, and those recent enough to leave a trace.
  [[nodiscard]] std::span<const Beat> beats() const { return beats_; }
  [[nodiscard]] float age(const Beat& beat) const { return now_ - beat.at; }
  // Negative while beats are still to come.
  [[nodiscard]] float settled_for() const { return now_ - end_; }
  [[nodiscard]] bool is_settled() const { return now_ >= end_; }

 private:
  void perform(Beat& beat);
  bool may_flash();
  bool may_sparkle(Tile tile);

  const Catalog* catalog_;
  Siege shown_;
  Siege truth_;
  std::vector<Beat> beats_;
  float now_ = 0;
  float end_ = 0;
  float stopped_for_ = 0;                      // a heavy hit holds the picture still
  float since_flash_ = 1;                      // in real seconds
  std::array<float, kTiles> until_sparkle_{};  // likewise
};

// Makes the visible part of one event's change. `after` supplies what the event does not say.
void show_event(Siege& shown, const Event& event, const Siege& after);

}  // namespace molehold::field
