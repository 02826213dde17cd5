#include <catch2/catch_test_macros.hpp>

#include "core/hero/upgrades.hpp"
#include "core/run/relic_offer.hpp"
#include "support/build_checks.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

TEST_CASE("The Cutpurse's Glove robs all but summons", "[relic:cutpurses-glove]") {
  with_and_without("cutpurses-glove", [](Trial& trial, Values own) {
    trial.post({1, 3});
    trial.creature(trial.post({0, 3})).summoned = true;
    trial.attack(1);
    trial.attack(0);
    CHECK(trial.hero().gold == own[0]);
  });
}

TEST_CASE("The Piggy Bank cracks under a knock", "[relic:piggy-bank]") {
  with_and_without("piggy-bank", [](Trial& trial, Values own) {
    const int knocked = trial.post({0, 3});
    trial.knock({0, 3}, Direction::Back);
    CHECK(trial.damage_to(knocked) == own[0]);
    CHECK(trial.hero().gold == own[1]);
  });
}

TEST_CASE("The Toll Gate charges whoever reaches the wall, once", "[relic:toll-gate]") {
  with_and_without("toll-gate", [](Trial& trial, Values own) {
    const int walker = trial.walker({0, 1});
    trial.attack(2);
    trial.knock({0, 0}, Direction::Back);
    trial.attack(2);
    REQUIRE(trial.column_of(walker) == 0);
    CHECK(trial.rounds_of(Status::Weakened, walker) == own[0]);
    CHECK(trial.hero().gold == own[1]);
  });
}

TEST_CASE("The Traveler's Token lowers prices and widens the choice", "[relic:travelers-token]") {
  with_and_without("travelers-token", [](Trial& trial, Values own) {
    Run& run = trial.game.run;
    run.phase = Phase::Shop;
    run.hero.gold = 1000;
    trial.play({CommandKind::Buy, static_cast<int>(Upgrade::Damage)});
    CHECK(1000 - run.hero.gold ==
          percent_of(rule_of(Upgrade::Damage, trial.catalog).price, 100 - own[0]));
    run.relics_owed = 1;
    offer_relics(run, trial.catalog);
    CHECK(run.relic_offer.size() == 3 + own[1]);
  });
}

TEST_CASE("The Coin Sling throws what a kill pays", "[relic:coin-sling]") {
  with_and_without("coin-sling", [](Trial& trial, Values own) {
    trial.post({1, 3}, bow_at(trial, 3));
    const int near = trial.post({0, 2});
    trial.post({2, 6});
    trial.attack(1);
    CHECK(trial.damage_to(near) == percent_of(bow_at(trial, 3), own[0]));
  });
}

TEST_CASE("The Miser's Purse hits by the gold in it, up to its limit", "[relic:misers-purse]") {
  with_and_without("misers-purse", [](Trial& trial, Values own) {
    const int target = trial.post({1, 0});
    trial.hero().gold = 10;
    trial.attack(1);
    CHECK(trial.damage_to(target) == 100 + 10 * own[0]);
    trial.events.clear();
    trial.hero().gold = kLargestAmount;
    trial.attack(1);
    CHECK(trial.damage_to(target) == 100 + own[1]);
  });
}

TEST_CASE("Gilded Mail turns a coin into a ward", "[relic:gilded-mail]") {
  with_and_without("gilded-mail", [](Trial& trial, Values own) {
    trial.post({1, 3}, 1);
    trial.attack(1);
    CHECK(trial.hero().ward == health_share(own[0]));
  });
}

TEST_CASE("The Cat's Collar buys one life a wave", "[relic:cats-collar]") {
  with_and_without("cats-collar", [](Trial& trial, Values own) {
    trial.swinger(0);
    trial.hero().health = 1;
    trial.hero().gold = 100;
    trial.attack(1);
    CHECK(trial.hero().health == health_share(own[1]));
    CHECK(trial.hero().gold == 100 - own[0]);
    if (!own) return;
    trial.hero().health = 1;
    trial.swinger(2);
    trial.attack(1);
    CHECK(trial.game.run.has_fallen());
  });
}

TEST_CASE("The Golden Arrow flies while the gold lasts", "[relic:golden-arrow]") {
  with_and_without("golden-arrow", [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    trial.hero().gold = own[1];
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.damage_to(target) == percent_of(bow_at(trial, 3), 200 + own[0]));
    CHECK(trial.hero().gold == 0);
  });
}

TEST_CASE("The Midas Thimble gilds the nearly dead", "[relic:midas-thimble]") {
  with_and_without("midas-thimble", [](Trial& trial, Values own) {
    const int limit =
        percent_of(Trial::kPlenty, trial.numbers("midas-thimble")[0]) + bow_at(trial, 3);
    const int spared = trial.wounded_post({0, 3}, limit + 1);
    const int gilded = trial.wounded_post({1, 3}, limit);
    trial.attack(0);
    trial.attack(1);
    CHECK(trial.alive(spared));
    CHECK(trial.alive(gilded) == !own);
    CHECK(trial.hero().gold == (own ? 3 + own[1] : 0));
    CHECK(trial.stats().price_percent == 100 + own[2]);
  });
}

}  // namespace
}  // namespace molehold
