#include <catch2/catch_test_macros.hpp>

#include "support/enemy_checks.hpp"

namespace molehold {
namespace {

void wound_to(Arena& arena, int boss, int percent) {
  Creature& creature = arena.creature(boss);
  creature.health = percent_of(creature.max_health, percent);
}

TEST_CASE("Mudmaw sheds Mudlings twice", "[enemy:mudmaw][enemy:mudling]") {
  Arena arena = long_fight();
  const int mudmaw = arena.spawn("mudmaw", {1, 4});
  arena.creature(mudmaw).health = arena.creature(mudmaw).max_health = 6 * arena.stats().damage;
  while (arena.creature(mudmaw).phase == 0) arena.attack(1);
  CHECK(arena.count("mudling") == 2);
  while (arena.alive(mudmaw)) arena.attack(1);
  CHECK(arena.count("mudling") == 4);
  CHECK(arena.hero().gold == 15);
  arena.wait_rounds(3);
  CHECK(arena.count(EventKind::HeroHurt, serial_at(arena, {0, 0})) > 0);
}

TEST_CASE("The Bone Piper raises each of the fallen once", "[enemy:bone-piper]") {
  Arena arena = long_fight();
  const int piper = arena.spawn("bone-piper", {1, 7});
  arena.spawn("skeleton", {0, 7});
  int rounds_to_raise = 3;
  SECTION("slowly at first") {}
  SECTION("faster when half dead") {
    wound_to(arena, piper, 50);
    rounds_to_raise = 2;
  }
  arena.attack(0);
  arena.wait_rounds(rounds_to_raise - 2);
  REQUIRE(arena.count("skeleton") == 0);
  arena.wait_rounds();
  const int lane = arena.key_at({0, 5}) == "skeleton" ? 0 : 2;
  REQUIRE(arena.key_at({lane, 5}) == "skeleton");
  arena.attack(lane);
  arena.wait_rounds(6);
  CHECK(arena.count("skeleton") == 0);
  CHECK(arena.hero().gold == 3);
}

TEST_CASE("The Borer charges through its own side, stalls, and lines up again", "[enemy:borer]") {
  Arena arena = long_fight();
  const int borer = arena.spawn("borer", {1, 7});
  const int in_the_way = arena.spawn("archer", {1, 4});
  arena.wait_rounds();
  CHECK(marked_by(arena, borer) == only_lane(1));
  arena.wait_rounds(2);
  CHECK(arena.total(EventKind::HeroHurt, borer) == 7);
  CHECK_FALSE(arena.alive(in_the_way));
  CHECK(arena.creature(borer).tile == Tile{1, 0});
  CHECK(arena.has(borer, Status::Exposed));

  wound_to(arena, borer, 50);
  arena.wait_rounds(2);
  CHECK(arena.creature(borer).tile == Tile{2, 7});
  CHECK(marked_by(arena, borer) == all_lanes_but(0));
}

TEST_CASE("Tengu traps a lane, vanishes, and returns in an open one", "[enemy:tengu]") {
  Arena arena = long_fight();
  const int tengu = arena.spawn("tengu", {0, 7});
  arena.wait_rounds();
  CHECK(marked_by(arena, tengu) == only_lane(1));
  arena.attack(2);
  CHECK_FALSE(can_step_into(arena, 1));
  arena.attack(0);
  CHECK(arena.damage_to(tengu) == 0);
  CHECK(arena.creature(tengu).tile == Tile{2, 5});
  CHECK_FALSE(arena.creature(tengu).hidden);

  wound_to(arena, tengu, 50);
  arena.wait_rounds();
  CHECK(marked_by(arena, tengu) == all_lanes_but(2));
}

TEST_CASE("The Dwarf King is shielded while any of his courts lives",
          "[enemy:dwarf-king][enemy:dwarf-guard][enemy:dwarf-priest]") {
  Arena arena = long_fight();
  const int king = arena.spawn("dwarf-king", {1, 7});
  for (int court = 0; court < 3; ++court) {
    const int before = arena.health(king);
    while (arena.count("dwarf-priest") > 0) arena.attack(0);
    arena.skill(1);
    CHECK(arena.health(king) >= before);
    while (arena.count("dwarf-guard") > 0) arena.attack(2);
    while (arena.alive(king) && arena.creature(king).phase == court) arena.attack(1);
  }
  CHECK(arena.count(EventKind::Blocked, king) == 3);
  CHECK(arena.count(EventKind::Summoned) == 5);
  CHECK_FALSE(arena.alive(king));
}

TEST_CASE("The nearest courtier bears a quarter of a hit on the King", "[enemy:dwarf-king]") {
  Arena arena({.hero_class = "duelist"});
  const int king = arena.spawn("dwarf-king", {1, 7});
  const int priest = serial_at(arena, {0, 4});
  arena.creature(priest).health = arena.creature(priest).max_health = kSturdy;
  arena.hero().upgrades[Upgrade::Damage] = 2;
  arena.attack(1);
  REQUIRE(arena.stats().damage == 8);
  CHECK(arena.count(EventKind::Blocked, king) == 2);
  CHECK(arena.damage_to(king) == 0);
  CHECK(arena.damage_to(priest) == 2 + 2);
  arena.wait_rounds();
  CHECK(arena.damage_to(priest) == 2 + 2);
}

TEST_CASE("A courtier behind the Dwarf King does not shield him", "[enemy:dwarf-king]") {
  Arena arena = long_fight();
  const int king = arena.spawn("dwarf-king", {1, 5});
  arena.creature(serial_at(arena, {2, 5})).tile = {1, 6};
  arena.creature(serial_at(arena, {0, 4})).tile = {1, 7};
  arena.attack(1);
  CHECK(arena.damage_to(king) > 0);
}

TEST_CASE("A Dwarf Priest heals an armoured Guard", "[enemy:dwarf-guard][enemy:dwarf-priest]") {
  Arena arena;
  arena.spawn("dwarf-priest", {0, 7});
  const int guard = arena.spawn("dwarf-guard", {1, kWallColumn}, kSturdy);
  arena.attack(1);
  CHECK(arena.damage_to(guard) == percent_of(arena.stats().damage, 75));
  CHECK(arena.total(EventKind::Healed, guard) == 2);
}

TEST_CASE("The soft clock allows five more rounds for a boss") {
  const auto rounds_until_enraged = [](std::string_view key) {
    Arena arena = long_fight();
    arena.let_wave_end().spawn(key, {1, 7});
    while (arena.count(EventKind::Enraged) == 0) arena.wait_rounds();
    return arena.count(EventKind::RoundEnded);
  };
  CHECK(rounds_until_enraged("mudmaw") == rounds_until_enraged("skeleton") + 5);
}

TEST_CASE("A Grub left for three rounds grows into a Sapper", "[enemy:grub]") {
  Arena arena;
  arena.spawn("grub", {0, 7});
  arena.wait_rounds(2);
  CHECK(arena.count("grub") == 1);
  arena.wait_rounds();
  CHECK(arena.key_at({0, 4}) == "sapper");
}

}  // namespace
}  // namespace molehold
