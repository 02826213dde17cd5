#include <catch2/catch_test_macros.hpp>

#include "support/trial.hpp"
#include "support/tuning.hpp"

namespace molehold {
namespace {

void fill_gauge(Trial& trial) {
  trial.gauge() = trial.catalog[trial.hero().subclass.id].trait.gauge.full;
}

// Leaves out poison and other effects.
int weapon_damage(const Trial& trial) {
  int damage = 0;
  for (const Event& event : trial.events) {
    if (event.kind == EventKind::Struck && event.source == Source::Weapon) damage += event.amount;
  }
  return damage;
}

TEST_CASE("The dagger hits the rearmost enemy, and cuts those it passes", "[class:rogue]") {
  Trial trial("rogue");
  const int front = trial.post({1, 0});
  const int rear = trial.post({1, 6});
  trial.attack(1);
  CHECK(trial.damage_to(rear) == trial.weapon()[0]);
  CHECK(trial.damage_to(front) == trial.weapon()[1]);
}

TEST_CASE("Attacks on a smoked lane miss until the smoke clears", "[class:rogue]") {
  Trial trial("rogue");
  const int choked = trial.shooter({1, 0}, 1);
  trial.skill(1);
  CHECK(trial.rounds_of(Status::Poisoned, choked) == trial.special()[1]);
  for (int round = 1; round < trial.special()[0]; ++round) {
    trial.shooter({0, round}, 1);
    trial.attack(1);
  }
  CHECK(trial.damage_taken() == 0);
  trial.shooter({2, 5}, 1);
  trial.attack(1);
  CHECK(trial.damage_taken() == 100);
}

TEST_CASE("Blind Side is critical on the dazed, and on those that aim elsewhere",
          "[talent:blind-side]") {
  with_and_without("blind-side", [](Trial& trial, Values own) {
    const int plain = trial.weapon()[0];
    const int critical = percent_of(percent_of(plain, 100 + own[0]), trial.stats().critical_damage);
    const int facing = trial.shooter({0, 5}, 0);
    trial.attack(0);
    CHECK(trial.damage_to(facing) == plain);
    const int turned = trial.shooter({2, 5}, 0);
    trial.attack(2);
    CHECK(trial.damage_to(turned) == (own ? critical : plain));
    const int dazed = trial.post({1, 1});
    trial.knock({1, 1}, Direction::Back);
    trial.attack(1);
    CHECK(trial.damage_to(dazed) == (own ? critical : plain));
  });
}

TEST_CASE("Out of Nowhere reaches the other lanes from smoke", "[talent:out-of-nowhere]") {
  with_and_without("out-of-nowhere", [](Trial& trial, Values own) {
    const int across = trial.post({2, 5});
    trial.attack(0);
    trial.skill(0);
    CHECK(trial.damage_to(across) == 0);
    trial.attack(0);
    CHECK(trial.damage_to(across) == percent_of(trial.weapon()[0], own[0]));
  });
}

TEST_CASE("First Cut poisons only the unhurt", "[talent:first-cut]") {
  compare("first-cut", adds<0, kPoisonPercent>, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({1, 5});
    for (int i = 0; i < 4; ++i) trial.attack(1);
    return trial.damage_to(target);
  });
}

TEST_CASE("Knife on a String comes back after a kill", "[talent:knife-on-a-string]") {
  compare("knife-on-a-string", adds, [](Trial& trial, Values /*own*/) {
    const int front = trial.post({1, 2});
    trial.post({1, 5}, 1);
    trial.attack(1);
    return trial.damage_to(front);
  });
}

TEST_CASE("Stinging Eyes weakens the smoked lane", "[talent:stinging-eyes]") {
  compare("stinging-eyes", adds, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({1, 5});
    trial.skill(1);
    return trial.rounds_of(Status::Weakened, target);
  });
}

TEST_CASE("The Assassin waits in one lane to ambush the rear of another", "[subclass:assassin]") {
  const Expectation expected = [](Values own, int without) {
    return percent_of(without, 100 + own[0] * own[1]);
  };
  compare("assassin", expected, [](Trial& trial, Values own) {
    const int front = trial.post({0, 2});
    const int rear = trial.post({0, 5});
    for (int i = 0; i < own[0] + 2; ++i) trial.attack(1);
    trial.attack(0);
    CHECK(trial.damage_to(front) == trial.weapon()[1]);
    CHECK(trial.gauge() == 0);
    return trial.damage_to(rear);
  });
}

