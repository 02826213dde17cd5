#include <catch2/catch_test_macros.hpp>

#include "support/build_checks.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

TEST_CASE("The Ram's Horn drives the front enemy into a neighbour", "[relic:rams-horn]") {
  with_and_without("rams-horn", [](Trial& trial, Values own) {
    trial.post({1, 3});
    const int neighbour = trial.post({0, 3});
    trial.attack(1);
    CHECK(trial.count(EventKind::Collided) == (own ? 1 : 0));
    CHECK(trial.damage_to(neighbour) ==
          (own ? percent_of(bow_at(trial, 3), plain_collision()) : 0));
  });
}

TEST_CASE("The Fairground Mallet charges sooner, and hurts on open ground",
          "[relic:fairground-mallet]") {
  with_and_without("fairground-mallet", [](Trial& trial, Values own) {
    const int knocked = trial.post({0, 3});
    trial.knock({0, 3}, Direction::Back);
    CHECK(trial.damage_to(knocked) == (own ? plain_collision() : 0));
    int waited = 0;
    for (; trial.battle().knocks == 0; ++waited) trial.attack(1);
    CHECK(waited == trial.catalog.tuning.hero.base.rounds_per_knock - own[0]);
  });
}

TEST_CASE("The Pendulum swings through both lanes of a step", "[relic:pendulum]") {
  with_and_without("pendulum", [](Trial& trial, Values own) {
    const int left = trial.post({1, 3});
    const int entered = trial.post({0, 3});
    trial.attack(1);
    CHECK(trial.dealt_by("Pendulum") == 0);
    trial.attack(0);
    CHECK(trial.dealt_by("Pendulum", left) == (own ? plain_collision() : 0));
    CHECK(trial.dealt_by("Pendulum", entered) == (own ? plain_collision() : 0));
  });
}

TEST_CASE("The Cracked Hourglass turns a double kill into a charge", "[relic:cracked-hourglass]") {
  with_and_without("cracked-hourglass", [](Trial& trial, Values own) {
    trial.post({1, 3}, 1);
    trial.battle().knocks = 0;
    trial.attack(1);
    CHECK(trial.battle().knocks == 0);
    trial.post({1, 3}, 1);
    trial.post({1, 4}, 1);
    trial.attack(1);
    CHECK(trial.battle().knocks == (own ? 1 : 0));
    CHECK(trial.stats().rewinds == 1 + own[0]);
    CHECK(trial.stats().starting_knocks == 1 + own[0]);
  });
}

TEST_CASE("The Skittle Ball rolls down the lane that the knock ends in", "[relic:skittle-ball]") {
  with_and_without("skittle-ball", [](Trial& trial, Values own) {
    const int knocked = trial.post({0, 3});
    const int stays = trial.post({0, 6});
    const int pin = trial.post({1, 6});
    trial.knock({0, 3}, Direction::Down);
    CHECK(trial.damage_to(pin) == (own ? plain_collision() : 0));
    CHECK(trial.damage_to(stays) + trial.damage_to(knocked) == 0);
  });
}

TEST_CASE("Clacking Beads pass a collision on, once", "[relic:clacking-beads]") {
  with_and_without("clacking-beads", [](Trial& trial, Values own) {
    const std::vector<int> row = trial.posts(0, 2, 4);
    trial.knock({0, 2}, Direction::Back);
    CHECK(trial.damage_to(row[2]) == percent_of(plain_collision(), own[0]));
    CHECK(trial.damage_to(row[3]) == 0);
  });
}

TEST_CASE("The Iron Band weights a collision", "[relic:iron-band]") {
  with_and_without("iron-band", [](Trial& trial, Values own) {
    const std::vector<int> pair = trial.posts(0, 2, 2);
    trial.knock({0, 2}, Direction::Back);
    CHECK(trial.damage_to(pair[1]) == percent_of(plain_collision(), 100 + own[0]));
  });
}

TEST_CASE("The Alarm Bell stuns both in a collision, and so stops a blow", "[relic:alarm-bell]") {
  with_and_without("alarm-bell", [](Trial& trial, Values own) {
    const int swinger = trial.swinger(0);
    const int behind = trial.post({0, 1});
    trial.knock({0, 0}, Direction::Back);
    trial.attack(2);
    CHECK(trial.rounds_of(Status::Stunned, swinger) == own[0]);
    CHECK(trial.rounds_of(Status::Stunned, behind) == own[0]);
    CHECK(trial.damage_taken() == (own ? 0 : 100));
  });
}

TEST_CASE("The Giant's Knuckle makes collisions critical, for a dearer skill",
          "[relic:giants-knuckle]") {
  with_and_without("giants-knuckle", [](Trial& trial, Values own) {
    const std::vector<int> pair = trial.posts(0, 2, 2);
    trial.knock({0, 2}, Direction::Back);
    const int weighted = percent_of(plain_collision(), 100 + own[0]);
    CHECK(trial.damage_to(pair[1]) ==
          percent_of(weighted, own ? trial.stats().critical_damage : 100));
    CHECK(trial.stats().skill_cost == Trial().stats().skill_cost + own[1]);
  });
}

TEST_CASE("The Quake Drum shakes every enemy, for blood", "[relic:quake-drum]") {
  with_and_without("quake-drum", [](Trial& trial, Values own) {
    trial.post({0, 2});
    const int far = trial.post({2, 7});
    const int keg = trial.spawn("keg", {2, 1});
    trial.knock({0, 2}, Direction::Back);
    CHECK(trial.damage_to(far) == (own ? plain_collision() : 0));
    CHECK(trial.alive(keg));
    CHECK(trial.total(EventKind::HealthSpent) == health_share(own[0]));
  });
}

}  // namespace
}  // namespace molehold
