#include <catch2/catch_test_macros.hpp>

#include "support/enemy_checks.hpp"

namespace molehold {
namespace {

TEST_CASE("A knocked Boxing Hare swaps places, and leaves the other a shield",
          "[enemy:boxing-hare]") {
  Arena arena;
  const int hare = arena.spawn("boxing-hare", {1, kWallColumn});
  const int other = arena.spawn("skeleton", {0, kWallColumn});
  arena.take_aim();
  REQUIRE(marked_by(arena, hare) == only_lane(1));
  arena.knock({1, kWallColumn}, Direction::Up);
  CHECK(arena.creature(other).tile == Tile{1, kWallColumn});
  CHECK(arena.has(other, Status::Dazed));
  CHECK(marked_by(arena, hare) == only_lane(0));
  CHECK(arena.count(EventKind::Struck) == 0);
}

TEST_CASE("A Boxing Hare cannot swap with the heavy", "[enemy:boxing-hare]") {
  Arena arena;
  arena.spawn("boxing-hare", {1, 3});
  arena.spawn("ogre", {1, 4});
  arena.knock({1, 3}, Direction::Back);
  CHECK(arena.count(EventKind::Collided) == 1);
}

TEST_CASE("A Scarecrow attacks only while it has a neighbour", "[enemy:scarecrow]") {
  Arena arena = long_fight();
  const int scarecrow = arena.spawn("scarecrow", {1, 6});
  arena.wait_rounds(3);
  CHECK(arena.count(EventKind::Aimed) == 0);
  CHECK(note_on(arena, scarecrow) == "It is asleep.");

  arena.spawn("keg", {0, 6}, kSturdy);
  arena.wait_rounds();
  REQUIRE(marked_by(arena, scarecrow) != kNoLanes);
  CHECK(note_on(arena, scarecrow) == "It is awake.");
  SECTION("left alone, it hits") {
    arena.wait_rounds();
    CHECK(arena.damage_taken() > 0);
  }
  SECTION("a knock that parts them takes the mark away") {
    arena.knock({0, 6}, Direction::Back);
    CHECK(arena.marks().empty());
  }
  SECTION("killing the neighbour stops the attack") {
    arena.creature(serial_at(arena, {0, 6})).health = 1;
    arena.creature(scarecrow).health = arena.creature(scarecrow).max_health = 10 * kSturdy;
    arena.attack(0);
    CHECK(arena.count(EventKind::Cancelled, scarecrow) == 1);
    CHECK(arena.damage_taken() == 0);
  }
}

TEST_CASE("A Mirror Crab turns the weapon on whoever is level with it", "[enemy:mirror-crab]") {
  Arena arena;
  const int crab = arena.spawn("mirror-crab", {1, 5}, kSturdy);
  const int other = arena.spawn("skeleton", {0, 5}, kSturdy);
  arena.attack(1);
  CHECK(arena.damage_to(crab) == 0);
  CHECK(arena.damage_to(other) > 0);
  CHECK(note_on(arena, crab) == "Its mirror is raised.");
  arena.knock({0, 4}, Direction::Back);
  CHECK(note_on(arena, crab) == "Its mirror is down.");
  arena.attack(1);
  CHECK(arena.damage_to(crab) > 0);
}

TEST_CASE("A dazed Mirror Crab returns a shot", "[enemy:mirror-crab]") {
  Arena arena;
  const int crab = arena.spawn("mirror-crab", {1, 3});
  const int archer = arena.spawn("archer", {0, 7});
  arena.take_aim().knock({1, 3}, Direction::Back);
  CHECK(arena.marks()[0].shield_damage == 0);
  arena.wait_rounds();
  CHECK(arena.damage_to(crab) == 0);
  CHECK_FALSE(arena.alive(archer));
}

TEST_CASE("A Heron takes cover, until it is knocked into the open", "[enemy:heron]") {
  Arena arena = long_fight();
  const int heron = arena.spawn("heron", {1, 7});
  arena.spawn("skeleton", {2, 6});
  arena.wait_rounds();
  REQUIRE(arena.creature(heron).tile == Tile{2, 7});
  CHECK(marked_by(arena, heron) == only_lane(2));
  arena.knock({2, 7}, Direction::Up);
  CHECK(marked_by(arena, heron) == only_lane(1));
  arena.wait_rounds();
  CHECK(arena.creature(heron).tile == Tile{1, 7});
}

TEST_CASE("A Chain Gang runs as a pair, and one knock moves both", "[enemy:chain-gang]") {
  Arena arena = long_fight();
  const int one = arena.spawn("chain-gang", {0, 7});
  const int other = arena.spawn("chain-gang", {1, 7});
  arena.wait_rounds(2);
  REQUIRE(arena.creature(one).tile == Tile{0, 3});
  arena.knock({0, 3}, Direction::Down);
  CHECK(arena.creature(one).tile == Tile{1, 3});
  CHECK(arena.creature(other).tile == Tile{2, 3});
  CHECK(arena.has(other, Status::Dazed));

  arena.wait_rounds(2);
  CHECK(marked_by(arena, one) == kAllLanes);
  arena.creature(other).health = 1;
  arena.attack(2);
  arena.wait_rounds(2);
  CHECK(arena.damage_taken() == 0);
  CHECK(note_on(arena, one) == "It is on its own.");
}

TEST_CASE("A Lampman spares his own lane, and raises the alarm there", "[enemy:lampman]") {
  Arena arena = long_fight();
  const int lampman = arena.spawn("lampman", {1, 6}, kSturdy);
  const int archer = arena.spawn("archer", {0, 7});
  const int skeleton = arena.spawn("skeleton", {2, 7});
  arena.take_aim();
  CHECK(marked_by(arena, lampman) == all_lanes_but(1));
  bool alarm = false;
  SECTION("in his lane") { alarm = true; }
  SECTION("unless he is dazed") { arena.knock({1, 6}, Direction::Back); }
  arena.attack(1);
  CHECK(arena.has(skeleton, Status::Hurried) == alarm);
  CHECK((marked_by(arena, archer) != kNoLanes) == alarm);
}

TEST_CASE("A Snowball grows as it rolls, and bursts on the wall", "[enemy:snowball]") {
  Arena arena = long_fight();
  const int snowball = arena.spawn("snowball", {0, 5});
  const int damage = arena.creature(snowball).weapon_damage;
  arena.wait_rounds(4);
  CHECK(arena.total(EventKind::Attacked, snowball) == 2 * damage);
  CHECK_FALSE(arena.alive(snowball));
}

TEST_CASE("A Snowball that is knocked back rolls into whoever is behind", "[enemy:snowball]") {
  Arena arena;
  const int snowball = arena.spawn("snowball", {0, 1});
  const int archer = arena.spawn("archer", {0, 7});
  arena.knock({0, 1}, Direction::Back);
  CHECK_FALSE(arena.alive(snowball));
  CHECK_FALSE(arena.alive(archer));
}

TEST_CASE("A Penguin slides down a clear lane, unless someone is put in it", "[enemy:penguin]") {
  Arena arena = long_fight();
  const int penguin = arena.spawn("penguin", {0, 7});
  arena.spawn("skeleton", {1, 4});
  arena.take_aim();
  CHECK(note_on(arena, penguin) == "Its lane is clear, and it is about to slide.");
  int column = kWallColumn;
  SECTION("clear") {}
  SECTION("blocked") {
    arena.knock({1, 4}, Direction::Up);
    column = 6;
  }
  arena.wait_rounds();
  CHECK(arena.creature(penguin).tile.column == column);
}

TEST_CASE("A Magnet Golem pulls an ally level, and pulses down its lane", "[enemy:magnet-golem]") {
  Arena arena = long_fight();
  const int golem = arena.spawn("magnet-golem", {1, 3});
  const int skeleton = arena.spawn("skeleton", {0, 7});
  arena.wait_rounds();
  REQUIRE(arena.creature(skeleton).tile == Tile{0, 3});
  CHECK(marked_by(arena, golem) == all_lanes_but(2));
  arena.knock({0, 3}, Direction::Down);
  arena.creature(skeleton).health = 1;
  arena.attack(0);
  CHECK(arena.count(EventKind::HeroEvaded, golem) == 1);
}

TEST_CASE("A Stoker doubles the blow of the front of his lane, while he is in it",
          "[enemy:stoker]") {
  Arena arena = long_fight();
  const int skeleton = arena.spawn("skeleton", {1, kWallColumn});
  const int stoker = arena.spawn("stoker", {1, 7});
  const auto blow = [&] {
    return swing_damage(arena.creature(skeleton), arena.battle(), arena.catalog);
  };
  const int plain = blow();
  arena.wait_rounds(3);
  CHECK(arena.total(EventKind::Attacked, skeleton) == 2 * plain);
  SECTION("knocked out of it") { arena.knock({1, 7}, Direction::Up); }
  SECTION("slain") {
    arena.creature(skeleton).health = arena.creature(skeleton).max_health = kSturdy;
    while (arena.alive(stoker)) arena.skill(1);
  }
  CHECK(blow() == plain);
}

TEST_CASE("A Pikeman thrusts every round, until he is knocked out of reach", "[enemy:pikeman]") {
  Arena arena = long_fight();
  const int pikeman = arena.spawn("pikeman", {1, 7});
  arena.wait_rounds(5);
  CHECK(arena.count(EventKind::HeroHurt, pikeman) == 3);
  arena.knock({1, 3}, Direction::Back);
  CHECK(arena.marks().empty());
  CHECK(note_on(arena, pikeman) == "His pike falls short.");
}

TEST_CASE("A Nursemaid sends a neighbour to the wall, unless they are parted",
          "[enemy:nursemaid]") {
  Arena arena = long_fight();
  arena.spawn("nursemaid", {1, 6});
  const int skeleton = arena.spawn("skeleton", {0, 6});
  arena.take_aim();
  int column = kWallColumn;
  SECTION("together") {}
  SECTION("parted") {
    arena.knock({1, 6}, Direction::Down);
    column = 5;
  }
  arena.wait_rounds();
  CHECK(arena.creature(skeleton).tile.column == column);
}

}  // namespace
}  // namespace molehold