TEST_CASE("No Witnesses finishes those an ambush leaves weak", "[talent:no-witnesses]") {
  const Expectation expected = [](Values own, int /*without*/) { return own[0] / 10; };
  compare("no-witnesses", expected, [](Trial& trial, Values /*own*/) {
    // They are left with 10, 20... 70% of their health.
    for (int column = 0; column < kEntryColumn; ++column) {
      trial.creature(trial.post({0, column}, 1000)).health = 100 * (column + 1) + trial.weapon()[1];
    }
    trial.post({0, kEntryColumn});
    trial.gauge() = 1;
    trial.attack(0);
    return trial.count(EventKind::Died);
  });
}

TEST_CASE("Vanishing Act covers a few fully prepared kills", "[talent:vanishing-act]") {
  compare("vanishing-act", adds, [](Trial& trial, Values /*own*/) {
    for (int i = 0; i < 6; ++i) {
      const int lane = i % 2 * 2;
      trial.post({lane, 5}, 1);
      fill_gauge(trial);
      trial.attack(lane);
    }
    return trial.count(EventKind::LaneSmoked);
  });
}

TEST_CASE("Lying Low shelters a waiting Assassin", "[talent:lying-low]") {
  compare("lying-low", cuts_percent<0, 2>, [](Trial& trial, Values /*own*/) {
    trial.attack(1);
    trial.shooter({0, 5}, 1);
    trial.attack(1);
    return trial.damage_taken();
  });
}

TEST_CASE("Under Cover prepares with smoke", "[talent:under-cover]") {
  compare("under-cover", adds, [](Trial& trial, Values /*own*/) {
    trial.skill(0);
    return trial.gauge();
  });
}

TEST_CASE("The Freerunner hits harder with each change of lane, until he stops",
          "[subclass:freerunner]") {
  compare("freerunner", adds_percent<1, 3>, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({0, 5});
    for (const int lane : {2, 1, 0}) trial.attack(lane);
    const int at_speed = trial.damage_to(target);
    trial.attack(0);
    CHECK(trial.damage_to(target) - at_speed == trial.weapon()[0]);
    return at_speed;
  });
}

TEST_CASE("Parting Gift hits the lane you leave", "[talent:parting-gift]") {
  compare("parting-gift", adds<0, 2>, [](Trial& trial, Values /*own*/) {
    const int left = trial.post({1, 5});
    trial.gauge() = 1;
    trial.attack(0);
    return trial.damage_to(left);
  });
}

TEST_CASE("Flying Kick lands after a jump", "[talent:flying-kick]") {
  with_and_without("flying-kick", [](Trial& trial, Values own) {
    const int target = trial.post({2, 3});
    trial.attack(0);
    trial.attack(2);
    CHECK(trial.column_of(target) == (own ? 4 : 3));
    CHECK(trial.dealt_by("Flying Kick", target) == percent_of(weapon_damage(trial), own[0]));
  });
}

TEST_CASE("Blur dodges a few blows at full Momentum", "[talent:blur]") {
  compare("blur", adds, [](Trial& trial, Values /*own*/) {
    for (int i = 0; i < 6; ++i) {
      const int lane = i % 2 * 2;
      trial.shooter({1, i}, lane);
      fill_gauge(trial);
      trial.attack(lane);
    }
    return trial.count(EventKind::HeroDodged);
  });
}

TEST_CASE("Rolling Stop keeps some Momentum", "[talent:rolling-stop]") {
  const Expectation expected = [](Values own, int /*without*/) {
    return Trial("rogue").numbers("freerunner")[0] - own[0];
  };
  compare("rolling-stop", expected, [](Trial& trial, Values /*own*/) {
    fill_gauge(trial);
    trial.attack(1);
    return trial.gauge();
  });
}

TEST_CASE("The shadow attacks the lane you came from, for a while", "[ability:shadow-double]") {
  Trial trial("rogue");
  trial.give("shadow-double");
  const Values shadow = trial.numbers("shadow-double");
  const int each = percent_of(trial.weapon()[0], shadow[1]);
  const int left = trial.post({1, 5});
  trial.ability(0);
  CHECK(trial.damage_to(left) == each);
  trial.post({0, 5});
  for (int i = 0; i < shadow[0] + 2; ++i) trial.attack(0);
  CHECK(trial.damage_to(left) == each);
  CHECK(trial.total(EventKind::Struck) - weapon_damage(trial) == shadow[0] * each);
}

TEST_CASE("Pincer strengthens the shadow when you change lane", "[talent:pincer]") {
  const Expectation expected = [](Values own, int /*without*/) {
    return percent_of(Trial("rogue").weapon()[0],
                      Trial("rogue").numbers("shadow-double")[1] + own[0]);
  };
  compare("pincer", expected, [](Trial& trial, Values /*own*/) {
    const int left = trial.post({1, 5});
    trial.ability(0);
    return trial.damage_to(left);
  });
}

TEST_CASE("Stand-In shares a blow with the shadow", "[talent:stand-in]") {
  compare("stand-in", cuts_percent, [](Trial& trial, Values /*own*/) {
    trial.shooter({0, 5}, 1);
    trial.ability(1);
    return trial.damage_taken();
  });
}

