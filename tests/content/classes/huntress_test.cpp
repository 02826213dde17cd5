#include <catch2/catch_test_macros.hpp>

#include "support/trial.hpp"
#include "support/tuning.hpp"

namespace molehold {
namespace {

int bow_at(const Trial& trial, int column) {
  return trial.weapon()[0] + trial.weapon()[1] * column;
}

TEST_CASE("The bow deals more with distance, and its overkill carries on", "[class:huntress]") {
  Trial trial;
  const int near = trial.post({0, 1});
  const int weak = trial.post({1, 5}, 10);
  const int behind = trial.post({1, 7});
  trial.attack(0);
  trial.attack(1);
  CHECK(trial.damage_to(near) == bow_at(trial, 1));
  CHECK_FALSE(trial.alive(weak));
  CHECK(trial.damage_to(behind) == bow_at(trial, 5) - 10);
}

TEST_CASE("Piercing Arrow hits the whole lane through wards", "[class:huntress]") {
  Trial trial;
  const int front = trial.post({1, 2});
  const int warded = trial.post({1, 6});
  const int aside = trial.post({0, 2});
  trial.creature(warded).ward = 500;
  trial.skill(1);
  CHECK(trial.damage_to(front) == trial.special()[0]);
  CHECK(trial.damage_to(warded) == trial.special()[0]);
  CHECK(trial.damage_to(aside) == 0);
}

TEST_CASE("Parting Shot hits the lane just left", "[talent:parting-shot]") {
  with_and_without("parting-shot", [](Trial& trial, Values own) {
    const int left = trial.post({1, 3});
    trial.post({0, 3});
    trial.attack(0);
    trial.attack(0);
    CHECK(trial.damage_to(left) == percent_of(bow_at(trial, 3), own[0]));
    CHECK(trial.dealt_by("Parting Shot") == percent_of(bow_at(trial, 3), own[0]));
  });
}

TEST_CASE("Answering Shot hits only a shooter that missed", "[talent:answering-shot]") {
  with_and_without("answering-shot", [](Trial& trial, Values own) {
    const int missed = trial.shooter({0, 6}, 0);
    const int hit = trial.shooter({2, 6}, 1);
    trial.attack(1);
    CHECK(trial.damage_to(missed) == own[0]);
    CHECK(trial.damage_to(hit) == 0);
  });
}

TEST_CASE("Answering Shot hits a shooter that a dazed creature stopped",
          "[talent:answering-shot]") {
  compare("answering-shot", adds, [](Trial& trial, Values /*own*/) {
    trial.post({0, 2});
    const int archer = trial.shooter({1, 6}, 1);
    trial.knock({0, 2}, Direction::Down);
    trial.attack(2);
    REQUIRE(trial.count(EventKind::Shielded) == 1);
    return trial.damage_to(archer);
  });
}

TEST_CASE("Pinning Shot holds a distant, unhurt enemy once", "[talent:pinning-shot]") {
  with_and_without("pinning-shot", [](Trial& trial, Values own) {
    const int column = own ? own[0] : kEntryColumn;
    const int far = trial.spawn("skeleton", {1, column}, Trial::kPlenty);
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.creature(far).tile.column == column - 2 + own[1]);
    const int near = trial.post({0, column - 1});
    trial.attack(0);
    CHECK(trial.rounds_of(Status::Rooted, near) == 0);
  });
}

TEST_CASE("Point Blank knocks an enemy off the wall", "[talent:point-blank]") {
  with_and_without("point-blank", [](Trial& trial, Values own) {
    const int enemy = trial.swinger(1);
    trial.attack(1);
    CHECK(trial.damage_to(enemy) == percent_of(bow_at(trial, 0), 100 + own[0]));
    CHECK(trial.damage_taken() == (own ? 0 : 100));
  });
}

TEST_CASE("Thread the Needle refunds an arrow that hits enough enemies",
          "[talent:thread-the-needle]") {
  with_and_without("thread-the-needle", [](Trial& trial, Values own) {
    const int enough = own ? own[0] : 4;
    trial.posts(0, 2, enough - 1);
    trial.posts(1, 2, enough);
    trial.skill(0);
    CHECK(trial.hero().magic == 0);
    trial.skill(1);
    CHECK(trial.hero().magic == own[1]);
  });
}

TEST_CASE("The Sniper spends a mark by attacking another lane", "[subclass:sniper]") {
  with_and_without("sniper", [](Trial& trial, Values own) {
    const int enemy = trial.post({1, 4});
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.rounds_of(Status::Marked, enemy) == own[1]);
    CHECK(trial.dealt_by("Sniper") == 0);
    trial.attack(0);
    trial.attack(0);
    CHECK(trial.dealt_by("Sniper", enemy) == own[0]);
  });
}

