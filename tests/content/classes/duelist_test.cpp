#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "support/trial.hpp"

namespace molehold {
namespace {

void fill_qi(Trial& trial) { trial.hero().subclass.counter = trial.numbers("monk")[1]; }

TEST_CASE("The rapier strikes twice, and carries on after a kill", "[class:duelist]") {
  Trial trial("duelist");
  const int sturdy = trial.post({0, 2});
  trial.post({1, 2}, 1);
  const int next = trial.post({1, 6});
  trial.attack(0);
  trial.attack(1);
  CHECK(trial.damage_to(sturdy) == 2 * trial.weapon()[0]);
  CHECK(trial.damage_to(next) == trial.weapon()[0]);
}

TEST_CASE("Parry waits for one blow, and returns it", "[class:duelist]") {
  Trial trial("duelist");
  const int front = trial.post({1, 3});
  trial.shooter({0, 7}, 0);
  trial.skill(1);
  CHECK(trial.damage_to(front) == trial.special()[0]);
  const int first = trial.swinger(0);
  const int second = trial.swinger(2);
  trial.attack(1);
  CHECK(trial.damage_to(first) == trial.special()[1]);
  CHECK(trial.damage_to(second) == 0);
  CHECK(trial.damage_taken() == 100);
}

TEST_CASE("Flying Lunge needs a leap across the field", "[talent:flying-lunge]") {
  with_and_without("flying-lunge", [](Trial& trial, Values own) {
    trial.post({0, 3});
    const int across = trial.post({2, 3});
    trial.attack(0);
    trial.attack(2);
    const int lunge = own[0];
    CHECK(trial.dealt_by("Flying Lunge") == lunge);
    CHECK(trial.damage_to(across) == 2 * trial.weapon()[0] + lunge);
  });
}

TEST_CASE("Stop Thrust cancels a few attacks a wave", "[talent:stop-thrust]") {
  compare("stop-thrust", adds, [](Trial& trial, Values own) {
    trial.post({0, 3});
    trial.attack(0);
    CHECK(trial.count_with(Status::Stunned) == 0);
    for (int column = kEntryColumn; column > 2; --column) {
      trial.shooter({1, column}, 1);
      trial.attack(1);
    }
    CHECK(trial.damage_taken() == 100 * (5 - own[0]));
    return trial.count_with(Status::Stunned);
  });
}

TEST_CASE("Single Combat favours a lone enemy", "[talent:single-combat]") {
  with_and_without("single-combat", [](Trial& trial, Values own) {
    const int alone = trial.post({1, 3});
    const int escorted = trial.posts(0, 3, 2).front();
    trial.attack(1);
    trial.attack(0);
    CHECK(trial.damage_to(alone) == 2 * percent_of(trial.weapon()[0], 100 + own[0]));
    CHECK(trial.damage_to(escorted) == 2 * trial.weapon()[0]);
  });
}

TEST_CASE("Disarm weakens and exposes the parried", "[talent:disarm]") {
  with_and_without("disarm", [](Trial& trial, Values own) {
    const int enemy = trial.swinger(0);
    trial.skill(1);
    CHECK(trial.rounds_of(Status::Weakened, enemy) == own[0]);
    CHECK(trial.rounds_of(Status::Exposed, enemy) == own[0]);
  });
}

TEST_CASE("Disarm punishes a shooter that a dazed creature stopped", "[talent:disarm]") {
  compare("disarm", adds, [](Trial& trial, Values own) {
    trial.post({0, 2});
    const int archer = trial.shooter({1, 6}, 1);
    trial.knock({0, 2}, Direction::Down);
    trial.attack(2);
    REQUIRE(trial.count(EventKind::Shielded) == 1);
    CHECK(trial.rounds_of(Status::Weakened, archer) == own[0]);
    return trial.rounds_of(Status::Exposed, archer);
  });
}

TEST_CASE("Flourish pays for two kills in one attack, but not for summons", "[talent:flourish]") {
  with_and_without("flourish", [](Trial& trial, Values own) {
    trial.hero().magic = 0;
    trial.post({0, 2}, 1);
    trial.creature(trial.post({0, 3}, 1)).summoned = true;
    trial.post({2, 2}, 1);
    trial.post({1, 2}, 1);
    trial.post({1, 3}, 1);
    trial.attack(0);
    trial.attack(2);
    CHECK(trial.hero().magic == 2);
    trial.attack(1);
    CHECK(trial.hero().magic == 3 + own[0]);
  });
}

TEST_CASE("The Champion's sabre cuts the neighbouring lanes on every second attack",
          "[subclass:champion]") {
  with_and_without("champion", [](Trial& trial, Values own) {
    const int above = trial.post({0, 2});
    const int below = trial.post({2, 5});
    trial.attack(1);
    CHECK(trial.count(EventKind::Struck) == 0);
    trial.attack(1);
    CHECK(trial.damage_to(above) == own[0]);
    trial.attack(0);
    trial.attack(0);
    CHECK(trial.damage_to(below) == own[0]);
  });
}

TEST_CASE("One-Two follows the sabre with the rapier", "[talent:one-two]") {
  with_and_without("one-two", [](Trial& trial, Values own) {
    trial.post({0, 2});
    trial.attack(1);
    trial.attack(1);
    trial.attack(0);
    CHECK(trial.dealt_by("Rapier") == 2 * percent_of(trial.weapon()[0], 100 + own[0]));
  });
}

TEST_CASE("Hamstring roots those near the wall", "[talent:hamstring]") {
  with_and_without("hamstring", [](Trial& trial, Values own) {
    const int near = trial.post({0, own ? own[0] : 1});
    const int far = trial.post({2, own[0] + 1});
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.rounds_of(Status::Rooted, near) == own[1]);
    CHECK(trial.rounds_of(Status::Rooted, far) == 0);
  });
}

TEST_CASE("Long Sabre reaches the second enemy", "[talent:long-sabre]") {
  with_and_without("long-sabre", [](Trial& trial, Values own) {
    const std::vector<int> lane = trial.posts(0, 2, 3);
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.damage_to(lane[1]) == own[0]);
    CHECK(trial.damage_to(lane[2]) == 0);
  });
}

