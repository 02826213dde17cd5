#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/clock.hpp"
#include "core/rush/rush.hpp"

namespace molehold {

struct Whack {
  int tick = 0;  // how many ticks had run
  int hole = kBackground;
};

void fields(auto& visit, Whack& made) {
  visit("tick", made.tick);
  visit("hole", made.hole);
}

// A game in progress, with the log that replays it.
//
// Each frame, pass on its whacks first and its time second. The rules are then still at the tick
// that was last drawn, so a whack is judged against what the player saw.
struct RushSession {
  Rush rush;
  Clock clock;
  std::vector<Whack> whacks;
};

RushSession start_session(const RushSetup& setup);
void whack(RushSession& session, int hole, RushEvents* events);
void advance(RushSession& session, std::int64_t elapsed_micros, RushEvents* events);

// The finished game. Empty if no game could have left this log: a bad setup or hole, whacks out
// of order, or a whack after the end.
std::optional<Rush> replay_rush(const RushSetup& setup, const std::vector<Whack>& whacks);

}  // namespace molehold
