#include <catch2/catch_test_macros.hpp>

#include "support/trial.hpp"

namespace molehold {
namespace {

void earn_finisher(Trial& trial) { trial.gauge() = trial.numbers("gladiator")[0]; }

TEST_CASE("The hammer hits two tiles, harder up close, and pushes", "[class:warrior]") {
  Trial trial("warrior");
  const Values hammer = trial.weapon();
  const int close = trial.post({0, hammer[2] - 1});
  const int behind = trial.post({0, hammer[2]});
  const int third = trial.post({0, hammer[2] + 1});
  const int distant = trial.post({1, hammer[2]});
  trial.attack(0);
  trial.attack(1);
  CHECK(trial.damage_to(close) == hammer[1]);
  CHECK(trial.damage_to(behind) == hammer[1]);
  CHECK(trial.damage_to(third) == 0);
  CHECK(trial.damage_to(distant) == hammer[0]);
  CHECK(trial.column_of(close) == hammer[2]);
}

TEST_CASE("The hammer pushes the second enemy when the first dies", "[class:warrior]") {
  Trial trial("warrior");
  trial.post({1, 3}, 1);
  const int second = trial.post({1, 4});
  trial.attack(1);
  CHECK(trial.column_of(second) == 5);
}

TEST_CASE("Slam hits and pushes near the wall in every lane", "[class:warrior]") {
  Trial trial("warrior");
  const Values slam = trial.special();
  const int inside = trial.post({0, slam[1] - 1});
  const int outside = trial.post({2, slam[1]});
  trial.skill(1);
  CHECK(trial.damage_to(inside) == slam[0]);
  CHECK(trial.column_of(inside) == slam[1]);
  CHECK(trial.damage_to(outside) == 0);
  CHECK(trial.column_of(outside) == slam[1]);
}

TEST_CASE("Anvil hurts an enemy that cannot be pushed", "[talent:anvil]") {
  compare("anvil", adds, [](Trial& trial, Values /*own*/) {
    const int cornered = trial.post({1, kEntryColumn});
    trial.attack(1);
    return trial.damage_to(cornered);
  });
}

TEST_CASE("Anvil hurts an enemy that is knocked into another", "[talent:anvil]") {
  compare("anvil", adds, [](Trial& trial, Values /*own*/) {
    const std::vector<int> pair = trial.posts(1, 3, 2);
    trial.knock({1, 3}, Direction::Back);
    return trial.damage_to(pair[0]) - trial.damage_to(pair[1]);
  });
}

TEST_CASE("Pile-Up makes a collision of a push or a knock that ends against another",
          "[talent:pile-up]") {
  with_and_without("pile-up", [](Trial& trial, Values own) {
    const int collision = percent_of(trial.stats().collision_percent, own[0]);
    trial.post({1, 3});
    const int behind = trial.post({1, 5});
    trial.attack(1);
    CHECK(trial.damage_to(behind) == collision);
    const int knocked = trial.post({0, 4});
    trial.post({0, 6});
    trial.knock({0, 4}, Direction::Back);
    CHECK(trial.damage_to(knocked) == collision);
  });
}

TEST_CASE("Tremor runs along the wall", "[talent:tremor]") {
  with_and_without("tremor", [](Trial& trial, Values own) {
    trial.post({0, 0});
    const int along = trial.post({2, 0});
    const int away = trial.post({1, 1});
    trial.attack(0);
    CHECK(trial.damage_to(away) == 0);
    CHECK(trial.damage_to(along) == percent_of(trial.weapon()[1], own[0]));
  });
}

TEST_CASE("Off Balance adds a collision to a hit on the dazed or the braced",
          "[talent:off-balance]") {
  with_and_without("off-balance", [](Trial& trial, Values own) {
    const int share = percent_of(trial.stats().collision_percent, own[0]);
    const int dazed = trial.post({0, 4});
    trial.attack(0);
    CHECK(trial.dealt_by("Off Balance") == 0);
    trial.knock({0, 5}, Direction::Back);
    trial.attack(0);
    CHECK(trial.dealt_by("Off Balance", dazed) == percent_of(trial.weapon()[0], share));
    const int braced = trial.walker({1, 0});
    trial.attack(1);
    CHECK(trial.dealt_by("Off Balance", braced) == percent_of(trial.weapon()[1], share));
  });
}

TEST_CASE("Churned Earth leaves mud after a Slam", "[talent:churned-earth]") {
  compare("churned-earth", adds, [](Trial& trial, Values /*own*/) {
    trial.skill(1);
    return trial.rounds_of("mud", {2, 1});
  });
}

TEST_CASE("A Gladiator who keeps his lane crushes", "[subclass:gladiator]") {
  compare("gladiator", adds_percent<1>, [](Trial& trial, Values own) {
    const int target = trial.post({1, kEntryColumn});
    for (int i = 0; i < own[0]; ++i) trial.attack(1);
    CHECK(trial.damage_to(target) == own[0] * trial.weapon()[0]);
    trial.events.clear();
    trial.attack(1);
    CHECK(trial.gauge() == 0);
    return trial.damage_to(target);
  });
}

TEST_CASE("A Gladiator who changes lane sweeps", "[subclass:gladiator]") {
  compare("gladiator", adds<2>, [](Trial& trial, Values own) {
    const int target = trial.post({0, 5});
    const int swept = trial.post({2, 5});
    trial.gauge() = own[0];
    trial.attack(0);
    CHECK(trial.damage_to(target) == trial.weapon()[0]);
    return trial.damage_to(swept);
  });
}

TEST_CASE("Curtain Call gives Flourish back for kills", "[talent:curtain-call]") {
  compare("curtain-call", adds, [](Trial& trial, Values /*own*/) {
    for (int lane = 0; lane < kLanes; ++lane) trial.post({lane, 5}, 1);
    earn_finisher(trial);
    trial.attack(0);
    return trial.gauge();
  });
}

TEST_CASE("Crowd Pleaser wards after a finisher, and does not stack", "[talent:crowd-pleaser]") {
  compare("crowd-pleaser", adds_health, [](Trial& trial, Values /*own*/) {
    trial.post({1, kEntryColumn});
    for (int i = 0; i < 2; ++i) {
      earn_finisher(trial);
      trial.attack(1);
    }
    return trial.hero().ward;
  });
}

TEST_CASE("Open Guard exposes those swept", "[talent:open-guard]") {
  compare("open-guard", adds, [](Trial& trial, Values /*own*/) {
    trial.post({0, 5});
    const int swept = trial.post({2, 5});
    earn_finisher(trial);
    trial.attack(0);
    return trial.rounds_of(Status::Exposed, swept);
  });
}

TEST_CASE("Showpiece turns Flourish into a second Slam", "[talent:showpiece]") {
  with_and_without("showpiece", [](Trial& trial, Values own) {
    const int target = trial.post({0, 1});
    trial.gauge() = 3;
    trial.skill(1);
    const int slam = trial.special()[0];
    CHECK(trial.damage_to(target) == slam + percent_of(slam, 3 * own[0]));
  });
}

TEST_CASE("A wound enrages the Berserker, and moves spend it", "[subclass:berserker]") {
  const Expectation expected = [](Values own, int without) {
    return percent_of(without, 100 + own[0] * own[1]);
  };
  compare("berserker", expected, [](Trial& trial, Values own) {
    const int archer = trial.shooter({0, 5}, 1);
    trial.attack(1);
    trial.attack(0);
    CHECK(trial.gauge() == own[0] - own[2]);
    return trial.damage_to(archer);
  });
}

TEST_CASE("Strongman adds 8, 13 and 18% strength", "[talent:strongman]") {
  const Expectation expected = [](Values own, int without) {
    constexpr Ranked kFixed{8, 13, 18};
    return without + kFixed.at(own.rank);
  };
  compare("strongman", expected, [](Trial& trial, Values /*own*/) {
    // Each spare point of strength is a point of damage.
    trial.hero().strength = 100;
    const int target = trial.post({1, kEntryColumn});
    trial.attack(1);
    CHECK(trial.damage_to(target) == percent_of(trial.stats().damage, trial.weapon()[0]));
    return trial.stats().damage;
  });
}

TEST_CASE("Grudge marks whoever wounds you", "[talent:grudge]") {
  compare("grudge", adds_percent, [](Trial& trial, Values /*own*/) {
    const int archer = trial.shooter({0, 5}, 1);
    trial.attack(1);
    trial.gauge() = 0;
    trial.attack(0);
    return trial.damage_to(archer);
  });
}

TEST_CASE("Seeing Red hits the whole lane, given enough Rage", "[talent:seeing-red]") {
  compare("seeing-red", adds, [](Trial& trial, Values own) {
    trial.post({1, 1});
    const int distant = trial.post({1, kEntryColumn});
    trial.gauge() = own[1] - 1;
    trial.attack(1);
    CHECK(trial.damage_to(distant) == 0);
    trial.gauge() = own[1];
    trial.attack(1);
    return trial.damage_to(distant);
  });
}

TEST_CASE("Too Angry to Die spends Rage on one fatal blow", "[talent:too-angry-to-die]") {
  compare("too-angry-to-die", adds_health<0, 5>, [](Trial& trial, Values /*own*/) {
    trial.hero().health = 1;
    trial.gauge() = 5 + trial.numbers("berserker")[2];
    trial.shooter({0, 5}, 1);
    trial.attack(1);
    const int risen = trial.hero().health;
    if (risen > 0) {
      trial.hero().health = 1;
      trial.shooter({2, 5}, 1);
      trial.attack(1);
    }
    CHECK(trial.hero().health == 0);
    return risen;
  });
}

TEST_CASE("The ram packs a lane at the far end, and hurts by the distance",
          "[ability:battering-ram]") {
  Trial trial("warrior");
  trial.give("battering-ram");
  const Values ram = trial.numbers("battering-ram");
  const int front = trial.post({1, 0});
  const int rear = trial.post({1, 5});
  trial.ability(1);
  CHECK(trial.column_of(rear) == 7);
  CHECK(trial.column_of(front) == 6);
  CHECK(trial.damage_to(rear) == ram[0] + 2 * ram[1]);
  CHECK(trial.damage_to(front) == ram[0] + 6 * ram[1]);
}

TEST_CASE("Long Run-Up pays for each tile", "[talent:long-run-up]") {
  compare("long-run-up", adds<0, 3>, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({1, 4});
    trial.ability(1);
    return trial.damage_to(target);
  });
}

TEST_CASE("Wide Shoulders clips the other lanes", "[talent:wide-shoulders]") {
  compare("wide-shoulders", adds, [](Trial& trial, Values /*own*/) {
    const int beside = trial.post({0, 4});
    trial.ability(1);
    return trial.damage_to(beside);
  });
}

TEST_CASE("Splinters leaves thorns behind the ram", "[talent:splinters]") {
  compare("splinters", adds, [](Trial& trial, Values /*own*/) {
    trial.ability(1);
    return trial.rounds_of("thorns", {1, 4});
  });
}

TEST_CASE("War Cry cancels what is wound up, and weakens everyone", "[ability:war-cry]") {
  Trial trial("warrior");
  trial.give("war-cry");
  const int idle = trial.post({2, 7});
  trial.shooter({0, 5}, 1);
  SECTION("without it, the shot lands") {
    trial.attack(1);
    CHECK(trial.damage_taken() == 100);
  }
  SECTION("with it") {
    trial.ability(1);
    CHECK(trial.damage_taken() == 0);
    CHECK(trial.rounds_of(Status::Weakened, idle) == trial.numbers("war-cry")[1]);
    CHECK(trial.rounds_of(Status::Stunned, idle) == 0);
  }
}

TEST_CASE("Split Ears hurts only those winding up", "[talent:split-ears]") {
  compare("split-ears", adds, [](Trial& trial, Values /*own*/) {
    const int idle = trial.post({2, 7});
    const int archer = trial.shooter({0, 5}, 1);
    trial.ability(1);
    CHECK(trial.damage_to(idle) == 0);
    return trial.damage_to(archer);
  });
}

TEST_CASE("Rout drives the front enemy back", "[talent:rout]") {
  compare("rout", adds, [](Trial& trial, Values /*own*/) {
    const int front = trial.shooter({1, 1}, 1);
    trial.ability(1);
    return trial.column_of(front);
  });
}

TEST_CASE("Rout drives one who is at the wall just as far, though it braces", "[talent:rout]") {
  compare("rout", adds, [](Trial& trial, Values /*own*/) {
    const int front = trial.swinger(1);
    trial.ability(1);
    return trial.column_of(front);
  });
}

TEST_CASE("Smell of Fear hits the weakened in every lane", "[talent:smell-of-fear]") {
  compare("smell-of-fear", adds<0, 2>, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({0, 5});
    trial.attack(1);
    CHECK(trial.damage_to(target) == 0);
    trial.ability(1);
    trial.attack(1);
    return trial.damage_to(target);
  });
}