TEST_CASE("Crossed Blades sweeps on a parry", "[talent:crossed-blades]") {
  with_and_without("crossed-blades", [](Trial& trial, Values own) {
    const int bystander = trial.post({0, 4});
    trial.swinger(1);
    trial.skill(1);
    CHECK(trial.damage_to(bystander) == own[0]);
  });
}

TEST_CASE("The Monk turns avoided attacks into a palm strike", "[subclass:monk]") {
  with_and_without("monk", [](Trial& trial, Values own) {
    const int behind = trial.posts(1, 2, 2).back();
    trial.shooter({0, 7}, 0);
    trial.swinger(2);
    trial.creature(trial.shooter({0, 6}, 0)).summoned = true;
    trial.skill(1);
    trial.hero().meters.dodge.charge = 99;
    trial.swinger(0);
    trial.free_meters().attack(1);
    CHECK(trial.count(EventKind::HeroDodged) == 1);
    CHECK(trial.damage_to(behind) == 0);
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.damage_to(behind) == own[0]);
  });
}

TEST_CASE("Meditation gains Qi by keeping the lane", "[talent:meditation]") {
  with_and_without("meditation", [](Trial& trial, Values own) {
    trial.attack(0);
    for (int move = 0; move < 3; ++move) trial.skill(0);
    CHECK(trial.hero().subclass.counter == (own ? 3 / own[0] * own[1] : 0));
    trial.hero().subclass.counter = 0;
    for (int move = 0; move < 6; ++move) trial.skill(0);
    CHECK(trial.hero().subclass.counter == (own ? std::min(3, 6 / own[0] * own[1]) : 0));
  });
}

TEST_CASE("Still Mountain softens blows by the Qi held", "[talent:still-mountain]") {
  with_and_without("still-mountain", [](Trial& trial, Values own) {
    trial.shooter({0, 6}, 0);
    trial.shooter({0, 7}, 0);
    trial.attack(1);
    trial.swinger(0);
    trial.attack(1);
    CHECK(trial.damage_taken() == 100 - 2 * own[0]);
  });
}

TEST_CASE("Ringing Palm stuns from the front", "[talent:ringing-palm]") {
  with_and_without("ringing-palm", [](Trial& trial, Values own) {
    trial.posts(1, 2, 4);
    fill_qi(trial);
    trial.attack(1);
    CHECK(trial.count_with(Status::Stunned) == own[0]);
  });
}

TEST_CASE("Ripple spreads the palm to the next lane only", "[talent:ripple]") {
  with_and_without("ripple", [](Trial& trial, Values own) {
    const int beside = trial.post({1, 4});
    const int across = trial.post({2, 4});
    fill_qi(trial);
    trial.attack(0);
    CHECK(trial.damage_to(beside) == own[0]);
    CHECK(trial.damage_to(across) == 0);
  });
}

TEST_CASE("Call Out drags the rearmost enemy forward", "[ability:call-out]") {
  with_and_without("call-out", [](Trial& trial, Values own) {
    trial.post({1, 0});
    trial.post({1, 3});
    const int rival = trial.shooter({1, 7}, 0);
    trial.ability_or_attack(1);
    CHECK(trial.damage_to(rival) == own[0]);
    CHECK(trial.creature(rival).tile.column == (own ? 1 : 7));
  });
}

