#include "core/rush/rush.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>
#include <type_traits>
#include <vector>

#include "core/base/hash.hpp"

namespace molehold {
namespace {

static_assert(std::is_trivially_copyable_v<Rush>);

void run(Rush& rush, int ticks) {
  for (int i = 0; i < ticks; ++i) tick_rush(rush, nullptr);
}

// Lets the game run until one of this kind shows, and returns its hole.
int wait_for(Rush& rush, MoleKind kind = MoleKind::Plain) {
  for (; !is_over(rush); tick_rush(rush, nullptr)) {
    for (const Mole& mole : rush.moles) {
      if (is_visible(mole) && mole.kind == kind) return mole.hole;
    }
  }
  FAIL("no " << key_of(kind) << " came up");
  return kBackground;
}

int hit_next(Rush& rush, MoleKind kind = MoleKind::Plain) {
  const int hole = wait_for(rush, kind);
  whack(rush, hole, nullptr);
  return hole;
}

struct Visit {
  int rise = 0;
  int up = 0;
};

// Times every whole visit of the first mole in a game that nobody plays.
std::vector<Visit> watch(const RushSetup& setup) {
  std::vector<Visit> visits;
  Visit visit;
  for (Rush rush = start_rush(setup); !is_over(rush); tick_rush(rush, nullptr)) {
    const MolePhase phase = rush.moles[0].phase;
    if (phase == MolePhase::Rising) ++visit.rise;
    if (phase == MolePhase::Up) ++visit.up;
    if (phase != MolePhase::Hiding || visit.up == 0) continue;
    visits.push_back(visit);
    visit = {};
  }
  return visits;
}

constexpr RushSetup kMayhem{.seed = 5, .level = RushLevel::Challenger, .rules = RushRules::Mayhem};

TEST_CASE("The levels have 1, 2 and 4 plain moles, which use every hole and never share one") {
  for (const auto& [level, expected] :
       {std::pair{RushLevel::Beginner, 1U}, {RushLevel::Challenger, 2U}, {RushLevel::Insane, 4U}}) {
    std::set<int> used;
    std::size_t most = 0;
    for (Rush rush = start_rush({.seed = 1, .level = level}); !is_over(rush); run(rush, 1)) {
      std::set<int> shown;
      for (const Mole& mole : rush.moles) {
        if (is_visible(mole) && !shown.insert(mole.hole).second) FAIL("a shared hole");
        if (mole.kind != MoleKind::Plain) FAIL("Classic has plain moles only");
      }
      most = std::max(most, shown.size());
      used.merge(shown);
    }
    CHECK(most == expected);
    CHECK(used.size() == kHoleCount);
  }
}

TEST_CASE("Moles quicken as the countdown falls, up to each level's maximum") {
  struct Expected {
    RushLevel level;
    Visit first;
    Visit last;
  };
  for (const Expected& expected : {Expected{RushLevel::Beginner, {18, 84}, {12, 54}},
                                   Expected{RushLevel::Challenger, {13, 63}, {8, 39}},
                                   Expected{RushLevel::Insane, {9, 45}, {5, 27}}}) {
    const std::vector<Visit> visits = watch({.seed = 2, .level = expected.level});
    CHECK(visits.front().rise == expected.first.rise);
    CHECK(visits.front().up == expected.first.up);
    for (const Visit& late : {visits.back(), visits[visits.size() - 3]}) {
      CHECK(late.rise == expected.last.rise);
      CHECK(late.up == expected.last.up);
    }
    CHECK(std::is_sorted(visits.begin(), visits.end(),
                         [](const Visit& a, const Visit& b) { return a.up > b.up; }));
  }
}

TEST_CASE("A hit scores amount times combo, and the combo rises first") {
  Rush rush = start_rush({.seed = 3});
  for (const int total : {10, 30, 60}) {
    hit_next(rush);
    CHECK(rush.score == total);
  }
  RushEvents events;
  const int hole = wait_for(rush);
  whack(rush, hole, &events);
  REQUIRE(events.size() == 1);
  CHECK(events[0].kind == RushEventKind::Hit);
  CHECK(events[0].amount == 40);
  CHECK(events[0].combo == 4);
  CHECK(mole_in(rush, hole)->phase == MolePhase::Squashed);
}

TEST_CASE("The combo window is two seconds, or four when assisted") {
  const auto combo_after = [](int gap, bool assisted) {
    Rush rush = start_rush({.seed = 3, .level = RushLevel::Insane, .assisted = assisted});
    hit_next(rush);
    run(rush, gap);
    const int tick = rush.tick;
    hit_next(rush);
    REQUIRE(rush.tick == tick);
    return live_combo(rush);
  };
  CHECK(combo_after(120, false) == 2);
  CHECK(combo_after(121, false) == 1);
  CHECK(combo_after(240, true) == 2);
  CHECK(combo_after(241, true) == 1);
}

TEST_CASE("The background and an empty hole are misses; a squashed mole is not") {
  Rush rush = start_rush({.seed = 4});
  hit_next(rush);
  const int hole = hit_next(rush);
  const Rush before = rush;
  whack(rush, hole, nullptr);
  CHECK(hash_fields(rush) == hash_fields(before));

  for (const int target : {kBackground, (hole + 1) % kHoleCount}) {
    rush = before;
    whack(rush, target, nullptr);
    CHECK(rush.misses == 1);
    CHECK(live_combo(rush) == 0);
    hit_next(rush);
    CHECK(rush.score == 40);
  }
}

TEST_CASE("Whacks are ignored once the countdown ends") {
  Rush rush = start_rush({.seed = 4, .level = RushLevel::Insane});
  run(rush, kRushTicks - 1);
  CHECK_FALSE(is_over(rush));
  RushEvents events;
  tick_rush(rush, &events);
  CHECK(events.back().kind == RushEventKind::Ended);
  const std::uint64_t hash = hash_fields(rush);
  for (int hole = kBackground; hole < kHoleCount; ++hole) whack(rush, hole, nullptr);
  run(rush, 1);
  CHECK(hash_fields(rush) == hash);
}

TEST_CASE("The tally gives accuracy and the mean reaction time") {
  Rush rush = start_rush({.seed = 6});
  for (const int delay : {12, 18, 24}) {
    const int hole = wait_for(rush);
    run(rush, delay);
    whack(rush, hole, nullptr);
  }
  whack(rush, kBackground, nullptr);
  CHECK(accuracy_percent(rush) == 75);
  CHECK(mean_reaction_ms(rush) == 300);
  CHECK(rush.combo.best == 3);
}

TEST_CASE("Assisted moles stay twice as long") {
  CHECK(watch({.seed = 2, .assisted = true}).back().up == 2 * watch({.seed = 2}).back().up);
}

TEST_CASE("In Mayhem a helmeted mole takes two hits") {
  Rush rush = start_rush(kMayhem);
  const int hole = hit_next(rush, MoleKind::Helmet);
  CHECK(is_visible(*mole_in(rush, hole)));
  whack(rush, hole, nullptr);
  CHECK_FALSE(is_visible(*mole_in(rush, hole)));
  CHECK(rush.score == 30);
  CHECK(rush.caught == 1);
}

TEST_CASE("In Mayhem gold adds time, a bomb takes it, and the Traveler costs a tenth") {
  Rush rush = start_rush(kMayhem);
  hit_next(rush, MoleKind::Gold);
  CHECK(rush.tick + ticks_left(rush) == kRushTicks + 180);
  hit_next(rush, MoleKind::Bomb);
  CHECK(rush.tick + ticks_left(rush) == kRushTicks);
  CHECK(rush.combo.count == 0);
  hit_next(rush, MoleKind::Traveler);
  CHECK(rush.score == 9);
  CHECK(rush.misses == 2);
}

TEST_CASE("Even perfect play ends, and leaves only valid states") {
  Rush rush = start_rush({.seed = 7, .level = RushLevel::Insane, .rules = RushRules::Mayhem});
  while (!is_over(rush) && rush.tick < 2 * kRushTicks) {
    for (const Mole& mole : rush.moles) {
      if (is_visible(mole) && !is_decoy(mole.kind)) whack(rush, mole.hole, nullptr);
    }
    if (!is_valid(rush)) FAIL("invalid at tick " << rush.tick);
    run(rush, 1);
  }
  CHECK(is_over(rush));
  CHECK(rush.tick > kRushTicks);
  rush.moles[0].hole = kHoleCount;
  CHECK_FALSE(is_valid(rush));
}

TEST_CASE("The daily game depends on the day alone") {
  CHECK(daily_rush(20'000) == daily_rush(20'000));
  CHECK(daily_rush(20'000).seed != daily_rush(20'001).seed);
}

TEST_CASE("A mole never comes back up the hole that it left") {
  Rush rush = start_rush({.seed = 1});
  RushEvents events;
  while (!is_over(rush)) tick_rush(rush, &events);
  std::vector<int> holes;
  for (const RushEvent& event : events) {
    if (event.kind == RushEventKind::Popped) holes.push_back(event.hole);
  }
  CHECK(holes.size() > 20);
  CHECK(std::adjacent_find(holes.begin(), holes.end()) == holes.end());
}

}  // namespace
}  // namespace molehold
