#include "core/rush/session.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/base/hash.hpp"

namespace molehold {
namespace {

constexpr std::int64_t kSecond = 1'000'000;

TEST_CASE("Sixty seconds of Mole Rush are 3,600 ticks at any frame rate") {
  constexpr int kUneven = 0;
  std::uint64_t first_hash = 0;
  for (const int rate : {30, 60, 144, kUneven}) {
    RushSession session = start_session({.seed = 1, .level = RushLevel::Insane});
    Random jitter{9};
    std::int64_t now = 0;
    for (std::int64_t frame = 1; now < 60 * kSecond; ++frame) {
      if (is_over(session.rush)) FAIL("over early at " << rate << " Hz");
      std::int64_t next =
          rate == kUneven ? now + jitter.between(1, 90'000) : frame * kSecond / rate;
      if (next > 60 * kSecond) next = 60 * kSecond;
      advance(session, next - now, nullptr);
      now = next;
    }
    CHECK(session.rush.tick == 3600);
    CHECK(is_over(session.rush));
    if (first_hash == 0) first_hash = hash_fields(session.rush);
    CHECK(hash_fields(session.rush) == first_hash);
  }
}

TEST_CASE("A whack is judged against the tick last drawn, however late the next frame") {
  RushSession session = start_session({.seed = 2});
  const Mole& mole = session.rush.moles[0];
  while (mole.phase != MolePhase::Hiding || mole.age + 1 < mole.length) {
    advance(session, 1000, nullptr);
  }
  whack(session, mole.hole, nullptr);
  advance(session, kSecond / 5, nullptr);
  CHECK(session.rush.hits == 1);
  CHECK(session.rush.escaped == 0);
}

TEST_CASE("A game of Mole Rush replays from its seed and whacks") {
  const RushSetup setup{.seed = 3, .level = RushLevel::Insane, .rules = RushRules::Mayhem};
  RushSession session = start_session(setup);
  Random player{4};
  while (!is_over(session.rush)) {
    if (player.chance(20)) whack(session, player.between(kBackground, kHoleCount - 1), nullptr);
    advance(session, player.between(1, 50'000), nullptr);
  }
  whack(session, 0, nullptr);
  REQUIRE(session.rush.hits > 0);
  CHECK(hash_fields(replay_rush(setup, session.whacks).value_or(Rush{})) ==
        hash_fields(session.rush));
}

TEST_CASE("A log that no game could leave does not replay") {
  CHECK_FALSE(replay_rush({.duration = 0}, {}));
  CHECK_FALSE(replay_rush({}, {{.tick = 5, .hole = kHoleCount}}));
  CHECK_FALSE(replay_rush({}, {{.tick = 5, .hole = 0}, {.tick = 4, .hole = 0}}));
  CHECK_FALSE(replay_rush({}, {{.tick = kRushTicks, .hole = 0}}));
}

}  // namespace
}  // namespace molehold
