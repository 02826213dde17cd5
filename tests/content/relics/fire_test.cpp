#include <catch2/catch_test_macros.hpp>

#include "support/build_checks.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

TEST_CASE("The Tinderbox lights what the attack hits", "[relic:tinderbox]") {
  with_and_without("tinderbox", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.attack(1);
    CHECK(trial.rounds_of(Status::Burning, target) == own[0]);
    CHECK((trial.dealt_by("Burning", target) > 0) == bool(own));
  });
}

TEST_CASE("The Ember Jar leaves fire round a kill", "[relic:ember-jar]") {
  with_and_without("ember-jar", [](Trial& trial, Values own) {
    trial.post({1, 3}, 1);
    const int beside = trial.post({0, 3});
    const int corner = trial.post({0, 4});
    trial.attack(1);
    CHECK(trial.rounds_of("fire", {1, 3}) == own[0]);
    CHECK(trial.has(beside, Status::Burning) == bool(own));
    CHECK_FALSE(trial.has(corner, Status::Burning));
  });
}

TEST_CASE("The Pitch Cauldron greets whoever reaches the wall", "[relic:pitch-cauldron]") {
  with_and_without("pitch-cauldron", [](Trial& trial, Values own) {
    const int walker = trial.walker({0, 1});
    trial.attack(2);
    CHECK(trial.dealt_by("Pitch Cauldron", walker) == own[0]);
    CHECK(trial.rounds_of(Status::Burning, walker) == own[1]);
  });
}

TEST_CASE("The Branding Iron lights the knocked and its new neighbours", "[relic:branding-iron]") {
  with_and_without("branding-iron", [](Trial& trial, Values own) {
    const int knocked = trial.post({0, 3});
    const int old_neighbour = trial.post({0, 4});
    const int new_neighbour = trial.post({2, 3});
    trial.knock({0, 3}, Direction::Down);
    CHECK(trial.rounds_of(Status::Burning, knocked) == own[0]);
    CHECK(trial.rounds_of(Status::Burning, new_neighbour) == own[0]);
    CHECK(trial.rounds_of(Status::Burning, old_neighbour) == 0);
    CHECK(trial.damage_to(new_neighbour) == own[1]);
    CHECK(trial.damage_to(old_neighbour) == 0);
  });
}

TEST_CASE("Dry Thatch carries fire one tile a round", "[relic:dry-thatch]") {
  with_and_without("dry-thatch", [](Trial& trial, Values own) {
    const std::vector<int> row = trial.posts(0, 3, 3);
    trial.afflict(row[0], Status::Burning);
    trial.attack(2);
    CHECK(trial.dealt_by("Dry Thatch", row[1]) == own[0]);
    CHECK(trial.rounds_of(Status::Burning, row[1]) == own[1]);
    CHECK_FALSE(trial.has(row[2], Status::Burning));
  });
}

TEST_CASE("The Powder Horn sets off a row of the burning dead", "[relic:powder-horn]") {
  with_and_without("powder-horn", [](Trial& trial, Values own) {
    trial.afflict(trial.post({1, 2}, bow_at(trial, 2)), Status::Burning);
    const int second = trial.post({0, 2}, 1);
    const int third = trial.post({0, 3});
    trial.attack(1);
    CHECK(trial.alive(second) == !own);
    CHECK(trial.dealt_by("Powder Horn", second) == percent_of(bow_at(trial, 2), own[0]));
    CHECK((trial.dealt_by("Powder Horn", third) > 0) == bool(own));
  });
}

TEST_CASE("The Smith's Tongs hit the burning harder, and most in a collision",
          "[relic:smiths-tongs]") {
  with_and_without("smiths-tongs", [](Trial& trial, Values own) {
    const std::vector<int> pair = trial.posts(1, 3, 2);
    trial.afflict(pair[0], Status::Burning);
    trial.knock({1, 3}, Direction::Back);
    CHECK(trial.damage_to(pair[0]) == percent_of(plain_collision(), 100 + own[1]));
    CHECK(trial.damage_to(pair[1]) == plain_collision());
    trial.attack(1);
    CHECK(trial.dealt_by("Bow") == percent_of(bow_at(trial, 3), 100 + own[0]));
  });
}

TEST_CASE("Salamander Skin softens only the burning", "[relic:salamander-skin]") {
  with_and_without("salamander-skin", [](Trial& trial, Values own) {
    trial.afflict(trial.swinger(0), Status::Burning);
    trial.swinger(2);
    trial.attack(1);
    CHECK(trial.damage_taken() == 200 - own[0]);
  });
}

TEST_CASE("The Dragon's Tooth lights arrivals, for some health", "[relic:dragons-tooth]") {
  with_and_without("dragons-tooth", [](Trial& trial, Values own) {
    const int arrival = trial.battle().next_serial;
    trial.battle().lane(0).mound = trial.catalog.enemies.find("skeleton");
    trial.attack(1);
    CHECK(trial.rounds_of(Status::Burning, arrival) == own[0]);
    CHECK(trial.stats().max_health == health_share(100 - own[1]));
  });
}

TEST_CASE("Lamp Oil feeds the flames, and thins the moves", "[relic:lamp-oil]") {
  with_and_without("lamp-oil", [](Trial& trial, Values own) {
    trial.afflict(trial.post({1, 3}), Status::Burning);
    trial.attack(1);
    CHECK(trial.dealt_by("Burning") ==
          trial.catalog.tuning.combat.burn_percent * (own ? own[0] : 1));
    CHECK(trial.dealt_by("Bow") == percent_of(bow_at(trial, 3), 100 - own[1]));
  });
}

}  // namespace
}  // namespace molehold
