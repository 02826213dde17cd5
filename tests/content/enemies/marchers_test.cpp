#include <catch2/catch_test_macros.hpp>

#include "support/enemy_checks.hpp"

namespace molehold {
namespace {

TEST_CASE("A Skeleton passes ranged allies, queues behind melee and hits any lane",
          "[enemy:skeleton]") {
  Arena arena;
  arena.spawn("skeleton", {0, 1});
  arena.spawn("thornback", {0, 2});
  const int second = arena.spawn("skeleton", {0, 3});
  arena.wait_rounds();
  CHECK(arena.key_at({0, 3}) == "thornback");
  arena.attack(2);
  arena.attack(2);
  CHECK(arena.creature(second).tile == Tile{0, 1});
  CHECK(arena.damage_taken() == 2);
}

TEST_CASE("A Ghost drifts up a queue, but never past the wall's holder", "[enemy:ghost]") {
  Arena arena = long_fight();
  arena.spawn("skeleton", {0, 0});
  arena.spawn("skeleton", {0, 1});
  const int ghost = arena.spawn("ghost", {0, 2});
  arena.wait_rounds(3);
  CHECK(arena.creature(ghost).tile == Tile{0, 1});
  CHECK(arena.count(EventKind::Attacked, ghost) == 0);
}

TEST_CASE("A Sapper can be hit only on the burrows that it shows", "[enemy:sapper]") {
  Arena arena;
  const int sapper = arena.spawn("sapper", {1, 7}, kSturdy);
  CHECK(arena.ground_at({1, 3}) == "burrow");
  CHECK(arena.ground_at({1, 0}) == "burrow");
  std::vector<int> hit_on;
  for (int column = 7; column >= 0; --column) {
    REQUIRE(arena.creature(sapper).tile.column == column);
    const int before = arena.health(sapper);
    arena.attack(1);
    if (arena.health(sapper) < before) hit_on.push_back(column);
  }
  CHECK(hit_on == std::vector{3, 0});
  arena.attack(0);
  CHECK(arena.damage_taken() == 4);
}

TEST_CASE("A Sapper's burrows last until it has passed them or died", "[enemy:sapper]") {
  Arena arena;
  const int sapper = arena.spawn("sapper", {1, 7}, 1);
  while (arena.creature(sapper).tile.column > 3) {
    arena.attack(0);
    CHECK(arena.ground_at({1, 3}) == "burrow");
    CHECK(arena.ground_at({1, 0}) == "burrow");
  }
  arena.attack(1);
  REQUIRE_FALSE(arena.alive(sapper));
  CHECK(arena.ground_at({1, 3}).empty());
  CHECK(arena.ground_at({1, 0}).empty());
}

TEST_CASE("A Shieldbearer's shield stops the weapon from the front", "[enemy:shieldbearer]") {
  Arena arena({.hero_class = "mage"});
  const int bearer = arena.spawn("shieldbearer", {1, 7}, kSturdy);
  arena.attack(1);
  REQUIRE(arena.damage_to(bearer) == 0);
  CHECK(note_on(arena, bearer) == "Its shield is up.");

  SECTION("until it breaks") {
    arena.attack(1);
    arena.attack(1);
    REQUIRE(arena.count(EventKind::Blocked) == 3);
    CHECK(note_on(arena, bearer) == "Its shield is down.");
    arena.attack(1);
  }
  SECTION("until it is pushed") {
    Fight fight = arena.fight();
    push(fight, arena.creature(bearer));
    settle(fight);
    arena.attack(1);
  }
  SECTION("until it reaches the wall") {
    arena.wait_rounds(6);
    arena.attack(1);
  }
  SECTION("but not a skill") { arena.skill(1); }
  SECTION("but not a hit from the side") {
    arena.spawn("skeleton", {0, 6});
    arena.attack(0);
  }
  CHECK(arena.damage_to(bearer) > 0);
}

TEST_CASE("A Hopper zigzags, and goes straight on past a taken tile", "[enemy:hopper]") {
  Arena arena;
  const int hopper = arena.spawn("hopper", {1, 7});
  arena.spawn("thornback", {1, 2});
  CHECK(note_on(arena, hopper) == "It heads for lane 3.");
  for (const Tile tile : {Tile{2, 6}, Tile{1, 5}, Tile{0, 4}, Tile{1, 3}, Tile{2, 2}}) {
    arena.wait_rounds();
    CHECK(arena.creature(hopper).tile == tile);
  }
  arena.spawn("thornback", {1, 1});
  arena.wait_rounds();
  CHECK(arena.creature(hopper).tile == Tile{2, 1});
}

TEST_CASE("A Bomber killed early hurts its neighbours, and not the hero", "[enemy:bomber]") {
  Arena arena;
  arena.spawn("bomber", {1, 1}, 4);
  const int beside = arena.spawn("archer", {0, 1});
  const int apart = arena.spawn("skeleton", {2, 2});
  arena.attack(1);
  CHECK_FALSE(arena.alive(beside));
  CHECK(arena.damage_to(apart) == 0);
  CHECK(arena.damage_taken() == 0);
  CHECK(arena.hero().gold == 6);
}

TEST_CASE("A Bomber at the wall hits once, and leaves no gold", "[enemy:bomber]") {
  Arena arena;
  const int bomber = arena.spawn("bomber", {0, 1});
  arena.wait_rounds();
  CHECK(marked_by(arena, bomber) == kAllLanes);
  arena.wait_rounds(5);
  CHECK(arena.damage_taken() == 5);
  CHECK_FALSE(arena.alive(bomber));
  CHECK(arena.hero().gold == 0);
}

TEST_CASE("A Slime splits onto the free tiles beside it", "[enemy:slime][enemy:slimelet]") {
  Arena arena;
  arena.spawn("slime", {1, 2});
  arena.spawn("thornback", {2, 2});
  arena.attack(1);
  CHECK(arena.count("slimelet") == 1);
  CHECK(arena.key_at({0, 1}) == "slimelet");
  arena.wait_rounds(3);
  CHECK(arena.damage_taken() == 1);
  arena.attack(0);
  CHECK(arena.count("slimelet") == 0);
  CHECK(arena.hero().gold == 3);
}

TEST_CASE("An Ogre's charged blow falls on its own lane alone", "[enemy:ogre]") {
  Arena arena;
  const int ogre = arena.spawn("ogre", {0, 1}, kSturdy);
  arena.wait_rounds();
  CHECK(marked_by(arena, ogre) == only_lane(0));
  Fight fight = arena.fight();
  CHECK_FALSE(push(fight, arena.creature(ogre)));
  arena.attack(0);
  SECTION("stay") {
    arena.attack(0);
    CHECK(arena.damage_taken() == 6);
  }
  SECTION("step aside") {
    arena.attack(1);
    CHECK(arena.count(EventKind::HeroEvaded) == 1);
  }
}

TEST_CASE("A Thief steals once and runs", "[enemy:thief]") {
  Arena arena;
  arena.hero().gold = 20;
  const int thief = arena.spawn("thief", {0, 1});
  arena.wait_rounds(3);
  REQUIRE(arena.hero().gold == 8);
  CHECK(arena.creature(thief).tile.column == 1);
  CHECK(arena.marks().empty());
  SECTION("and killing it brings the gold back") {
    while (arena.alive(thief)) arena.attack(0);
    CHECK(arena.hero().gold == 23);
  }
  SECTION("and gets away") {
    arena.wait_rounds(7);
    CHECK_FALSE(arena.alive(thief));
    CHECK(arena.hero().gold == 8);
    CHECK(arena.count(EventKind::HeroHurt) == 1);
  }
}

TEST_CASE("A Thief hurries in", "[enemy:thief]") {
  Arena arena;
  const int thief = arena.spawn("thief", {0, 7});
  arena.wait_rounds(4);
  CHECK(arena.creature(thief).tile.column == 0);
}

TEST_CASE("A Thief that finds an empty purse keeps fighting", "[enemy:thief]") {
  Arena arena;
  arena.spawn("thief", {0, 1});
  arena.wait_rounds(5);
  CHECK(arena.count(EventKind::HeroHurt) == 2);
}

TEST_CASE("A Leech follows the hero's lane, and its touch drains Magic", "[enemy:leech]") {
  Arena arena;
  arena.hero().magic = 5;
  const int leech = arena.spawn("leech", {0, 2});
  arena.attack(2);
  CHECK(arena.creature(leech).tile == Tile{1, 1});
  arena.attack(2);
  CHECK(arena.creature(leech).tile == Tile{2, 0});
  arena.wait_rounds(2);
  CHECK(arena.damage_taken() == 1);
  CHECK(arena.hero().magic == 3);
}

TEST_CASE("A Revenant falls into a Bone Pile", "[enemy:revenant][enemy:bone-pile]") {
  Arena arena;
  arena.spawn("revenant", {1, 5});
  arena.attack(1);
  arena.attack(0);
  REQUIRE(arena.key_at({1, 5}) == "bone-pile");
  CHECK(note_on(arena, serial_at(arena, {1, 5})) == "It rises this round.");
  SECTION("which can be smashed") { arena.attack(1); }
  SECTION("which rises only once") {
    arena.attack(0);
    REQUIRE(arena.key_at({1, 5}) == "revenant");
    arena.attack(1);
  }
  CHECK(arena.battle().creatures.empty());
  CHECK(arena.hero().gold == 3);
}

}  // namespace
}  // namespace molehold
