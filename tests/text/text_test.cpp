#include <catch2/catch_test_macros.hpp>

#include "core/shop/rows.hpp"
#include "support/arena.hpp"
#include "text/field.hpp"
#include "text/hero.hpp"
#include "text/log.hpp"
#include "text/preview.hpp"
#include "text/shop.hpp"

namespace molehold {
namespace {

TEST_CASE("A text is filled from its record's numbers") {
  const Numbers numbers{Ranked{20, 40}, Ranked{1, 2}, 5};
  constexpr std::string_view kText = "{0}% for {1} {1|round|rounds}, {2} times";
  CHECK(record_text(kText, {&numbers, 1}) == "20% for 1 round, 5 times");
  CHECK(record_text(kText, {&numbers, 2}) == "40% for 2 rounds, 5 times");
  CHECK(record_text_of_all_ranks(kText, numbers, 2) == "20/40% for 1/2 rounds, 5 times");
}

TEST_CASE("The grid shows melee as R, archers as A and mages as M") {
  Arena arena;
  arena.spawn("skeleton", {0, 0});
  arena.spawn("archer", {1, 7});
  arena.spawn("mage", {2, 5});
  arena.spawn("traveler", {2, 2});
  arena.battle().lane(0).mound = arena.catalog.enemies.find("ghost");
  CHECK(field_grid(arena.game.run, arena.catalog) ==
        Lines{"1   | R . . . . . . . ^", "2 @ | . . . . . . . A  ", "3   | . . T . . M . .  "});
  CHECK(creature_list(arena.game.run, arena.catalog)[0] ==
        "R Skeleton, lane 1, at the wall: 7/7 health, 2 damage");
}

TEST_CASE("Threats, intent, preview and log tell the same round") {
  Arena arena({.hero_class = "mage"});
  const Catalog& catalog = arena.catalog;
  const Run& run = arena.game.run;
  const int skeleton = arena.spawn("skeleton", {0, 3}, 12);
  arena.spawn("archer", {2, 7});
  arena.take_aim().events.clear();

  CHECK(describe_threats(run, arena.marks(), catalog) ==
        Lines{"Archer in lane 3 hits lane 1 for 4 after this move."});
  CHECK(creature_intent(run, arena.creature(skeleton), arena.marks(), catalog) ==
        "Next it moves to lane 1, 2 tiles out.");
  CHECK(describe_preview(preview_move(run, {MoveKind::Attack, 0}, catalog), catalog) ==
        "Deals 11 to Skeleton. You take 4 from Archer. You gain 1 Magic.");
  CHECK(describe_preview(preview_move(run, {MoveKind::Attack, 1}, catalog), catalog) ==
        "Hits nothing. You take no damage.");

  arena.free_meters().hero().meters.critical.charge = 99;
  arena.attack(0);
  const std::vector<LogLine> log = log_lines(arena.events, catalog);
  REQUIRE(log.size() >= 3);
  CHECK(log[1].text == "Bolt hits Skeleton for 17, critical.");
  CHECK(log[1].arithmetic == "Damage 6, Bolt 11, Critical 17");
  CHECK(log[2].text == "Skeleton falls.");
}

TEST_CASE("A preview does not credit the hero with what befalls a friend") {
  Arena arena;
  const int traveler = arena.spawn("traveler", {0, 3}, 1);
  const EnemyId kind = arena.creature(traveler).kind;
  Preview preview = preview_move(arena.game.run, {MoveKind::Attack, 1}, arena.catalog);
  preview.events.push_back({.kind = EventKind::Died, .serial = traveler, .enemy = kind});
  CHECK(describe_preview(preview, arena.catalog) ==
        "Hits nothing. You lose Traveler. You take no damage.");
}

TEST_CASE("Hearts are tenths of max health, and the living have at least one") {
  CHECK(std::array{full_hearts(0, 20), full_hearts(1, 165), full_hearts(10, 20),
                   full_hearts(20, 20)} == std::array{0, 1, 5, 10});
}

TEST_CASE("A shop row says its value now and after, its cap and its price") {
  const Row row{.now = 10, .after = 18, .cap = 50, .price = 12};
  CHECK(describe_row(Upgrade::CriticalChance, row) ==
        "Critical chance 10% to 18%, cap 50%: 12 gold.");
}

}  // namespace
}  // namespace molehold
