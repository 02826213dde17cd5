#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "save/playback/verify.hpp"

namespace molehold {

// Plays a verified replay along a line of time, in ticks. Waits take as long as they did, and every
// other command long enough to be seen.
class Timeline {
 public:
  explicit Timeline(const Replay& replay) : Timeline(replay, catalog_of(replay)) {}
  Timeline(const Replay& replay, const Catalog& catalog);

  void advance(int ticks, Listeners listeners = {});
  // Just past the next command that is not a wait.
  void step(Listeners listeners = {});
  void step_back();
  // From the nearest checkpoint, so that it costs no more in a long run.
  void seek(int time);

  [[nodiscard]] int time() const { return time_; }
  [[nodiscard]] int length() const { return starts_.back(); }
  [[nodiscard]] bool at_end() const { return time_ == length(); }
  [[nodiscard]] const Reenactment& state() const { return state_; }
  // The first that is not wholly applied.
  [[nodiscard]] std::optional<Command> next_command() const;
  // For the command in this place of the log: when it begins, and the game that it finds.
  [[nodiscard]] int start_of(std::size_t command) const { return starts_[command]; }
  [[nodiscard]] Reenactment state_before(std::size_t command) const;
  // When each wave after the first begins.
  [[nodiscard]] const std::vector<int>& wave_starts() const { return wave_starts_; }

 private:
  const Catalog* catalog_;
  std::vector<Command> commands_;
  std::vector<int> starts_;  // of each command, and then the end
  std::vector<int> wave_starts_;
  std::size_t spacing_;                   // commands between checkpoints
  std::vector<Reenactment> checkpoints_;  // each before its command

  Reenactment state_;
  std::size_t next_ = 0;  // the first command that is not wholly applied
  int time_ = 0;
};

}  // namespace molehold
