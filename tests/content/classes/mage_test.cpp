#include <catch2/catch_test_macros.hpp>

#include "support/trial.hpp"
#include "support/tuning.hpp"

namespace molehold {
namespace {

void fill_charge(Trial& trial) { trial.gauge() = trial.numbers("battlemage")[0]; }

int marked_post(Trial& trial, Tile tile, int health = Trial::kPlenty) {
  const int serial = trial.post(tile, health);
  trial.afflict(serial, Status::Marked);
  return serial;
}

void fill_field(Trial& trial) {
  for (int index = 0; index < kTiles; ++index) trial.post(tile_at(index));
}

// The damage of the move itself, which lands before any burning.
int first_hit(const Trial& trial) {
  for (const Event& event : trial.events) {
    if (event.kind == EventKind::Struck) return event.amount;
  }
  return 0;
}

TEST_CASE("The bolt splashes the tiles beside its target", "[class:mage]") {
  Trial trial("mage");
  const int front = trial.post({1, 3});
  const int beside = trial.post({0, 3});
  const int behind = trial.post({1, 4});
  const int corner = trial.post({2, 4});
  trial.attack(1);
  CHECK(trial.damage_to(front) == trial.weapon()[0]);
  CHECK(trial.damage_to(beside) == trial.weapon()[1]);
  CHECK(trial.damage_to(behind) == trial.weapon()[1]);
  CHECK(trial.damage_to(corner) == 0);
}

TEST_CASE("Wildfire burns one whole lane", "[class:mage]") {
  Trial trial("mage");
  trial.post({1, 0});
  const int rear = trial.post({1, 7});
  const int beside = trial.post({0, 7});
  trial.skill(1);
  trial.wait_rounds(6);
  CHECK(trial.damage_to(rear) == trial.special()[0] + trial.special()[1] * kBurnPercent);
  CHECK(trial.damage_to(beside) == 0);
}

TEST_CASE("Kindling rewards a bolt after Wildfire", "[talent:kindling]") {
  compare("kindling", adds_percent, [](Trial& trial, Values /*own*/) {
    trial.post({1, 3});
    trial.skill(1);
    trial.events.clear();
    trial.attack(1);
    return first_hit(trial);
  });
}

TEST_CASE("Flying Embers spreads fire from the dead", "[talent:flying-embers]") {
  compare("flying-embers", adds, [](Trial& trial, Values /*own*/) {
    trial.afflict(trial.post({1, 3}, 1), Status::Burning);
    const int beside = trial.post({0, 3});
    trial.attack(1);
    return trial.rounds_of(Status::Burning, beside);
  });
}

TEST_CASE("Narrow Beam needs a lone target", "[talent:narrow-beam]") {
  compare("narrow-beam", adds, [](Trial& trial, Values /*own*/) {
    const int crowded = trial.post({0, 1});
    trial.post({0, 2});
    const int lone = trial.post({2, 5});
    trial.attack(0);
    trial.attack(2);
    CHECK(trial.damage_to(crowded) == trial.weapon()[0]);
    return trial.damage_to(lone);
  });
}

TEST_CASE("Stray Sparks reaches all four corners", "[talent:stray-sparks]") {
  compare("stray-sparks", adds<0, 4>, [](Trial& trial, Values /*own*/) {
    for (const Tile tile : {Tile{1, 3}, Tile{0, 2}, Tile{2, 2}, Tile{0, 4}, Tile{2, 4}})
      trial.post(tile);
    trial.attack(1);
    return trial.total(EventKind::Struck);
  });
}

TEST_CASE("Scorched Earth lights a fire under a knocked enemy", "[talent:scorched-earth]") {
  compare("scorched-earth", adds, [](Trial& trial, Values own) {
    const int knocked = trial.post({1, 3});
    trial.knock({1, 3}, Direction::Up);
    CHECK(trial.has(knocked, Status::Burning) == static_cast<bool>(own));
    return trial.rounds_until_bare({0, 3});
  });
}

TEST_CASE("The Battlemage's bolts charge a free Wildfire", "[subclass:battlemage]") {
  Trial trial("mage");
  trial.give("battlemage");
  const Values battlemage = trial.numbers("battlemage");
  trial.post({1, 1});
  trial.post({1, 2});
  const int rear = trial.post({1, 7});
  for (int charge = 2; charge < battlemage[0]; charge += 2) {
    trial.attack(1);
    REQUIRE(trial.gauge() == charge);
  }
  CHECK(trial.damage_to(rear) == 0);
  trial.attack(1);
  CHECK(trial.damage_to(rear) == percent_of(trial.special()[0], battlemage[1]) + kBurnPercent);
  CHECK(trial.gauge() == 0);
}

TEST_CASE("Planted Staff strengthens a cast from the same lane", "[talent:planted-staff]") {
  const Expectation expected = [](Values own, int without) {
    return without + percent_of(Trial("mage").special()[0], own[0]);
  };
  compare("planted-staff", expected, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({1, 3});
    fill_charge(trial);
    trial.attack(1);
    return trial.damage_to(target);
  });
}

TEST_CASE("Blast Wave pushes and weakens with a cast", "[talent:blast-wave]") {
  compare("blast-wave", adds, [](Trial& trial, Values own) {
    const int target = trial.post({1, 3});
    fill_charge(trial);
    trial.attack(1);
    CHECK(trial.column_of(target) == (own ? 4 : 3));
    return trial.rounds_of(Status::Weakened, target);
  });
}

TEST_CASE("Backdraught charges on a paid Wildfire", "[talent:backdraught]") {
  compare("backdraught", adds, [](Trial& trial, Values /*own*/) {
    trial.skill(1);
    return trial.gauge();
  });
}

TEST_CASE("Quarterstaff adds a collision by the wall", "[talent:quarterstaff]") {
  with_and_without("quarterstaff", [](Trial& trial, Values own) {
    const int close = trial.post({0, 0});
    const int distant = trial.post({2, trial.numbers("quarterstaff")[1]});
    trial.attack(2);
    trial.attack(0);
    const int bolt = trial.weapon()[0];
    CHECK(trial.damage_to(distant) == bolt);
    CHECK(trial.damage_to(close) ==
          bolt + percent_of(bolt, percent_of(trial.stats().collision_percent, own[0])));
  });
}

TEST_CASE("The Warlock's splash marks other lanes for more damage", "[subclass:warlock]") {
  compare("warlock", adds_percent<1>, [](Trial& trial, Values own) {
    const int front = trial.post({1, 3});
    const int splashed = trial.post({0, 3});
    trial.attack(1);
    CHECK_FALSE(trial.has(front, Status::Marked));
    CHECK(trial.rounds_of(Status::Marked, splashed) == own[0]);
    trial.events.clear();
    trial.attack(0);
    return trial.damage_to(splashed);
  });
}

TEST_CASE("The Warlock feeds on the marked, unless they were summoned", "[subclass:warlock]") {
  compare("warlock", adds_health<2>, [](Trial& trial, Values /*own*/) {
    trial.hero().health = 500;
    marked_post(trial, {1, 3}, 1);
    trial.creature(marked_post(trial, {0, 3}, 1)).summoned = true;
    trial.post({2, 3}, 1);
    trial.attack(1);
    return trial.hero().health;
  });
}

TEST_CASE("Soul Tithe turns marked deaths into Magic", "[talent:soul-tithe]") {
  const Expectation expected = [](Values own, int /*without*/) { return 12 / own[0] * own[1]; };
  compare("soul-tithe", expected, [](Trial& trial, Values /*own*/) {
    int gained = 0;
    for (int kill = 0; kill < 12; ++kill) {
      trial.hero().magic = 0;
      marked_post(trial, {1, 3}, 1);
      trial.attack(1);
      gained += trial.hero().magic - 1;
    }
    return gained;
  });
}

TEST_CASE("Withering Hex softens a marked enemy's blow", "[talent:withering-hex]") {
  compare("withering-hex", cuts_percent, [](Trial& trial, Values /*own*/) {
    trial.afflict(trial.shooter({0, 5}, 1), Status::Marked);
    trial.attack(1);
    return trial.damage_taken();
  });
}

TEST_CASE("Dying Curse bursts from the marked", "[talent:dying-curse]") {
  with_and_without("dying-curse", [](Trial& trial, Values own) {
    marked_post(trial, {1, 3}, 1);
    const int behind = trial.post({1, 4});
    trial.attack(1);
    const int hit = percent_of(trial.weapon()[0], 100 + trial.numbers("warlock")[1]);
    CHECK(trial.damage_to(behind) == trial.weapon()[1] + percent_of(hit, own[0]));
  });
}

TEST_CASE("Dark Harvest carries Wildfire to the marked", "[talent:dark-harvest]") {
  const Expectation expected = [](Values own, int /*without*/) {
    return percent_of(own[0], 100 + Trial("mage").numbers("warlock")[1]);
  };
  compare("dark-harvest", expected, [](Trial& trial, Values /*own*/) {
    const int marked = marked_post(trial, {0, 3});
    const int unmarked = trial.post({2, 3});
    trial.skill(1);
    CHECK(trial.damage_to(unmarked) == 0);
    return trial.damage_to(marked);
  });
}

TEST_CASE("Lightning leaps across lanes, but not across a wide gap", "[ability:chain-lightning]") {
  Trial trial("mage");
  trial.give("chain-lightning");
  const Values lightning = trial.numbers("chain-lightning");
  const int first = trial.post({1, 0});
  const int second = trial.post({0, 1});
  const int beyond = trial.post({0, 2 + lightning[2]});
  trial.ability(1);
  CHECK(trial.damage_to(first) == lightning[0]);
  CHECK(trial.damage_to(second) == lightning[0]);
  CHECK(trial.damage_to(beyond) == 0);
}

TEST_CASE("Long Arc adds leaps", "[talent:long-arc]") {
  compare("long-arc", adds, [](Trial& trial, Values own) {
    fill_field(trial);
    trial.ability(1);
    CHECK(trial.count(EventKind::Struck) == 1 + trial.numbers("chain-lightning")[1] + own[0]);
    return trial.count(EventKind::Struck);
  });
}

TEST_CASE("Gathering Storm grows with each leap", "[talent:gathering-storm]") {
  compare("gathering-storm", adds<0, 2>, [](Trial& trial, Values /*own*/) {
    trial.post({1, 1});
    trial.post({1, 2});
    const int third = trial.post({1, 3});
    trial.ability(1);
    return trial.damage_to(third);
  });
}

TEST_CASE("Thunderclap stuns the first survivors", "[talent:thunderclap]") {
  compare("thunderclap", adds, [](Trial& trial, Values /*own*/) {
    fill_field(trial);
    trial.ability(1);
    return trial.count(EventKind::Afflicted);
  });
}

TEST_CASE("The vortex drags the next lane in where there is room", "[ability:vortex]") {
  Trial trial("mage");
  trial.give("vortex");
  const int dragged = trial.post({1, 2});
  const int blocked = trial.post({1, 4});
  const int inside = trial.post({0, 4});
  const int distant = trial.post({2, 6});
  trial.ability(0);
  CHECK(trial.creature(dragged).tile == Tile{0, 2});
  CHECK(trial.damage_to(dragged) == trial.numbers("vortex")[0]);
  CHECK(trial.damage_to(inside) == trial.numbers("vortex")[0]);
  CHECK(trial.damage_to(blocked) == 0);
  CHECK(trial.damage_to(distant) == 0);
}

TEST_CASE("Tight Squeeze grows with the crowd", "[talent:tight-squeeze]") {
  compare("tight-squeeze", adds<0, 2>, [](Trial& trial, Values /*own*/) {
    const int dragged = trial.post({0, 2});
    trial.post({1, 4});
    trial.ability(1);
    return trial.damage_to(dragged);
  });
}

TEST_CASE("Dizzy exposes the dragged", "[talent:dizzy]") {
  compare("dizzy", adds, [](Trial& trial, Values /*own*/) {
    const int dragged = trial.post({0, 2});
    trial.ability(1);
    return trial.rounds_of(Status::Exposed, dragged);
  });
}

TEST_CASE("Undertow draws Magic from the dragged", "[talent:undertow]") {
  compare("undertow", adds, [](Trial& trial, Values /*own*/) {
    for (int column = 0; column < kColumns; ++column) trial.post({0, column});
    trial.ability(1);
    return trial.hero().magic;
  });
}

TEST_CASE("The wall of fire crosses every lane, and burns those who walk in",
          "[ability:wall-of-fire]") {
  Trial trial("mage");
  trial.give("wall-of-fire");
  trial.post({1, 3});
  const int beside = trial.post({0, 3});
  const int walker = trial.walker({2, 4});
  trial.ability(1);
  CHECK(trial.damage_to(beside) == trial.numbers("wall-of-fire")[0]);
  CHECK(trial.rounds_of("fire", {2, 3}) == trial.numbers("wall-of-fire")[1]);
  CHECK(trial.has(walker, Status::Burning));
}

TEST_CASE("Second Curtain lights the column behind", "[talent:second-curtain]") {
  compare("second-curtain", adds, [](Trial& trial, Values /*own*/) {
    trial.post({1, 3});
    trial.ability(1);
    return trial.rounds_of("fire", {0, 4});
  });
}

TEST_CASE("Bellows hits those in the fire harder", "[talent:bellows]") {
  compare("bellows", adds_percent, [](Trial& trial, Values /*own*/) {
    trial.post({1, 3});
    trial.ability(1);
    trial.events.clear();
    trial.attack(1);
    return first_hit(trial);
  });
}

TEST_CASE("Blistered Hands softens a burning enemy's blow", "[talent:blistered-hands]") {
  compare("blistered-hands", cuts_percent, [](Trial& trial, Values /*own*/) {
    trial.afflict(trial.shooter({0, 5}, 1), Status::Burning);
    trial.attack(1);
    return trial.damage_taken();
  });
}

}  // namespace
}  // namespace molehold
