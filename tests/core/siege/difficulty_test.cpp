#include <catch2/catch_test_macros.hpp>

#include "core/siege/difficulty.hpp"
#include "support/arena.hpp"

namespace molehold {
namespace {

// Walks a Skeleton to the wall and returns the ticks from its arrival to each of its hits.
std::vector<int> hit_ticks(Arena& arena, int rounds_to_wait) {
  arena.spawn("skeleton", {0, 1});
  arena.wait_rounds(1 + rounds_to_wait);
  std::vector<int> ticks;
  for (const Event& event : arena.events) {
    if (event.kind == EventKind::HeroHurt) ticks.push_back(event.tick - kRoundTicks);
  }
  return ticks;
}

int hits_to_fall(Difficulty difficulty) {
  Arena arena({.difficulty = difficulty});
  arena.free_meters().spawn("skeleton", {0, 1});
  while (arena.game.run.phase == Phase::Siege) arena.attack(2);
  return arena.count(EventKind::HeroHurt);
}

int gold_for_a_kill(Difficulty difficulty) {
  Arena arena({.difficulty = difficulty});
  const int skeleton = arena.spawn("skeleton", {1, 7});
  while (arena.alive(skeleton)) arena.attack(1);
  return arena.hero().gold;
}

int regen_for_a_kill(Difficulty difficulty, int purchases) {
  Arena arena({.difficulty = difficulty});
  arena.hero().upgrades[Upgrade::RegenOnKill] = purchases;
  arena.hero().health = 1;
  const int skeleton = arena.spawn("skeleton", {1, 7});
  while (arena.alive(skeleton)) arena.attack(1);
  return arena.hero().health - 1;
}

TEST_CASE("A Skeleton's wind-up and cooldown follow the difficulty") {
  Arena easy({.difficulty = Difficulty::Easy});
  Arena normal;
  Arena hard({.difficulty = Difficulty::Hard});
  CHECK(hit_ticks(easy, 4) == std::vector{120, 120 + 75 + 120});
  CHECK(hit_ticks(normal, 4) == std::vector{120, 120 + 60 + 120});
  CHECK(hit_ticks(hard, 3) == std::vector{84, 84 + 48 + 84});
  CHECK(hard.catalog[hard.creature(1).kind].windup_ticks == 120);
}

TEST_CASE("A new hero falls in 10 hits on Normal and 7 on Hard") {
  CHECK(hits_to_fall(Difficulty::Easy) == 20);
  CHECK(hits_to_fall(Difficulty::Normal) == 10);
  CHECK(hits_to_fall(Difficulty::Hard) == 7);
}

TEST_CASE("A kill pays 3 gold, and 5 on Hard") {
  CHECK(gold_for_a_kill(Difficulty::Easy) == 3);
  CHECK(gold_for_a_kill(Difficulty::Normal) == 3);
  CHECK(gold_for_a_kill(Difficulty::Hard) == 5);
}

TEST_CASE("Regen on Kill heals 5 and 10, and 8 and 15 on Hard") {
  CHECK(regen_for_a_kill(Difficulty::Easy, 1) == 5);
  CHECK(regen_for_a_kill(Difficulty::Normal, 1) == 5);
  CHECK(regen_for_a_kill(Difficulty::Normal, 2) == 10);
  CHECK(regen_for_a_kill(Difficulty::Hard, 0) == 0);
  CHECK(regen_for_a_kill(Difficulty::Hard, 1) == 8);
  CHECK(regen_for_a_kill(Difficulty::Hard, 2) == 15);
}

TEST_CASE("Health is scaled for those who attack, rounding half up, and not for the Traveler") {
  Arena easy({.difficulty = Difficulty::Easy});
  Arena normal;
  Arena hard({.difficulty = Difficulty::Hard});
  CHECK(easy.health(easy.spawn("skeleton", {0, 7})) == 5);
  CHECK(hard.health(hard.spawn("skeleton", {0, 7})) == 10);
  CHECK(easy.health(easy.spawn("ghost", {1, 7})) == 3);
  CHECK(hard.health(hard.spawn("ghost", {1, 7})) == 6);
  const int traveler = normal.health(normal.spawn("traveler", {2, 7}));
  CHECK(easy.health(easy.spawn("traveler", {2, 7})) == traveler);
  CHECK(hard.health(hard.spawn("traveler", {2, 7})) == traveler);
  CHECK(hard.hero().health == normal.hero().health);
}

TEST_CASE("The Ghost's touch is scaled, in damage and in pace") {
  Arena arena({.difficulty = Difficulty::Hard});
  arena.spawn("ghost", {0, 1});
  arena.wait_ticks(kRoundTicks + 79);
  CHECK(arena.damage_taken() == 0);
  arena.wait_ticks(1);
  CHECK(arena.damage_taken() == 2);
}

TEST_CASE("The damage multiplier follows the charge, and never compounds") {
  Arena arena({.difficulty = Difficulty::Hard});
  arena.hero().boost = arena.hero().health = 100;
  const int skeleton = arena.spawn("skeleton", {0, 1});
  arena.creature(skeleton).charge_percent = 125;
  arena.wait_rounds(5);
  // 2 × 1.25 rounds to 3, and × 1.5 to 5. In the other order it would be 4.
  REQUIRE(arena.count(EventKind::HeroHurt) == 3);
  CHECK(arena.damage_taken() == 3 * 5);
  CHECK(arena.creature(skeleton).weapon_damage == 2);
}

TEST_CASE("A damage multiplier must be above zero, and zero stays zero") {
  Creature creature{.max_health = 10};
  apply_difficulty(creature, Reach::Melee, {.damage = 0, .gold = 150});
  CHECK(creature.damage_percent == 100);
  CHECK(creature.gold == 0);
}

TEST_CASE("An unknown name spawns nothing") {
  Arena arena;
  Fight fight = arena.fight();
  CHECK(summon(fight, "dragon", {0, 7}) == nullptr);
  CHECK(arena.battle().creatures.empty());
}

}  // namespace
}  // namespace molehold
