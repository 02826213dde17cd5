#include <catch2/catch_test_macros.hpp>

#include "support/build_checks.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

TEST_CASE("The Bramble Seed pricks the front enemy with each move", "[relic:bramble-seed]") {
  with_and_without("bramble-seed", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.rounds_of("thorns", {1, 3}) == own[0]);
    CHECK(trial.dealt_by("Thorns", target) == (own ? 2 * trial.numbers("thorns")[0] : 0));
  });
}

TEST_CASE("The Ditch Spade holds up a march", "[relic:ditch-spade]") {
  with_and_without("ditch-spade", [](Trial& trial, Values own) {
    const int walker = trial.walker({0, 4});
    trial.start_wave();
    trial.wait_rounds(4);
    CHECK((trial.column_of(walker) > 0) == bool(own));
    CHECK((trial.ground_at({2, 1}) == "mud") == bool(own));
  });
}

TEST_CASE("The Molecatcher's Kit sets its traps again", "[relic:molecatchers-kit]") {
  with_and_without("molecatchers-kit", [](Trial& trial, Values own) {
    const int walker = trial.walker({0, own[0] + 1});
    trial.start_wave();
    trial.wait_rounds();
    CHECK(trial.damage_to(walker) == (own ? trial.numbers("trap")[1] : 0));
    trial.wait_rounds(own[1]);
    CHECK((trial.ground_at({0, own[0]}) == "trap") == bool(own));
  });
}

TEST_CASE("The Witch's Chalk exposes the target before the hit", "[relic:witchs-chalk]") {
  with_and_without("witchs-chalk", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.attack(1);
    CHECK(trial.rounds_of("sigil", {1, 3}) == own[0]);
    CHECK(trial.damage_to(target) ==
          percent_of(bow_at(trial, 3),
                     100 + (own ? trial.catalog.tuning.combat.exposed_percent : 0)));
  });
}

TEST_CASE("The Trapdoor Key springs a trap under the knocked", "[relic:trapdoor-key]") {
  with_and_without("trapdoor-key", [](Trial& trial, Values own) {
    const int knocked = trial.post({0, 3});
    const int neighbour = trial.post({1, 4});
    trial.knock({0, 3}, Direction::Back);
    CHECK(trial.damage_to(knocked) == (own ? trial.numbers("trap")[1] : 0));
    CHECK(trial.damage_to(neighbour) == (own ? trial.numbers("thorns")[0] : 0));
    CHECK((trial.ground_at({0, 4}) == "thorns") == bool(own));
  });
}

TEST_CASE("Creeping Ivy creeps one tile a round", "[relic:creeping-ivy]") {
  with_and_without("creeping-ivy", [](Trial& trial, Values own) {
    const std::vector<int> row = trial.posts(0, 3, 3);
    lay(trial, "mud", {0, 3});
    trial.attack(2);
    CHECK(trial.damage_to(row[1]) == (own ? trial.numbers("thorns")[0] : 0));
    CHECK(trial.damage_to(row[2]) == 0);
  });
}

TEST_CASE("The Rusty Anchor weighs on those who stand on ground", "[relic:rusty-anchor]") {
  with_and_without("rusty-anchor", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.attack(1);
    lay(trial, "mud", {1, 3});
    trial.attack(1);
    CHECK(trial.damage_to(target) == percent_of(bow_at(trial, 3), 200 + own[0]));
  });
}

TEST_CASE("Bog Boots soften the blows of those who stand on ground", "[relic:bog-boots]") {
  with_and_without("bog-boots", [](Trial& trial, Values own) {
    trial.swinger(0);
    trial.swinger(2);
    lay(trial, "mud", {0, 0});
    trial.attack(1);
    CHECK(trial.damage_taken() == 200 - own[0]);
  });
}

TEST_CASE("The Dowsing Rod finds everyone on ground", "[relic:dowsing-rod]") {
  with_and_without("dowsing-rod", [](Trial& trial, Values own) {
    trial.post({1, 3});
    const int mired = trial.post({0, 6});
    const int dry = trial.post({2, 6});
    lay(trial, "mud", {0, 6});
    trial.attack(1);
    CHECK(trial.damage_to(mired) == percent_of(bow_at(trial, 3), own[0]));
    CHECK(trial.damage_to(dry) == 0);
  });
}

TEST_CASE("The Briar Crown pricks every step to the wall, and keeps the hero awake",
          "[relic:briar-crown]") {
  with_and_without("briar-crown", [](Trial& trial, Values own) {
    const int walker = trial.walker({0, 7});
    trial.start_wave();
    trial.wait_rounds(7);
    CHECK(trial.damage_to(walker) == own[0] * trial.numbers("thorns")[0]);
    CHECK((trial.stats().rest_percent == 0) == bool(own));
  });
}

}  // namespace
}  // namespace molehold