TEST_CASE("Walk of Shame hits those that the target is dragged past", "[talent:walk-of-shame]") {
  with_and_without("walk-of-shame", [](Trial& trial, Values own) {
    const int ahead = trial.post({1, 0});
    const int passed = trial.posts(1, 5, 2).front();
    trial.ability(1);
    CHECK(trial.damage_to(passed) == own[0]);
    CHECK(trial.damage_to(ahead) == 0);
  });
}

TEST_CASE("Satisfaction refunds energy for a real kill", "[talent:satisfaction]") {
  with_and_without("satisfaction", [](Trial& trial, Values own) {
    trial.creature(trial.post({1, 6}, 1)).summoned = true;
    trial.ability(1);
    const int from_time = trial.hero().energy;
    trial.post({1, 6}, 1);
    trial.ability(1);
    CHECK(trial.hero().energy == from_time + own[0]);
  });
}

TEST_CASE("Stunned Silence stuns the others in the lane", "[talent:stunned-silence]") {
  with_and_without("stunned-silence", [](Trial& trial, Values own) {
    const int rival = trial.posts(1, 2, 6).back();
    trial.ability(1);
    CHECK(trial.count_with(Status::Stunned) == own[0]);
    CHECK(trial.rounds_of(Status::Stunned, rival) == 0);
  });
}

TEST_CASE("Blade Dance works outward from the wall, across the lanes", "[ability:blade-dance]") {
  with_and_without("blade-dance", [](Trial& trial, Values own) {
    const int nearest = trial.post({0, 1}, 1);
    const int next = trial.post({2, 2});
    const int last = trial.post({0, 3});
    trial.ability_or_attack(1);
    CHECK(trial.alive(nearest) == !own);
    CHECK(trial.damage_to(next) == own[0] * (own[1] - 1));
    CHECK(trial.damage_to(last) == 0);
  });
}

TEST_CASE("Encore adds strikes for kills, up to its limit", "[talent:encore]") {
  with_and_without("encore", [](Trial& trial, Values own) {
    for (int index = kLanes; index < kTiles; ++index) trial.post(tile_at(index), 1);
    trial.ability(1);
    CHECK(trial.count(EventKind::Died) == trial.numbers("blade-dance")[1] + own[0]);
  });
}

TEST_CASE("Crescendo builds on one enemy", "[talent:crescendo]") {
  with_and_without("crescendo", [](Trial& trial, Values own) {
    const Values dance = trial.numbers("blade-dance");
    const int enemy = trial.post({0, 2});
    trial.ability(1);
    CHECK(trial.damage_to(enemy) == dance[0] * dance[1] + own[0] * dance[1] * (dance[1] - 1) / 2);
  });
}

TEST_CASE("Whirling Cape lasts until the next move", "[talent:whirling-cape]") {
  with_and_without("whirling-cape", [](Trial& trial, Values own) {
    trial.swinger(0);
    trial.ability(1);
    trial.swinger(2);
    trial.attack(1);
    CHECK(trial.damage_taken() == 200 - own[0]);
  });
}

TEST_CASE("Steel Curtain returns every blow while it lasts", "[ability:steel-curtain]") {
  with_and_without("steel-curtain", [](Trial& trial, Values own) {
    trial.swinger(0);
    trial.swinger(2);
    trial.ability_or_attack(1);
    for (int column = 5; column < kColumns; ++column) {
      trial.shooter({0, column}, 1);
      trial.attack(1);
    }
    const int parried = own ? 1 + own[0] : 0;
    CHECK(trial.total(EventKind::Struck) == parried * trial.special()[1]);
    CHECK(trial.damage_taken() == 100 * (5 - parried));
  });
}

TEST_CASE("Curtain Raiser opens with a strike", "[talent:curtain-raiser]") {
  with_and_without("curtain-raiser", [](Trial& trial, Values own) {
    const int front = trial.post({1, 3});
    trial.ability(1);
    CHECK(trial.damage_to(front) == own[0]);
  });
}

TEST_CASE("Flying Sparks hits those beside the parried, behind the curtain only",
          "[talent:flying-sparks]") {
  with_and_without("flying-sparks", [](Trial& trial, Values own) {
    const int beside = trial.post({0, 6});
    trial.shooter({0, 7}, 1);
    trial.skill(1);
    trial.shooter({0, 5}, 1);
    trial.ability(1);
    CHECK(trial.damage_to(beside) == own[0]);
  });
}

TEST_CASE("Ovation gives energy for each parry", "[talent:ovation]") {
  with_and_without("ovation", [](Trial& trial, Values own) {
    trial.ability(1);
    const int from_time = trial.hero().energy;
    trial.swinger(0);
    trial.swinger(2);
    trial.creature(trial.shooter({0, 7}, 1)).summoned = true;
    trial.attack(1);
    CHECK(trial.hero().energy == 2 * from_time + 2 * own[0]);
  });
}

}  // namespace
}  // namespace molehold
