// That every number can be read on the fullest field that a wave should hold.
#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/siege/attacks.hpp"
#include "headless/continued_run.hpp"
#include "i18n/phrases.hpp"
#include "support/arena.hpp"

namespace molehold::test {
namespace {

// Twelve enemies shoulder to shoulder, with their numbers multiplied by `scale`.
Session crowded_field(int scale) {
  constexpr std::array kKinds{"skeleton", "ogre", "archer", "mage"};
  Arena arena({.wave = 9});
  for (int i = 0; i < 12; ++i) {
    const auto rank = static_cast<std::size_t>(i / kLanes);
    Creature& creature = arena.creature(
        arena.spawn(kKinds[rank], {i % kLanes, 3 + i / kLanes}, (20 + i) * scale + 1));
    creature.weapon_damage = (30 + 2 * i) * scale;
    if (i % 5 == 1) creature.ward = 2 * scale;
  }
  arena.take_aim().let_wave_end();
  arena.hero().meters.dodge.charge = 0;
  return {arena.game, {}, arena.catalog};
}

TEST_CASE("a crowded field shows each enemy's health and damage, and covers none of them") {
  const Vec window = GENERATE(Vec{360, 640}, Vec{640, 360}, Vec{844, 390}, Vec{1366, 768});
  const int scale = GENERATE(1, 10, 100);
  CAPTURE(window.x, scale);
  const Session session = crowded_field(scale);
  ContinuedRun run(session, {.window = window, .touch = true});
  run.visit.wait(3);
  REQUIRE(run.visit.screen() == "siege");

  const draw::Proof& proof = *run.visit.game().ui().proof();
  const Battle& battle = session.run().battle;
  REQUIRE(battle.creatures.size() == 12);
  for (const Creature& creature : battle.creatures) {
    for (const int number : {creature.health, swing_damage(creature, battle, session.catalog())}) {
      CAPTURE(creature.serial, number);
      CHECK(std::ranges::count(proof.texts(), number_text(number)) > 0);
    }
  }
  for (const std::string& words : proof.cut_texts()) FAIL_CHECK(words);
}

}  // namespace
}  // namespace molehold::test
