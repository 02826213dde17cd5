#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/field/callout_queue.hpp"
#include "app/field/playback.hpp"
#include "app/field/round_preview.hpp"
#include "support/chain_scene.hpp"

namespace molehold::field {
namespace {

constexpr float kChainFrame = 1.F / 60;

// A real chain's events, over and over until they hold so many effects.
Playback chain_of(Arena& arena, int effects) {
  set_chain_scene(arena);
  Playback playback(arena.game.run, arena.catalog);
  arena.attack(0);
  Events events = arena.events;
  REQUIRE(chain_in(events, arena.catalog).is_long());
  while (chain_in(events, arena.catalog).effects < effects) {
    events.insert(events.end(), arena.events.begin(), arena.events.end());
  }
  playback.play(events, arena.game.run);
  return playback;
}

Playback attack_played(Arena& arena, int lane) {
  Playback playback(arena.game.run, arena.catalog);
  arena.events.clear();
  arena.attack(lane);
  playback.play(arena.events, arena.game.run);
  return playback;
}

bool lights(const Arena& arena, int lane, std::string_view key) {
  const RoundPreview preview = look_ahead(arena.game.run, {MoveKind::Attack, lane}, arena.catalog);
  return std::ranges::any_of(preview.fired,
                             [&](BuildPiece each) { return each.trait->key == key; });
}

}  // namespace

TEST_CASE("chain: it plays in under two seconds, rising, and flashes under three times a second") {
  Arena arena;
  Playback playback = chain_of(arena, GENERATE(50, 500));
  float seconds = 0;
  std::vector<int> notes;
  std::vector<float> flashes;
  Chain all;
  Chain total;
  for (; !playback.is_settled(); seconds += kChainFrame) {
    for (const Beat& beat : playback.advance(kChainFrame)) {
      all.add(beat.event, arena.catalog);
      if (beat.note >= 0) notes.push_back(beat.note);
      if (beat.ends_chain) total = beat.so_far;
      // Hits within one blink are one flash.
      if (beat.flashes && (flashes.empty() || seconds - flashes.back() > 0.12F)) {
        flashes.push_back(seconds);
      }
    }
  }
  CHECK(seconds < 2);
  CHECK(notes.size() == kChainNotes);
  CHECK(std::ranges::adjacent_find(notes, std::greater_equal{}) == notes.end());
  CHECK(total.hits == all.hits);
  CHECK(total.damage == all.damage);
  REQUIRE(flashes.size() > 1);
  for (std::size_t i = 1; i < flashes.size(); ++i) CHECK(flashes[i] - flashes[i - 1] > 1.F / 3);
}

TEST_CASE("chain: its numbers add up, and keep their distance") {
  Arena arena;
  Playback playback = chain_of(arena, 500);
  while (!playback.is_settled()) playback.advance(kChainFrame);
  int dealt = 0;
  for (const Beat& beat : playback.beats()) {
    if (beat.event.kind == EventKind::Struck) dealt += beat.event.amount;
  }
  int shown = 0;
  for (const QueuedCallout& callout : queue_callouts(playback.beats())) {
    if (callout.beat->event.kind == EventKind::Struck) shown += callout.amount;
    CHECK((callout.followed < 0 || callout.followed > kCalloutTurn - 0.001F));
    CHECK(callout.delay < 1);
  }
  CHECK(dealt > 0);
  CHECK(shown == dealt);
}

TEST_CASE("chain: a relic that only multiplies a hit fires, in its family's colour") {
  Arena arena;
  arena.give("spiked-buckler").spawn("skeleton", {1, 5}, 500);
  CHECK_FALSE(lights(arena, 1, "spiked-buckler"));
  arena.hero().ward = 1;
  CHECK(lights(arena, 1, "spiked-buckler"));
  CHECK_FALSE(lights(arena, 0, "spiked-buckler"));

  const Playback playback = attack_played(arena, 1);
  const auto hit = std::ranges::find(playback.beats(), EventKind::Struck,
                                     [](const Beat& beat) { return beat.event.kind; });
  REQUIRE(hit->firings.size() == 1);
  CHECK(hit->firings[0].after > hit->firings[0].before);
  CHECK(hit->family == Family::Ward);
}

TEST_CASE("chain: relics that soften a blow, or work through stats, are lit too") {
  Arena arena;
  arena.give("tinderbox").give("salamander-skin").give("glass-crown").give("iron-band");
  arena.spawn("ogre", {1, 0}, 500);
  arena.take_aim().free_meters();
  for (int round = 0; round < 4 && (arena.marks().empty() || arena.marks()[0].moves_away() > 1);
       ++round) {
    arena.wait_rounds();
    arena.free_meters();
  }
  CHECK(lights(arena, 1, "salamander-skin"));
  CHECK(lights(arena, 1, "glass-crown"));
  CHECK_FALSE(lights(arena, 1, "iron-band"));
}

TEST_CASE("chain: an attack that falls on other lanes is previewed and shot there") {
  Arena arena;
  arena.give("forked-branch");
  const RoundPreview preview = look_ahead(arena.game.run, {MoveKind::Attack, 1}, arena.catalog);
  CHECK(preview.lanes == all_lanes_but(1));

  for (int lane = 0; lane < kLanes; ++lane) arena.spawn("skeleton", {lane, 5}, 500);
  const Playback playback = attack_played(arena, 1);
  Lanes shot = kNoLanes;
  for (const Beat& beat : playback.beats()) {
    if (beat.event.kind != EventKind::Struck) continue;
    CHECK(beat.from == Tile{1, kHeroColumn});
    shot |= only_lane(beat.event.tile.lane);
  }
  CHECK(shot == all_lanes_but(1));
}

TEST_CASE("chain: a miss by the Backward Mask flies down the lane that the hero left") {
  Arena arena;
  arena.give("backward-mask").attack(2);
  CHECK(look_ahead(arena.game.run, {MoveKind::Attack, 0}, arena.catalog).lanes == only_lane(2));
  const Playback playback = attack_played(arena, 0);
  const auto miss = std::ranges::find(playback.beats(), EventKind::Whiffed,
                                      [](const Beat& beat) { return beat.event.kind; });
  REQUIRE(miss != playback.beats().end());
  CHECK(miss->event.lanes == only_lane(2));
}

}  // namespace molehold::field
