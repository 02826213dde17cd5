#include <catch2/catch_test_macros.hpp>

#include "support/enemy_checks.hpp"

namespace molehold {
namespace {

TEST_CASE("A Barricade lets the hero's attacks by, and holds a march for three rounds",
          "[enemy:barricade]") {
  Arena arena;
  const int barricade = arena.spawn("barricade", {1, 2});
  const int skeleton = arena.spawn("skeleton", {1, 3}, kSturdy);
  for (int round = 0; round < 3; ++round) arena.attack(1);
  CHECK(arena.count(EventKind::Struck, skeleton) == 3);
  CHECK(arena.creature(skeleton).tile.column == 3);
  CHECK_FALSE(arena.alive(barricade));
}

TEST_CASE("A Powder Keg blasts the eight tiles around it, and sets off a Bomber", "[enemy:keg]") {
  Arena arena;
  arena.spawn("keg", {0, 3});
  const int corner = arena.spawn("skeleton", {1, 2});
  arena.spawn("bomber", {1, 4});
  const int beside_bomber = arena.spawn("archer", {2, 4});
  const int apart = arena.spawn("skeleton", {2, 2});
  arena.attack(0);
  CHECK_FALSE(arena.alive(corner));
  CHECK_FALSE(arena.alive(beside_bomber));
  CHECK(arena.damage_to(apart) == 0);
  CHECK(arena.damage_taken() == 0);
}

TEST_CASE("Mud costs a marcher one round", "[ground:mud]") {
  Arena arena;
  Fight fight = arena.fight();
  lay_ground(fight, "mud", {0, 6});
  const int stuck = arena.spawn("skeleton", {0, 7});
  arena.wait_rounds(4);
  CHECK(arena.creature(stuck).tile.column == 4);
}

TEST_CASE("The Traveler walks home through the hero's attacks", "[enemy:traveler]") {
  Arena arena;
  const int traveler = arena.spawn("traveler", {1, 2});
  for (int round = 0; round < 3; ++round) arena.attack(1);
  CHECK(arena.damage_to(traveler) == 0);
  CHECK(arena.game.run.gifts_owed == 1);
}

}  // namespace
}  // namespace molehold
