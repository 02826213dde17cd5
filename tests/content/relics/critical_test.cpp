#include <catch2/catch_test_macros.hpp>

#include "support/build_checks.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

int critical(const Trial& trial, int damage) {
  return percent_of(damage, trial.stats().critical_damage);
}

TEST_CASE("The Four-Leaf Clover brings more criticals, and greater", "[relic:four-leaf-clover]") {
  with_and_without("four-leaf-clover", [](Trial& trial, Values own) {
    const int target = trial.post({1, 0});
    trial.make_next_attack_critical();
    trial.attack(1);
    CHECK(trial.damage_to(target) == 150 + own[1]);
    CHECK(trial.hero().meters.critical.charge == 9 + own[0]);
  });
}

TEST_CASE("Flint and Steel makes one attack critical after a knock", "[relic:flint-and-steel]") {
  with_and_without("flint-and-steel", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.post({0, 3});
    trial.knock({0, 3}, Direction::Back);
    trial.attack(1);
    trial.attack(1);
    const int plain = bow_at(trial, 3);
    CHECK(trial.damage_to(target) == plain + (own ? critical(trial, plain) : plain));
  });
}

TEST_CASE("The Hunter's Monocle makes only the first hit critical", "[relic:hunters-monocle]") {
  with_and_without("hunters-monocle", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.attack(1);
    trial.attack(1);
    const int plain = bow_at(trial, 3);
    CHECK(trial.damage_to(target) == plain + (own ? critical(trial, plain) : plain));
  });
}

TEST_CASE("The Thunder Egg passes on a share of a critical hit", "[relic:thunder-egg]") {
  with_and_without("thunder-egg", [](Trial& trial, Values own) {
    trial.post({1, 3});
    const int other = trial.post({0, 6});
    trial.attack(1);
    CHECK(trial.damage_to(other) == 0);
    trial.make_next_attack_critical();
    trial.attack(1);
    CHECK(trial.damage_to(other) == percent_of(critical(trial, bow_at(trial, 3)), own[0]));
  });
}

TEST_CASE("The Skipping Stone skips once, or more after a critical", "[relic:skipping-stone]") {
  with_and_without("skipping-stone", [](Trial& trial, Values own) {
    trial.post({1, 3});
    const int near = trial.post({0, 4});
    trial.attack(1);
    CHECK(trial.damage_to(near) == percent_of(bow_at(trial, 3), own[0]));
    trial.events.clear();
    trial.make_next_attack_critical();
    trial.attack(1);
    CHECK(trial.count(EventKind::Struck) == 1 + own[1]);
  });
}

TEST_CASE("The Gravy Ladle spills overkill from kill to kill", "[relic:gravy-ladle]") {
  with_and_without("gravy-ladle", [](Trial& trial, Values own) {
    trial.post({1, 3}, bow_at(trial, 3) - 100);
    const int second = trial.post({0, 4}, 20);
    const int third = trial.post({0, 7});
    trial.attack(1);
    CHECK(trial.damage_to(second) == own[0]);
    CHECK(trial.damage_to(third) == (own ? percent_of(own[0] - 20, own[0]) : 0));
  });
}

TEST_CASE("The Tuning Fork rings once for a critical hit", "[relic:tuning-fork]") {
  with_and_without("tuning-fork", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.attack(1);
    trial.make_next_attack_critical();
    trial.attack(1);
    CHECK(trial.dealt_by("Tuning Fork", target) ==
          percent_of(critical(trial, bow_at(trial, 3)), own[0]));
  });
}

TEST_CASE("The Wishbone pays for a critical", "[relic:wishbone]") {
  with_and_without("wishbone", [](Trial& trial, Values own) {
    trial.post({1, 3});
    trial.hero().magic = 0;
    trial.make_next_attack_critical();
    trial.attack(1);
    CHECK(trial.hero().magic == 1 + own[0]);
    CHECK(trial.hero().ward == health_share(own[1]));
  });
}

TEST_CASE("The Glass Crown trades health for certain criticals", "[relic:glass-crown]") {
  with_and_without("glass-crown", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.attack(1);
    CHECK(trial.damage_to(target) == percent_of(bow_at(trial, 3), own ? 150 + own[0] : 100));
    CHECK(trial.hero().health == health_share(100 - own[1]));
  });
}

TEST_CASE("The Blood Quill writes a cheap, critical skill in blood", "[relic:blood-quill]") {
  with_and_without("blood-quill", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.hero().magic = Trial().stats().skill_cost;
    trial.skill(1);
    CHECK(trial.hero().magic == own[0]);
    CHECK(trial.damage_to(target) ==
          (own ? critical(trial, trial.special()[0]) : trial.special()[0]));
    CHECK(trial.total(EventKind::HealthSpent) == health_share(own[1]));
  });
}

}  // namespace
}  // namespace molehold
