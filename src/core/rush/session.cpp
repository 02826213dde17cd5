#include "core/rush/session.hpp"

namespace molehold {

RushSession start_session(const RushSetup& setup) { return {start_rush(setup), {}, {}}; }

void whack(RushSession& session, int hole, RushEvents* events) {
  if (is_over(session.rush)) return;
  session.whacks.push_back({session.rush.tick, hole});
  whack(session.rush, hole, events);
}

void advance(RushSession& session, std::int64_t elapsed_micros, RushEvents* events) {
  for (int due = session.clock.advance(elapsed_micros); due > 0; --due) {
    tick_rush(session.rush, events);
  }
}

std::optional<Rush> replay_rush(const RushSetup& setup, const std::vector<Whack>& whacks) {
  if (!is_valid(setup)) return std::nullopt;
  Rush rush = start_rush(setup);
  for (const Whack& made : whacks) {
    while (rush.tick < made.tick && !is_over(rush)) tick_rush(rush, nullptr);
    const bool on_the_field = made.hole >= kBackground && made.hole < kHoleCount;
    if (rush.tick != made.tick || is_over(rush) || !on_the_field) return std::nullopt;
    whack(rush, made.hole, nullptr);
  }
  while (!is_over(rush)) tick_rush(rush, nullptr);
  return rush;
}

}  // namespace molehold