TEST_CASE("Long Shadow lasts longer for kills", "[talent:long-shadow]") {
  compare("long-shadow", adds, [](Trial& trial, Values /*own*/) {
    for (int column = 0; column < 6; ++column) trial.post({1, column}, 1);
    trial.ability(1);
    return trial.hero().ability.counter;
  });
}

TEST_CASE("Nightshade poisons every lane, through wards", "[ability:nightshade]") {
  Trial trial("rogue");
  trial.give("nightshade");
  const int warded = trial.post({0, 7});
  trial.creature(warded).ward = 500;
  const int other = trial.post({2, 0});
  trial.ability(1);
  trial.wait_rounds(8);
  CHECK(trial.damage_to(warded) == trial.numbers("nightshade")[0] * trial.numbers("nightshade")[1]);
  CHECK(trial.damage_to(other) == trial.damage_to(warded) + trial.numbers("nightshade")[2]);
}

TEST_CASE("Double Dose hurts those already poisoned", "[talent:double-dose]") {
  compare("double-dose", adds, [](Trial& trial, Values /*own*/) {
    const int sick = trial.post({0, 5});
    const int well = trial.post({2, 5});
    trial.afflict(sick, Status::Poisoned);
    trial.ability(1);
    CHECK(trial.damage_to(well) == trial.numbers("nightshade")[2] + kPoisonPercent);
    return trial.damage_to(sick);
  });
}

TEST_CASE("Slow Death spreads from the poisoned alone", "[talent:slow-death]") {
  with_and_without("slow-death", [](Trial& trial, Values own) {
    trial.post({0, 2}, 1);
    const int spared = trial.post({1, 2});
    trial.attack(0);
    CHECK(trial.damage_to(spared) == 0);
    trial.afflict(trial.post({0, 5}, 1), Status::Poisoned);
    const int beside = trial.post({1, 5});
    trial.attack(0);
    CHECK(trial.dealt_by("Slow Death") == percent_of(trial.weapon()[0], own[0]));
    CHECK(trial.rounds_of(Status::Poisoned, beside) == own[1]);
  });
}

TEST_CASE("Lingering Fumes poisons the next arrivals", "[talent:lingering-fumes]") {
  compare("lingering-fumes", adds, [](Trial& trial, Values /*own*/) {
    trial.ability(1);
    for (int column = 0; column < kColumns; ++column) trial.post({0, column});
    return trial.count(EventKind::Afflicted);
  });
}

TEST_CASE("A spree runs from the weakest to the weakest, until one survives",
          "[ability:killing-spree]") {
  Trial trial("rogue");
  trial.give("killing-spree");
  const int rear = trial.post({1, 6}, 50);
  const int weak = trial.post({0, 1}, 20);
  const int survivor = trial.post({2, 3}, 5000);
  const int spared = trial.post({1, 2});
  trial.ability(1);
  CHECK_FALSE(trial.alive(rear));
  CHECK_FALSE(trial.alive(weak));
  CHECK(trial.damage_to(survivor) == trial.numbers("killing-spree")[0]);
  CHECK(trial.damage_to(spared) == 0);
}

TEST_CASE("A spree has only so many stabs", "[ability:killing-spree]") {
  Trial trial("rogue");
  trial.give("killing-spree");
  for (int column = 0; column < kColumns; ++column) trial.post({1, column}, 1);
  trial.ability(1);
  CHECK(trial.count(EventKind::Died) == trial.numbers("killing-spree")[1]);
}

TEST_CASE("Taste for It grows with each kill", "[talent:taste-for-it]") {
  compare("taste-for-it", adds<0, 2>, [](Trial& trial, Values /*own*/) {
    trial.post({1, 6}, 1);
    trial.post({0, 6}, 1);
    const int third = trial.post({2, 6});
    trial.ability(1);
    return trial.damage_to(third);
  });
}

TEST_CASE("Loose End exposes the survivor", "[talent:loose-end]") {
  compare("loose-end", adds, [](Trial& trial, Values /*own*/) {
    const int survivor = trial.post({1, 6});
    trial.ability(1);
    return trial.rounds_of(Status::Exposed, survivor);
  });
}

TEST_CASE("Clean Getaway covers a long enough spree", "[talent:clean-getaway]") {
  const Expectation expected = [](Values own, int /*without*/) { return 5 - own[0]; };
  compare("clean-getaway", expected, [](Trial& trial, Values /*own*/) {
    for (int kills = 0; kills <= 4; ++kills) {
      for (int column = 0; column < kills; ++column) trial.post({1, column}, 1);
      trial.ability(1);
    }
    return trial.count(EventKind::LaneSmoked);
  });
}

}  // namespace
}  // namespace molehold
