#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "support/chain_scene.hpp"
#include "text/chain.hpp"
#include "text/format.hpp"
#include "text/log.hpp"
#include "text/preview.hpp"
#include "text/preview_outline.hpp"

namespace molehold {
namespace {

bool is_logged(const Arena& arena, std::string_view words) {
  return std::ranges::any_of(log_lines(arena.events, arena.catalog), [&](const LogLine& line) {
    return line.text.find(words) != std::string::npos;
  });
}

TEST_CASE("A long preview leads with its outcome, which is what then happens") {
  Arena arena;
  set_chain_scene(arena);
  const Preview preview = preview_move(arena.game.run, {MoveKind::Attack, 0}, arena.catalog);
  const std::string words = describe_preview(preview, arena.catalog);
  const Lines outline = outline_preview(preview, arena.catalog);
  arena.attack(0);
  const std::string total =
      concat(arena.count(EventKind::Struck), " hits deal ", arena.total(EventKind::Struck), ".");

  CHECK(needs_outline(preview, words, arena.catalog));
  REQUIRE(outline.size() == 2);
  CHECK(outline[0] == total + " You take no damage.");
  CHECK(outline[1].starts_with("Sets off Pendulum, "));
  CHECK(outline[1].ends_with(" more."));
  CHECK(words.starts_with(total));
  CHECK(words.find("Dry Thatch") != std::string::npos);
  CHECK(words.find("Acorn Cap") == std::string::npos);
}

TEST_CASE("The log sums a long chain up, and keeps each of its hits to be unfolded") {
  Arena arena;
  set_chain_scene(arena);
  arena.attack(0);
  Lines unfolded;
  int hits = 0;
  for (const LogLine& line : log_lines(arena.events, arena.catalog)) {
    if (!line.is_in_long_chain) unfolded.push_back(line.text);
    if (line.is_in_long_chain && line.kind == EventKind::Struck) ++hits;
  }
  CHECK(hits == arena.count(EventKind::Struck));
  CHECK(unfolded.size() < 5);
  CHECK(std::ranges::count(unfolded, describe_chain(chain_in(arena.events, arena.catalog))) == 1);
  CHECK(is_logged(arena, "Pendulum: Skeleton takes a collision for "));
  CHECK(is_logged(arena, "Ram's Horn: Skeleton collides with Skeleton."));
}

TEST_CASE("A hit that the end of a boss's phase cuts short says so") {
  Arena arena;
  const auto boss = std::find_if(arena.catalog.enemies.begin(), arena.catalog.enemies.end(),
                                 [](const Enemy* kind) { return kind->phases > 1; });
  Creature& creature = arena.creature(arena.spawn((*boss)->key, {1, 5}));
  REQUIRE(creature.health_floor > 0);
  creature.health = creature.health_floor + 1;
  const Preview preview = preview_move(arena.game.run, {MoveKind::Attack, 1}, arena.catalog);
  CHECK(describe_preview(preview, arena.catalog).find("phase, so it loses no more this round.") !=
        std::string::npos);
  arena.attack(1);
  CHECK(is_logged(arena, " for 1, which ends its phase."));
}

TEST_CASE("A preview says where an attack falls, if not on the hero's lane") {
  Arena arena;
  arena.give("forked-branch");
  CHECK(describe_preview(preview_move(arena.game.run, {MoveKind::Attack, 1}, arena.catalog),
                         arena.catalog)
            .starts_with("Your attack falls on lanes 1 and 3."));
}

}  // namespace
}  // namespace molehold