TEST_CASE("Deadeye adds distance to a marked shot", "[talent:deadeye]") {
  with_and_without("deadeye", [](Trial& trial, Values own) {
    trial.post({1, 5});
    trial.attack(1);
    trial.attack(0);
    CHECK(trial.dealt_by("Sniper") == trial.numbers("sniper")[0] + 5 * own[0]);
  });
}

TEST_CASE("Spotter marks with the Piercing Arrow", "[talent:spotter]") {
  with_and_without("spotter", [](Trial& trial, Values own) {
    trial.posts(1, 2, 5);
    trial.skill(1);
    trial.attack(0);
    CHECK(trial.dealt_by("Sniper") == own[0] * trial.numbers("sniper")[0]);
  });
}

TEST_CASE("Next in Line passes a mark to those beside the dead", "[talent:next-in-line]") {
  with_and_without("next-in-line", [](Trial& trial, Values own) {
    const int marked = trial.post({1, 4});
    trial.attack(1);
    trial.creature(marked).health = 1;
    for (const Tile tile : {Tile{1, 3}, Tile{1, 5}, Tile{0, 4}, Tile{2, 4}}) trial.post(tile);
    trial.post({0, 1});
    trial.events.clear();
    trial.attack(0);
    CHECK(trial.count_with(Status::Marked) == 1 + own[0]);
  });
}

TEST_CASE("Watchful Eye softens the blows of the marked alone", "[talent:watchful-eye]") {
  with_and_without("watchful-eye", [](Trial& trial, Values own) {
    trial.swinger(1);
    trial.swinger(0);
    trial.attack(1);
    CHECK(trial.damage_taken() == 200 - own[0]);
  });
}

TEST_CASE("The Warden's kills grow thorns that hurt those beside, and the next to come",
          "[subclass:warden]") {
  with_and_without("warden", [](Trial& trial, Values own) {
    trial.post({1, 3}, bow_at(trial, 3));
    const int beside = trial.post({0, 3});
    const int next = trial.walker({1, 5});
    trial.attack(1);
    const int thorns = own ? trial.numbers("thorns")[0] : 0;
    CHECK(trial.damage_to(beside) == thorns);
    CHECK(trial.damage_to(next) == thorns);
    CHECK(trial.rounds_until_bare({1, 3}) == (own ? own[0] - 1 : 0));
  });
}

TEST_CASE("Deep Roots keeps thorns for longer", "[talent:deep-roots]") {
  with_and_without("deep-roots", [](Trial& trial, Values own) {
    trial.post({1, 3}, 1);
    trial.attack(1);
    CHECK(1 + trial.rounds_until_bare({1, 3}) == trial.numbers("warden")[0] + own[0]);
  });
}

TEST_CASE("Seed Arrow plants blooms in the survivors' way", "[talent:seed-arrow]") {
  with_and_without("seed-arrow", [](Trial& trial, Values own) {
    for (const int column : {1, 3, 5, 7}) trial.spawn("skeleton", {1, column}, Trial::kPlenty);
    trial.skill(1);
    CHECK(trial.count_with(Status::Stunned) == own[0]);
  });
}

TEST_CASE("Nettles stings those on plants, once the hero has left their lane", "[talent:nettles]") {
  with_and_without("nettles", [](Trial& trial, Values own) {
    trial.post({1, 3}, 1);
    const int stung = trial.spawn("skeleton", {1, 4}, Trial::kPlenty);
    trial.post({1, 6});
    trial.attack(1);
    trial.attack(0);
    CHECK(trial.dealt_by("Nettles", stung) == own[0]);
    CHECK(trial.dealt_by("Nettles") == own[0]);
  });
}

TEST_CASE("Barkskin softens blows in a planted lane", "[talent:barkskin]") {
  with_and_without("barkskin", [](Trial& trial, Values own) {
    trial.post({0, 3}, 1);
    trial.swinger(1);
    trial.attack(0);
    CHECK(trial.damage_taken() == 100 - own[0]);
    trial.swinger(2);
    trial.attack(2);
    CHECK(trial.damage_taken() == 200 - own[0]);
  });
}

TEST_CASE("The hawk follows the hero and dives on the rearmost enemy", "[ability:falconry]") {
  with_and_without("falconry", [](Trial& trial, Values own) {
    const int first = trial.posts(1, 4, 2).back();
    const int second = trial.posts(0, 4, 2).back();
    trial.ability_or_attack(1);
    for (int round = 0; round < 10; ++round) trial.attack(0);
    CHECK(trial.damage_to(first) == 2 * own[0]);
    CHECK(trial.damage_to(second) == own[0] * (own[1] - 1));
  });
}

TEST_CASE("Long Flight adds dives", "[talent:long-flight]") {
  with_and_without("long-flight", [](Trial& trial, Values own) {
    const int prey = trial.post({1, 4});
    trial.ability(1);
    trial.wait_rounds(12);
    CHECK(trial.count(EventKind::Struck, prey) == 1 + trial.numbers("falconry")[1] + own[0]);
  });
}