TEST_CASE("The hammer goes out by one lane and comes back, once, by the next",
          "[ability:returning-hammer]") {
  Trial trial("warrior");
  trial.give("returning-hammer");
  const int out = trial.post({1, 7});
  trial.post({0, 1});
  const int back = trial.post({0, 7});
  trial.ability(1);
  CHECK(trial.damage_to(back) == 0);
  trial.attack(0);
  trial.attack(0);
  CHECK(trial.damage_to(out) == trial.numbers("returning-hammer")[0]);
  CHECK(trial.damage_to(back) == trial.numbers("returning-hammer")[1]);
}

TEST_CASE("Wide Arc rewards catching the hammer in a new lane", "[talent:wide-arc]") {
  compare("wide-arc", adds, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({0, 7});
    trial.ability(1);
    trial.attack(0);
    return trial.damage_to(target);
  });
}

TEST_CASE("Ringing Skulls weakens on the way out", "[talent:ringing-skulls]") {
  compare("ringing-skulls", adds, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({1, 7});
    trial.ability(1);
    return trial.rounds_of(Status::Weakened, target);
  });
}

TEST_CASE("Sure Catch pays for kills, but not for summoned ones", "[talent:sure-catch]") {
  compare("sure-catch", adds, [](Trial& trial, Values /*own*/) {
    trial.post({0, 6}, 1);
    trial.creature(trial.post({0, 7}, 1)).summoned = true;
    trial.ability(1);
    trial.attack(0);
    return trial.hero().energy;
  });
}

}  // namespace
}  // namespace molehold
