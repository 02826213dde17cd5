#include "app/field/playback.hpp"

#include <catch2/catch_test_macros.hpp>

#include "bots/bot.hpp"
#include "core/run/session.hpp"
#include "support/arena.hpp"

namespace molehold::field {
namespace {

constexpr float kFrame = 1.F / 60;

// Calls `check(before, events, after)` for each move of a bot's run with each class.
void for_each_round(auto check) {
  const Catalog& catalog = standard_catalog();
  for (int index = 0; index < catalog.classes.size(); ++index) {
    Session session({.seed = 40U + index, .hero_class = ClassId{index}}, catalog);
    Bot bot = make_bot(BotKind::Greedy, index);
    while (!session.run().is_over()) {
      const Siege before = session.run();
      const Command command = next_command(bot, session.game(), catalog);
      Events events;
      REQUIRE(session.submit(command, {&events}) == Refusal::None);
      if (command.is_move() && session.run().phase == Phase::Siege)
        check(before, events, session.run());
    }
  }
}

float time_of(const Playback& playback, EventKind kind) {
  for (const Beat& beat : playback.beats()) {
    if (beat.event.kind == kind) return beat.at;
  }
  FAIL("no such beat");
  return 0;
}

// The hero shoots a sturdy Skeleton, another at the wall swings, and the first steps on.
struct Skirmish {
  Skirmish() {
    arena.spawn("skeleton", {0, 0});
    arena.take_aim().wait_rounds();
  }

  Playback play_attack() {
    Playback playback(arena.game.run, arena.catalog);
    arena.events.clear();
    arena.attack(1);
    playback.play(arena.events, arena.game.run);
    return playback;
  }

  Arena arena;
  int target = arena.spawn("skeleton", {1, 6}, 100);
};

}  // namespace

TEST_CASE("playback: the events alone carry the picture to where the rules are") {
  for_each_round([](Siege shown, const Events& events, const Siege& after) {
    for (const Event& event : events) show_event(shown, event, after);
    REQUIRE(shown.battle.stance.lane == after.battle.stance.lane);
    REQUIRE(shown.hero.gold == after.hero.gold);
    REQUIRE(shown.score == after.score);
    REQUIRE(shown.battle.creatures.size() == after.battle.creatures.size());
    for (const Creature& creature : after.battle.creatures) {
      const Creature* drawn = shown.battle.creature_with(creature.serial);
      REQUIRE(drawn != nullptr);
      REQUIRE(drawn->tile == creature.tile);
      REQUIRE(drawn->hidden == creature.hidden);
    }
  });
}

TEST_CASE("playback: beats keep the rules' order, and no round takes three seconds") {
  for_each_round([](const Siege& before, const Events& events, const Siege& after) {
    Playback playback(before, standard_catalog());
    playback.play(events, after);
    float last = 0;
    for (const Beat& beat : playback.beats()) {
      REQUIRE(beat.at >= last);
      last = beat.at;
    }
    REQUIRE(last < 3);
  });
}

TEST_CASE("playback: the shot lands, then the enemy strikes, then it marches") {
  Skirmish skirmish;
  Playback playback = skirmish.play_attack();
  CHECK(time_of(playback, EventKind::HeroMoved) < time_of(playback, EventKind::Struck));
  CHECK(time_of(playback, EventKind::Struck) < time_of(playback, EventKind::HeroHurt));
  CHECK(time_of(playback, EventKind::HeroHurt) < time_of(playback, EventKind::Stepped));

  CHECK(playback.shown().battle.creature_with(skirmish.target)->health == 100);
  while (!playback.is_settled()) playback.advance(kFrame);
  CHECK(playback.shown().battle.creature_with(skirmish.target)->health ==
        skirmish.arena.health(skirmish.target));
}

TEST_CASE("playback: a new move fast-forwards the last") {
  Skirmish skirmish;
  Arena& arena = skirmish.arena;
  Playback playback = skirmish.play_attack();
  playback.advance(kFrame);
  const Creature first = arena.creature(skirmish.target);

  arena.events.clear();
  arena.attack(1);
  playback.play(arena.events, arena.game.run);
  CHECK(playback.shown().battle.creature_with(first.serial)->health == first.health);
  CHECK(playback.shown().battle.creature_with(first.serial)->tile == first.tile);
  CHECK_FALSE(playback.is_settled());
}

TEST_CASE("playback: hits flash at most three times a second, however fast the player is") {
  Arena arena;
  arena.spawn("archer", {1, 6}, 100'000);
  Playback playback(arena.game.run, arena.catalog);
  constexpr int kSeconds = 5;
  int hits = 0;
  int flashes = 0;
  for (int frame = 0; frame < kSeconds * 60; ++frame) {
    if (frame % 8 == 0) {
      arena.events.clear();
      arena.hero().health = arena.stats().max_health;
      arena.attack(1);
      playback.play(arena.events, arena.game.run);
    }
    for (const Beat& beat : playback.advance(kFrame, 12)) {
      if (beat.event.kind != EventKind::Struck) continue;
      ++hits;
      flashes += beat.flashes ? 1 : 0;
    }
  }
  CHECK(hits > 6 * kSeconds);
  CHECK(flashes > 0);
  CHECK(flashes <= 3 * kSeconds);
}

}  // namespace molehold::field