TEST_CASE("Stoop adds damage against shooters", "[talent:stoop]") {
  with_and_without("stoop", [](Trial& trial, Values own) {
    const int archer = trial.shooter({1, 6}, 0);
    const int skeleton = trial.post({0, 6});
    trial.ability(1);
    trial.attack(0);
    CHECK(trial.dealt_by("Falconry", archer) == 2 * (trial.numbers("falconry")[0] + own[0]));
    CHECK(trial.dealt_by("Falconry", skeleton) == trial.numbers("falconry")[0]);
  });
}

TEST_CASE("Screech weakens the lane", "[talent:screech]") {
  with_and_without("screech", [](Trial& trial, Values own) {
    const int inside = trial.swinger(1);
    trial.swinger(0);
    trial.ability(1);
    CHECK(trial.rounds_of(Status::Weakened, inside) == own[0]);
    CHECK(trial.damage_taken() == 100 + (own ? kWeakenedPercent : 100));
  });
}

TEST_CASE("Arrow Rain falls on the far field in every lane", "[ability:arrow-rain]") {
  with_and_without("arrow-rain", [](Trial& trial, Values own) {
    const int edge = trial.numbers("arrow-rain")[1];
    const int far = trial.post({0, edge});
    const int farthest = trial.post({2, kEntryColumn});
    const int near = trial.post({0, edge - 1});
    trial.ability_or_attack(1);
    CHECK(trial.damage_to(far) == own[0]);
    CHECK(trial.damage_to(farthest) == own[0]);
    CHECK(trial.damage_to(near) == 0);
  });
}

TEST_CASE("Short Arc reaches the near field", "[talent:short-arc]") {
  with_and_without("short-arc", [](Trial& trial, Values own) {
    const int near = trial.post({0, 1});
    trial.ability(1);
    CHECK(trial.damage_to(near) == own[0]);
  });
}

TEST_CASE("Pitch Arrows burns the hero's lane alone", "[talent:pitch-arrows]") {
  with_and_without("pitch-arrows", [](Trial& trial, Values own) {
    trial.post({1, 7});
    trial.post({0, 7});
    trial.ability(1);
    trial.wait_rounds(6);
    CHECK(trial.dealt_by("Burning") == own[0] * kBurnPercent);
  });
}

TEST_CASE("Arrow Thicket hurts arrivals", "[talent:arrow-thicket]") {
  with_and_without("arrow-thicket", [](Trial& trial, Values own) {
    trial.battle().lane(1).mound = trial.catalog.enemies.find("archer");
    trial.ability(1);
    CHECK(trial.dealt_by("Thorns") == (own ? trial.numbers("thorns")[0] : 0));
    CHECK(trial.rounds_until_bare({1, kEntryColumn}) == (own ? own[0] - 1 : 0));
  });
}

TEST_CASE("Ballista hurls the front enemy past the rest", "[ability:ballista]") {
  with_and_without("ballista", [](Trial& trial, Values own) {
    const int front = trial.swinger(1);
    trial.post({1, 3});
    trial.post({1, 7});
    trial.ability_or_attack(1);
    CHECK(trial.dealt_by("Ballista") == own[0]);
    CHECK(trial.creature(front).tile.column == (own ? 6 : 0));
    CHECK(trial.damage_taken() == (own ? 0 : 100));
  });
}

TEST_CASE("Skittles hits those behind", "[talent:skittles]") {
  with_and_without("skittles", [](Trial& trial, Values own) {
    const std::vector<int> lane = trial.posts(1, 2, 3);
    trial.ability(1);
    CHECK(trial.damage_to(lane[0]) == trial.numbers("ballista")[0]);
    CHECK(trial.damage_to(lane[1]) == own[0]);
    CHECK(trial.damage_to(lane[2]) == own[0]);
  });
}

TEST_CASE("Giant Slayer punishes what cannot be hurled", "[talent:giant-slayer]") {
  with_and_without("giant-slayer", [](Trial& trial, Values own) {
    const int ogre = trial.spawn("ogre", {1, 5}, Trial::kPlenty);
    const int skeleton = trial.post({0, 5});
    trial.ability(1);
    trial.ability(0);
    CHECK(trial.damage_to(ogre) - trial.damage_to(skeleton) == own[0]);
  });
}

TEST_CASE("Crash Landing hits those beside the last tile", "[talent:crash-landing]") {
  with_and_without("crash-landing", [](Trial& trial, Values own) {
    trial.post({1, 2});
    const int at_the_start = trial.post({0, 2});
    const int at_the_end = trial.post({0, kEntryColumn});
    trial.ability(1);
    CHECK(trial.damage_to(at_the_start) == 0);
    CHECK(trial.damage_to(at_the_end) == own[0]);
  });
}

}  // namespace
}  // namespace molehold
