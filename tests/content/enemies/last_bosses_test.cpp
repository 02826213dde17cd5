#include <catch2/catch_test_macros.hpp>

#include "support/boss_checks.hpp"

namespace molehold {
namespace {

TEST_CASE("The Mole Queen's cave-in spares each lane in turn, hers last", "[enemy:mole-queen]") {
  BossFight fight("mole-queen");
  for (const int lane : {2, 0, 1}) {
    CHECK(fight.marked() == all_lanes_but(lane));
    fight.wait_rounds(2);
  }
}

TEST_CASE("Each of the Mole Queen's phases has its own knock",
          "[enemy:mole-queen][enemy:royal-mound]") {
  BossFight fight("mole-queen");
  SECTION("a Grub") { fight.knock_into_boss("grub"); }
  SECTION("a Boulder") {
    fight.reach_phase(1);
    fight.knock(fight.boss().tile.ahead(3), Direction::Back);
  }
  SECTION("her mound") {
    fight.reach_phase(2);
    REQUIRE(fight.boss().hidden);
    fight.knock(fight.tile_of("royal-mound"), Direction::Back);
    CHECK_FALSE(fight.boss().hidden);
  }
  SECTION("a Bomber") {
    fight.reach_phase(3);
    fight.knock_into_boss("bomber");
  }
  SECTION("a Grub, as she comes for the wall") {
    fight.reach_phase(4);
    fight.knock_into_boss("grub");
  }
  CHECK(fight.count(EventKind::Cancelled, fight.serial) == 1);
  CHECK(fight.has(fight.serial, Status::Exposed));
}

TEST_CASE("The Mole Queen's robes halve a hit until she is exposed", "[enemy:mole-queen]") {
  BossFight robed("mole-queen");
  BossFight exposed("mole-queen");
  exposed.knock_into_boss("grub");
  CHECK(exposed.hit_boss() > 2 * robed.hit_boss());
}

TEST_CASE("The Mole Queen ends by walking on, and striking every round", "[enemy:mole-queen]") {
  BossFight fight("mole-queen");
  fight.reach_phase(4);
  const int column = fight.boss().tile.column;
  fight.wait_rounds(3);
  CHECK(fight.count(EventKind::Attacked, fight.serial) == 3);
  CHECK(fight.boss().tile.column < column);
}

TEST_CASE("The Anvil Titan blows himself up on a keg", "[enemy:anvil-titan]") {
  BossFight fight("anvil-titan");
  fight.knock_into_lane("keg", fight.boss().tile.lane);
  fight.wait_rounds();
  CHECK(fight.damage_to(fight.serial) >= percent_of(fight.boss().max_health, 8));
  CHECK(fight.has(fight.serial, Status::Exposed));
  CHECK(fight.damage_taken() == 0);
}

TEST_CASE("The Anvil Titan goes cold without a Stoker", "[enemy:anvil-titan]") {
  BossFight fight("anvil-titan");
  fight.reach_phase(1);
  fight.knock(fight.tile_of("stoker"), Direction::Back);
  CHECK(fight.marked() == kNoLanes);
  CHECK(fight.has(fight.serial, Status::Exposed));
}

TEST_CASE("The Anvil Titan spits a rivet every round", "[enemy:anvil-titan]") {
  BossFight fight("anvil-titan");
  fight.reach_phase(2);
  fight.wait_rounds(3);
  CHECK(fight.count(EventKind::HeroHurt, fight.serial) == 3);
}

TEST_CASE("The melting Anvil Titan hits ever harder, until a collision cools him",
          "[enemy:anvil-titan]") {
  BossFight fight("anvil-titan");
  fight.reach_phase(3);
  fight.wait_rounds(2);
  CHECK(fight.boss().charge_percent > 100);
  fight.clear_the_field();
  fight.spawn("skeleton", fight.boss().tile.in_lane(fight.boss().tile.lane == 1 ? 0 : 1));
  fight.knock_into_boss("skeleton");
  CHECK(fight.boss().charge_percent == 100);
}

TEST_CASE("Each Coil guards the Worm Prince", "[enemy:worm-prince][enemy:coil]") {
  BossFight guarded("worm-prince");
  BossFight bare("worm-prince");
  const Tile front = guarded.boss().tile.ahead(2);
  guarded.knock(front, Direction::Up);
  bare.clear_the_field();
  CHECK(guarded.count("coil") == 2);
  CHECK(guarded.hit_boss() < bare.hit_boss());
}

TEST_CASE("The Worm Prince is hauled up when his Coils are knocked together",
          "[enemy:worm-prince]") {
  BossFight fight("worm-prince");
  fight.reach_phase(1);
  REQUIRE(fight.boss().hidden);
  fight.knock(fight.tile_of("coil"), Direction::Down);
  CHECK(fight.count("coil") == 0);
  CHECK_FALSE(fight.boss().hidden);
  CHECK(fight.has(fight.serial, Status::Exposed));
}

TEST_CASE("The Worm Prince crushes only the lanes that hold a Coil", "[enemy:worm-prince]") {
  BossFight fight("worm-prince");
  fight.reach_phase(2);
  REQUIRE(fight.marked() == kAllLanes);
  fight.knock(fight.tile_of("coil"), Direction::Up);
  CHECK(fight.marked() == all_lanes_but(1));
}

TEST_CASE("Nothing hurts the Worm Prince beside his nurse", "[enemy:worm-prince]") {
  BossFight fight("worm-prince");
  fight.reach_phase(3);
  bool parted = false;
  SECTION("beside her") {}
  SECTION("parted") {
    fight.knock(fight.tile_of("nursemaid"), Direction::Back);
    parted = true;
  }
  CHECK((fight.hit_boss() > 0) == parted);
}

TEST_CASE("The Worm Prince's tantrum bites every round, until he is knotted",
          "[enemy:worm-prince]") {
  BossFight fight("worm-prince");
  fight.reach_phase(4);
  fight.wait_rounds(2);
  CHECK(fight.count(EventKind::HeroHurt, fight.serial) == 2);
  fight.knock_into_boss("coil");
  CHECK(fight.marked() == kNoLanes);
}

}  // namespace
}  // namespace molehold
