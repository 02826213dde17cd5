#include <catch2/catch_test_macros.hpp>

#include "support/build_checks.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

TEST_CASE("The Acorn Cap gathers a ward from kills, up to its limit", "[relic:acorn-cap]") {
  with_and_without("acorn-cap", [](Trial& trial, Values own) {
    trial.post({1, 3}, 1);
    trial.attack(1);
    CHECK(trial.hero().ward == health_share(own[0]));
    for (int kill = 0; kill < 20; ++kill) {
      trial.post({1, 3}, 1);
      trial.attack(1);
    }
    CHECK(trial.hero().ward == health_share(own[1]));
  });
}

TEST_CASE("The Bottomless Teapot heals, and keeps what spills", "[relic:bottomless-teapot]") {
  with_and_without("bottomless-teapot", [](Trial& trial, Values own) {
    trial.hero().health -= 10;
    trial.start_wave();
    CHECK(trial.hero().health + trial.hero().ward == 990 + health_share(own[0]));
    trial.hero().ward = 0;
    trial.hero().health = 1000;
    trial.give("healing-draught").potion(1);
    CHECK(trial.hero().ward == (own ? health_share(trial.numbers("healing-draught")[0]) : 0));
  });
}

TEST_CASE("The Snail Shell wards a hero who stays", "[relic:snail-shell]") {
  with_and_without("snail-shell", [](Trial& trial, Values own) {
    trial.attack(0);
    CHECK(trial.hero().ward == 0);
    trial.attack(0);
    trial.attack(0);
    CHECK(trial.hero().ward == health_share(own[0]));
  });
}

TEST_CASE("The Hedgehog Pelt answers a blow", "[relic:hedgehog-pelt]") {
  with_and_without("hedgehog-pelt", [](Trial& trial, Values own) {
    const int swinger = trial.swinger(0);
    trial.attack(1);
    CHECK(trial.damage_to(swinger) == own[0]);
    CHECK(trial.hero().ward == health_share(own[1]));
  });
}

TEST_CASE("The Weathervane answers a miss", "[relic:weathervane]") {
  with_and_without("weathervane", [](Trial& trial, Values own) {
    const int missed = trial.shooter({0, 6}, 0);
    trial.attack(1);
    CHECK(trial.damage_to(missed) == own[0]);
    CHECK(trial.hero().ward == health_share(own[1]));
  });
}

TEST_CASE("The Mirror Shard returns the shot that a shield takes", "[relic:mirror-shard]") {
  with_and_without("mirror-shard", [](Trial& trial, Values own) {
    const int shooter = trial.shooter({2, 6}, 1);
    const int shield = trial.post({0, 3});
    trial.knock({0, 3}, Direction::Down);
    CHECK(trial.hero().ward == health_share(own[0]));
    trial.wait_rounds();
    REQUIRE(trial.damage_to(shield) > 0);
    CHECK(trial.damage_to(shooter) == (own ? trial.damage_to(shield) : 0));
  });
}

TEST_CASE("The Wasps' Nest stings everyone when the ward is hit", "[relic:wasps-nest]") {
  with_and_without("wasps-nest", [](Trial& trial, Values own) {
    const int far = trial.post({2, 7});
    trial.swinger(0);
    trial.shooter({0, 6}, 1);
    trial.hero().ward = 100;
    trial.attack(1);
    CHECK(trial.damage_to(far) == own[0]);
  });
}

TEST_CASE("The Spiked Buckler hits harder behind a ward", "[relic:spiked-buckler]") {
  with_and_without("spiked-buckler", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.attack(1);
    trial.hero().ward = 1;
    trial.attack(1);
    CHECK(trial.damage_to(target) == percent_of(bow_at(trial, 3), 200 + own[0]));
  });
}

TEST_CASE("The Tortoise Plate grows a ward, for less damage", "[relic:tortoise-plate]") {
  with_and_without("tortoise-plate", [](Trial& trial, Values own) {
    trial.attack(1);
    CHECK(trial.hero().ward == health_share(own[0]));
    trial.wait_rounds(20);
    CHECK(trial.hero().ward == health_share(own[1]));
    CHECK(trial.stats().damage == 100 - own[2]);
  });
}

TEST_CASE("The Martyr's Thorn answers a worse blow on everyone", "[relic:martyrs-thorn]") {
  with_and_without("martyrs-thorn", [](Trial& trial, Values own) {
    const int far = trial.post({2, 7});
    trial.swinger(0);
    trial.attack(1);
    CHECK(trial.damage_to(far) == own[0]);
    CHECK(trial.damage_taken() == 100 + own[1]);
  });
}

}  // namespace
}  // namespace molehold
