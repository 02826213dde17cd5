// What the Mallet does for the hero against each boss before the last.

#include <catch2/catch_test_macros.hpp>

#include "support/boss_checks.hpp"

namespace molehold {
namespace {

TEST_CASE("Mudmaw chokes on whatever is knocked into it", "[enemy:mudmaw]") {
  BossFight fight("mudmaw");
  fight.spawn("mudling", {0, kEntryColumn});
  fight.knock_into_boss("mudling");
  CHECK(fight.damage_to(fight.serial) > fight.stats().damage);
  CHECK(fight.has(fight.serial, Status::Exposed));
}

TEST_CASE("The Old Boar charges the hero's lane, or into a shield",
          "[enemy:old-boar][enemy:boulder]") {
  BossFight fight("old-boar");
  REQUIRE(fight.marked() == only_lane(1));
  SECTION("the hero") {
    fight.attack(1);
    CHECK(fight.damage_taken() > 0);
    fight.attack(2);
    CHECK(fight.marked() == only_lane(2));
  }
  SECTION("a shield") {
    fight.knock_into_lane("boulder", 1);
    fight.wait_rounds();
    CHECK(fight.damage_taken() == 0);
    CHECK(fight.damage_to(fight.serial) == percent_of(fight.boss().max_health, 15));
    CHECK(fight.has(fight.serial, Status::Exposed));
  }
}

TEST_CASE("A collision drops all that the Bone Piper raised", "[enemy:bone-piper]") {
  BossFight fight("bone-piper");
  fight.spawn("archer", {0, 7});
  fight.attack(0);
  fight.wait_rounds(2);
  const int living = fight.spawn("skeleton", {0, 7});
  fight.creature(serial_at(fight, fight.tile_of("archer"))).health = kSturdy;
  fight.knock_into_boss("archer");
  CHECK(fight.count("archer") == 0);
  CHECK(fight.alive(living));
}

TEST_CASE("The Miller's stone hides him, and can be sent back", "[enemy:miller][enemy:millstone]") {
  BossFight fight("miller");
  fight.wait_rounds(2);
  const int stone = serial_at(fight, fight.tile_of("millstone"));
  SECTION("sent back") {
    const int weight = fight.creature(stone).max_health;
    fight.knock(fight.tile_of("millstone"), Direction::Back);
    CHECK(fight.damage_to(fight.serial) > weight);
  }
  SECTION("left to roll") {
    fight.wait_rounds(4);
    CHECK(fight.count(EventKind::HeroHurt, stone) == 1);
    CHECK(fight.boss().tile.lane == 2);
  }
  CHECK_FALSE(fight.alive(stone));
}

TEST_CASE("The Toad King heals on a Mayfly, and gags on a dazed one",
          "[enemy:toad-king][enemy:mayfly]") {
  BossFight fight("toad-king");
  const int before = fight.boss().health -= 10;
  fight.wait_rounds(2);
  SECTION("eaten") {
    fight.wait_rounds();
    CHECK(fight.boss().health > before);
  }
  SECTION("dazed") {
    fight.knock(fight.tile_of("mayfly"), Direction::Back);
    fight.wait_rounds();
    CHECK(fight.boss().health < before);
    CHECK(fight.has(fight.serial, Status::Exposed));
  }
}

TEST_CASE("The Borer wrecks itself on a keg that is knocked into its way", "[enemy:borer]") {
  BossFight fight("borer");
  fight.knock_into_lane("keg", 1);
  fight.wait_rounds(2);
  CHECK(fight.damage_to(fight.serial) >= percent_of(fight.boss().max_health, 20));
}

TEST_CASE("The Frost Hag's blizzard needs an Icicle in the lane",
          "[enemy:frost-hag][enemy:icicle]") {
  BossFight fight("frost-hag");
  REQUIRE(fight.marked() == all_lanes_but(0));
  SECTION("knocked aside, it clears the way to her") {
    fight.knock(fight.boss().tile.ahead(), Direction::Down);
    CHECK(fight.marked() == only_lane(2));
    CHECK(fight.hit_boss() > 0);
  }
  SECTION("broken") { fight.attack(1); }
  CHECK(fight.damage_taken() == 0);
}

TEST_CASE("Half dead, the Frost Hag covers every lane", "[enemy:frost-hag]") {
  BossFight fight("frost-hag");
  fight.reach_phase(1);
  CHECK(fight.marked() == kAllLanes);
}

TEST_CASE("Tengu cannot vanish when a shield takes his blades", "[enemy:tengu]") {
  BossFight fight("tengu");
  fight.spawn("skeleton", {0, 3});
  fight.knock_into_lane("skeleton", 1);
  fight.wait_rounds();
  CHECK_FALSE(fight.boss().hidden);
  CHECK(fight.has(fight.serial, Status::Exposed));
}

TEST_CASE("Tengu's second pattern hides among Shadows", "[enemy:tengu][enemy:tengu-shadow]") {
  BossFight fight("tengu", 1);
  REQUIRE(fight.count("tengu-shadow") == 2);
  SECTION("he slips out of the hero's lane") {
    fight.attack(1);
    CHECK(fight.boss().tile.lane != 1);
  }
  SECTION("until one is knocked") {
    fight.knock(fight.tile_of("tengu-shadow"), Direction::Back);
    CHECK(fight.count("tengu-shadow") == 1);
    fight.attack(1);
    CHECK(fight.boss().tile.lane == 1);
  }
  CHECK_FALSE(fight.boss().hidden);
}

TEST_CASE("The Dwarf King's second pattern rides a litter", "[enemy:dwarf-king]") {
  BossFight carried("dwarf-king", 1);
  BossFight fallen("dwarf-king", 1);
  carried.wait_rounds();
  fallen.wait_rounds();
  fallen.knock(fallen.tile_of("dwarf-guard"), Direction::Back);
  CHECK(note_on(fallen, fallen.serial) == "He has fallen from his litter.");
  CHECK(fallen.hit_boss() > 4 * carried.hit_boss());
  carried.wait_rounds();
  fallen.wait_rounds();
  CHECK(carried.boss().tile.column < fallen.boss().tile.column);
  CHECK(note_on(carried, carried.serial) == "He is on his litter.");
}

TEST_CASE("No boss that is left alone crowds the field, or summons once it is enraged") {
  for (const Enemy* kind : standard_catalog().enemies) {
    for (int stage = 0; kind->is_boss() && stage < 2 * kind->phases; ++stage) {
      INFO(kind->key << ", phase " << stage / 2 << ", pattern " << stage % 2);
      BossFight fight(kind->key, stage % 2);
      if (kind->on_round_end != nullptr) fight.reach_phase(stage / 2);
      fight.wait_rounds(40);
      CHECK(all_enemies(fight.fight()).size() <= 12);
      fight.let_wave_end().wait_rounds(20);
      fight.events.clear();
      fight.wait_rounds(10);
      CHECK(fight.count(EventKind::Summoned) == 0);
    }
  }
}

}  // namespace
}  // namespace molehold
