#include <catch2/catch_test_macros.hpp>

#include "core/shop/rows.hpp"
#include "support/build_checks.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

int attack_on(Trial& trial, int target) {
  trial.events.clear();
  trial.attack(trial.creature(target).tile.lane);
  return trial.damage_to(target);
}

TEST_CASE("The Forked Branch attacks the other two lanes", "[heirloom:forked-branch]") {
  with_and_without("forked-branch", [](Trial& trial, Values own) {
    const int top = trial.post({0, 3});
    const int middle = trial.post({1, 3});
    const int bottom = trial.post({2, 3});
    trial.attack(0);
    const int forked = own ? percent_of(bow_at(trial, 3), 100 - own[0]) : 0;
    CHECK(trial.damage_to(top) == (own ? 0 : bow_at(trial, 3)));
    CHECK(trial.damage_to(middle) == forked);
    CHECK(trial.damage_to(bottom) == forked);
  });
}

TEST_CASE("Grandma's Mallet charges every round, for weaker moves", "[heirloom:grandmas-mallet]") {
  with_and_without("grandmas-mallet", [](Trial& trial, Values own) {
    trial.posts(1, 3, 2);
    trial.knock({1, 3}, Direction::Back);
    trial.attack(1);
    CHECK(trial.battle().knocks == (own ? 1 : 0));
    CHECK(trial.dealt_by("Collision") == plain_collision() * (own ? 4 : 2));
    CHECK(trial.dealt_by("Bow") == percent_of(bow_at(trial, 3), 100 - own[0]));
  });
}

TEST_CASE("The Sapper's Satchel leaves kegs, and a near one hurts", "[heirloom:sappers-satchel]") {
  with_and_without("sappers-satchel", [](Trial& trial, Values own) {
    for (const Tile tile : {Tile{0, 5}, Tile{2, 1}}) {
      trial.post(tile, 1);
      trial.attack(tile.lane);
      CHECK((trial.key_at(tile) == "keg") == bool(own));
      trial.attack(tile.lane);
      CHECK(trial.total(EventKind::HealthSpent) == (tile.column == 1 ? health_share(own[1]) : 0));
    }
  });
}

TEST_CASE("The Hermit's Bowl trades the shop for relics", "[heirloom:hermits-bowl]") {
  with_and_without("hermits-bowl", [](Trial& trial, Values own) {
    Run& run = trial.game.run;
    trial.let_wave_end();
    trial.post({1, 3}, 1);
    trial.attack(1);
    while (run.phase == Phase::Choice) trial.play({CommandKind::Choose, 0});
    CHECK(run.hero.relics.size() == 1 + own[0]);
    CHECK(run.stall.empty() == bool(own));
    run.hero.health = 1;
    CHECK(check_row(run, Upgrade::Heal, trial.catalog) == Refusal::None);
    CHECK(check_row(run, Upgrade::Damage, trial.catalog) ==
          (own ? Refusal::OnlyHealing : Refusal::None));
  });
}

TEST_CASE("The Hermit's Bowl makes up for gear", "[heirloom:hermits-bowl]") {
  with_and_without("hermits-bowl", [](Trial& trial, Values own) {
    CHECK(attack_on(trial, trial.post({1, 0})) == 100 + own[1]);
    CHECK(trial.stats().max_health == percent_of(1000, 100 + own[1]));
  });
}

TEST_CASE("Dancing Shoes pay for a step", "[heirloom:dancing-shoes]") {
  with_and_without("dancing-shoes", [](Trial& trial, Values own) {
    const int target = trial.post({0, 0});
    CHECK(attack_on(trial, target) == 100 + own[0]);
    CHECK(attack_on(trial, target) == 100 - own[1]);
  });
}

TEST_CASE("Stone Clogs pay for standing still", "[heirloom:stone-clogs]") {
  with_and_without("stone-clogs", [](Trial& trial, Values own) {
    const int target = trial.post({0, 0});
    CHECK(attack_on(trial, target) == 100 - own[2]);
    CHECK(attack_on(trial, target) == 100 + own[0]);
    for (int move = 0; move < 8; ++move) trial.attack(0);
    CHECK(attack_on(trial, target) == 100 + own[1]);
  });
}

TEST_CASE("The Brass Spyglass favours the far", "[heirloom:brass-spyglass]") {
  with_and_without("brass-spyglass", [](Trial& trial, Values own) {
    const int far = trial.numbers("brass-spyglass")[1];
    CHECK(attack_on(trial, trial.post({0, far})) == percent_of(bow_at(trial, far), 100 + own[0]));
    CHECK(attack_on(trial, trial.post({2, far - 1})) ==
          percent_of(bow_at(trial, far - 1), 100 - own[2]));
  });
}

TEST_CASE("The Gatekeeper's Axe favours the near", "[heirloom:gatekeepers-axe]") {
  with_and_without("gatekeepers-axe", [](Trial& trial, Values own) {
    const int far = trial.numbers("gatekeepers-axe")[1];
    CHECK(attack_on(trial, trial.post({0, far})) == percent_of(bow_at(trial, far), 100 - own[2]));
    CHECK(attack_on(trial, trial.post({2, far - 1})) ==
          percent_of(bow_at(trial, far - 1), 100 + own[0]));
  });
}

TEST_CASE("The Witch's Lantern trades the attack for Magic", "[heirloom:witchs-lantern]") {
  with_and_without("witchs-lantern", [](Trial& trial, Values own) {
    trial.hero().magic = 0;
    CHECK(attack_on(trial, trial.post({0, 0})) == 100 - own[0]);
    CHECK(trial.hero().magic == 1 + own[1]);
  });
}

TEST_CASE("The Vampire's Tooth must be fed", "[heirloom:vampires-tooth]") {
  with_and_without("vampires-tooth", [](Trial& trial, Values own) {
    trial.hero().health = 500;
    trial.post({1, 3}, 1);
    trial.attack(1);
    CHECK(trial.hero().health == 500 + health_share(own[0]));
    trial.attack(1);
    CHECK(trial.total(EventKind::HealthSpent) == health_share(own[1]));
  });
}

TEST_CASE("The Backward Mask attacks the lane that the hero left", "[heirloom:backward-mask]") {
  with_and_without("backward-mask", [](Trial& trial, Values own) {
    const int left = trial.post({1, 3});
    const int entered = trial.post({0, 3});
    trial.attack(0);
    CHECK(trial.damage_to(own ? left : entered) == percent_of(bow_at(trial, 3), 100 + own[0]));
    CHECK(trial.damage_to(own ? entered : left) == 0);
  });
}

TEST_CASE("The Matador's Cape pays for standing under an attack", "[heirloom:matadors-cape]") {
  with_and_without("matadors-cape", [](Trial& trial, Values own) {
    const int target = trial.post({0, 3});
    CHECK(attack_on(trial, target) == percent_of(bow_at(trial, 3), 100 - own[1]));
    trial.shooter({2, 6}, 0);
    CHECK(attack_on(trial, target) == percent_of(bow_at(trial, 3), 100 + own[0]));
  });
}

}  // namespace
}  // namespace molehold
