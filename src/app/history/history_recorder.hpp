#pragma once

#include <cstddef>
#include <vector>

#include "app/history/owners.hpp"
#include "app/history/run_history.hpp"
#include "core/run/session.hpp"

namespace molehold {

// Follows a session's log on a copy of its game, and writes down what happens. It reads each
// command once, so keeping up costs no more in a long run.
class HistoryRecorder {
 public:
  // Reads all that the session has played so far.
  explicit HistoryRecorder(const Session& session);

  // Reads what is new in the log, but for a wait that may still grow.
  void catch_up(const Session& session);

  // Null when the log does not lead to the run as it stands, because part of it was lost.
  [[nodiscard]] const RunHistory* history() const { return is_whole_ ? &waves_ : nullptr; }
  // What each command has done in the latest wave's fight. Nothing when the log is not whole.
  [[nodiscard]] std::vector<Events> wave_events(const Session& session) const;

 private:
  void follow(Command command);
  void note(bool fought);

  const Catalog* catalog_;
  Events events_;
  std::vector<Events> wave_events_;
  Game game_;
  RunHistory waves_;
  Owners owners_;
  WaveRecord before_turn_;
  Owners owners_before_turn_;
  std::size_t commands_read_ = 0;
  bool is_whole_ = true;
};

}  // namespace molehold
