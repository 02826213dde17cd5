// The table in docs/rules.md of what the Mallet meets, row by row.

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "core/siege/mallet.hpp"
#include "support/arena.hpp"

namespace molehold {
namespace {

using enum Direction;
using KeySet = std::set<std::string_view>;

// Waits until the shooter is about to fire, then knocks a sturdy Traveler into a marked lane.
// Returns the Traveler's serial.
int shield_against_next_shot(Arena& arena, int shooter) {
  arena.hero().ward = kLargestAmount;
  const auto is_due = [&](const Mark& m) { return m.serial == shooter && m.moves_away() == 1; };
  for (int round = 0; round < 8 && std::ranges::none_of(arena.marks(), is_due); ++round) {
    arena.wait_rounds();
  }
  const Marks marks = arena.marks();
  const Mark* mark = std::ranges::find_if(marks, is_due);
  REQUIRE(mark != marks.end());
  const Tile tile{std::countr_zero(mark->lanes), 1};
  const int shield = arena.spawn("traveler", tile, 1000);
  arena.knock(tile, Back);
  arena.events.clear();
  arena.wait_rounds();
  return shield;
}

TEST_CASE("Only bosses, the heavy and the hidden cannot be knocked") {
  KeySet firm;
  KeySet wayward;
  for (const Enemy* kind : standard_catalog().enemies) {
    Arena arena;
    const int serial = arena.spawn(kind->key, {1, 5});
    if (check_knock(arena.game.run, {{1, 5}, Back}, arena.catalog) != Refusal::None) {
      if (!kind->is_boss()) firm.insert(kind->key);
      continue;
    }
    CHECK_FALSE(kind->is_boss());
    arena.knock({1, 5}, Back);
    if (!arena.has(serial, Status::Dazed)) {
      wayward.insert(kind->key);
      continue;
    }
    CHECK(arena.creature(serial).tile == Tile{1, 6});
  }
  CHECK(firm == KeySet{"ogre", "catapult", "magnet-golem", "barricade", "sapper"});
  CHECK(wayward ==
        KeySet{"snowball", "boulder", "millstone", "icicle", "tengu-shadow", "royal-mound"});
}

TEST_CASE("A shield takes every straight shot") {
  KeySet stopped;
  KeySet passing;
  for (const Enemy* kind : standard_catalog().enemies) {
    if (kind->reach != Reach::Ranged && kind->reach != Reach::Magic) continue;
    INFO(kind->key);
    Arena arena;
    const int shooter = arena.spawn(kind->key, {1, 7}, 100);
    if (kind->key == "thornback") arena.attack(1);
    if (kind->key == "scarecrow") arena.spawn("keg", {0, 7});
    shield_against_next_shot(arena, shooter);
    (arena.count(EventKind::Shielded, shooter) > 0 ? stopped : passing).insert(kind->key);
  }
  CHECK(passing == KeySet{"catapult", "sporecap", "borer", "mole-queen", "scarecrow", "heron",
                          "frost-hag", "worm-prince"});
  CHECK(stopped == KeySet{"archer", "mage",         "shaman",       "drummer",
                          "spider", "thornback",    "warder",       "bone-piper",
                          "tengu",  "dwarf-priest", "lampman",      "magnet-golem",
                          "stoker", "pikeman",      "nursemaid",    "old-boar",
                          "miller", "toad-king",    "tengu-shadow", "anvil-titan"});
}

TEST_CASE("A shot that a shield takes leaves no web, trap or scorch") {
  Arena arena;
  const int shooter = arena.spawn(GENERATE("spider", "tengu", "mage"), {1, 7});
  const int at_the_wall = arena.spawn("barricade", {1, 0});
  const int shield = shield_against_next_shot(arena, shooter);
  CHECK(arena.damage_to(shield) > 0);
  CHECK(arena.count(EventKind::LaneBarred) == 0);
  CHECK(arena.damage_to(at_the_wall) == 0);
  CHECK(arena.count(EventKind::WardSpent) == 0);
}

TEST_CASE("An attack that is aimed by its own lane follows a knock, and any other stays") {
  struct Case {
    std::string_view key;
    int column;
    Lanes before;
    Lanes after;
  };
  for (const Case& each : {Case{"drummer", 7, 0b010, 0b001},
                           {"warder", 7, 0b010, 0b001},
                           {"sporecap", 7, 0b101, 0b010},
                           {"thornback", 7, 0b010, 0b011},
                           {"hopper", 0, 0b111, 0b011},
                           {"revenant", 0, 0b111, 0b011},
                           {"archer", 7, 0b010, 0b010},
                           {"shaman", 7, 0b010, 0b010},
                           {"skeleton", 0, 0b111, 0b111}}) {
    INFO(each.key);
    Arena arena;
    arena.spawn(each.key, {1, each.column}, 100);
    if (each.key == "thornback") arena.attack(1);
    CHECK(arena.take_aim().marks()[0].lanes == each.before);
    arena.knock({1, each.column}, Up);
    CHECK(arena.marks()[0].lanes == each.after);
    arena.wait_rounds(2);
    const auto attack = std::ranges::find(arena.events, EventKind::Attacked, &Event::kind);
    REQUIRE(attack != arena.events.end());
    CHECK(attack->lanes == each.after);
  }
}

TEST_CASE("A collision sets off a Bomber or a keg, whose blast kills a Skeleton in any wave") {
  const char* key = GENERATE("bomber", "keg");
  Arena arena({.difficulty = GENERATE(Difficulty::Easy, Difficulty::Normal, Difficulty::Hard),
               .wave = GENERATE(1, 5, 10)});
  const int charge = arena.spawn(key, {1, 4});
  arena.spawn("skeleton", {0, 4});
  const int bystander = arena.spawn("skeleton", {2, 4});
  arena.knock({0, 4}, Down);
  CHECK_FALSE(arena.alive(charge));
  CHECK_FALSE(arena.alive(bystander));
}

TEST_CASE("A dazed keg is set off by the shot that it takes") {
  Arena arena;
  const int skeleton = arena.spawn("skeleton", {0, 3});
  arena.spawn("keg", {1, 4});
  arena.spawn("archer", {2, 7});
  arena.take_aim().knock({1, 4}, Up);
  arena.attack(1);
  CHECK_FALSE(arena.alive(skeleton));
}

TEST_CASE("What cannot be knocked can be knocked against, and friends are hurt too") {
  Arena arena;
  const int anvil = arena.spawn(GENERATE("ogre", "borer", "barricade", "traveler"), {1, 4});
  const int skeleton = arena.spawn("skeleton", {0, 4});
  arena.knock({0, 4}, Down);
  CHECK(arena.damage_to(anvil) == 3);
  CHECK(arena.damage_to(skeleton) == 3);
}

TEST_CASE("A Sapper underground, and the Dwarf King behind his court, hurt only the one knocked") {
  Arena arena;
  const int anvil = arena.spawn(GENERATE("sapper", "dwarf-king"), {1, 5});
  const int skeleton = arena.spawn("skeleton", {1, 4});
  arena.knock({1, 4}, Back);
  CHECK(arena.damage_to(anvil) == 0);
  CHECK(arena.damage_to(skeleton) == 3);
}

TEST_CASE("A Shieldbearer that is moved drops its shield, and cannot block a collision") {
  Arena arena;
  const int bearer = arena.spawn("shieldbearer", {1, 4}, 100);
  SECTION("moved") {
    arena.knock({1, 4}, Back);
    arena.attack(1);
  }
  SECTION("collided") {
    arena.spawn("skeleton", {1, 5});
    arena.knock({1, 4}, Back);
  }
  CHECK(arena.damage_to(bearer) > 0);
}

TEST_CASE("A collision is a wound like any other") {
  Arena arena;
  arena.spawn("skeleton", {1, 3});
  SECTION("a Thornback bristles") {
    const int thornback = arena.spawn("thornback", {1, 4});
    arena.knock({1, 3}, Back);
    arena.attack(0);
    CHECK(arena.count(EventKind::Aimed, thornback) == 1);
  }
  SECTION("a Slime splits") {
    arena.spawn("slime", {1, 4}, 1);
    arena.knock({1, 3}, Back);
    CHECK(arena.count("slimelet") == 2);
  }
  SECTION("a Revenant falls into a pile") {
    arena.spawn("revenant", {1, 4}, 1);
    arena.knock({1, 3}, Back);
    CHECK(arena.key_at({1, 4}) == "bone-pile");
  }
}

TEST_CASE("A knocked enemy meets the ground as if it had stepped there, and a friend does not") {
  const std::array<std::pair<std::string_view, Status>, 5> afflicting{{{"mud", Status::Rooted},
                                                                       {"trap", Status::Rooted},
                                                                       {"fire", Status::Burning},
                                                                       {"bloom", Status::Stunned},
                                                                       {"sigil", Status::Exposed}}};
  const std::string_view key = GENERATE("skeleton", "traveler");
  for (const Ground* ground : standard_catalog().grounds) {
    INFO(key << " on " << ground->key);
    Arena arena;
    const int serial = arena.spawn(key, {1, 4}, 100);
    Fight rules = arena.fight();
    lay_ground(rules, ground->key, {0, 4});
    arena.knock({1, 4}, Up);
    const bool is_enemy = key == "skeleton";
    const bool hurts = ground->key == "trap" || ground->key == "thorns";
    CHECK((arena.damage_to(serial) > 0) == (is_enemy && hurts));
    for (const auto& [kind, status] : afflicting) {
      if (kind == ground->key) CHECK(arena.has(serial, status) == is_enemy);
    }
  }
}

TEST_CASE("A knock that moves is a push, and a collision is a push that is blocked") {
  Arena arena({.hero_class = "warrior"});
  const int knocked = arena.spawn("skeleton", {1, 3}, 100);
  SECTION("Pile-Up") {
    const int behind = arena.spawn("skeleton", {1, 5}, 100);
    arena.give("pile-up").knock({1, 3}, Back);
    CHECK(arena.damage_to(behind) > 0);
  }
  SECTION("Anvil") {
    const int behind = arena.spawn("skeleton", {1, 4}, 100);
    arena.give("anvil").knock({1, 3}, Back);
    CHECK(arena.damage_to(knocked) > arena.damage_to(behind));
  }
}

}  // namespace
}  // namespace molehold
