#include "core/siege/mallet.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/base/hash.hpp"
#include "core/run/phases.hpp"
#include "core/run/session.hpp"
#include "core/siege/lesson.hpp"
#include "support/arena.hpp"

namespace molehold {
namespace {

using enum Direction;

Refusal refusal_of(const Arena& arena, Tile tile, Direction direction) {
  return check(arena.game, command_for(Knock{tile, direction}), arena.catalog);
}

// An Archer marks lane 0, where a leader stands. The stray in lane 1 can be knocked in behind it.
struct LineOfFire {
  explicit LineOfFire(int stray_health, const ArenaSetup& setup = {})
      : arena(setup),
        leader(arena.spawn("skeleton", {0, 2}, 100)),
        stray(arena.spawn("skeleton", {1, 4}, stray_health)),
        archer(arena.spawn("archer", {2, 7})),
        arrow(arena.creature(archer).weapon_damage) {
    arena.take_aim();
  }

  Arena arena;
  int leader;
  int stray;
  int archer;
  int arrow;
};

TEST_CASE("The Mallet starts a wave with one charge, gains one every three rounds, and holds two") {
  Arena arena;
  const Catalog& catalog = arena.catalog;
  CHECK(start_run({}, catalog).battle.knocks == 1);
  std::vector<int> held;
  std::vector<int> waits;
  for (int round = 0; round < 7; ++round) {
    held.push_back(mallet_charges(arena.game.run, catalog).held);
    waits.push_back(mallet_charges(arena.game.run, catalog).rounds_to_next);
    arena.attack(1);
  }
  CHECK(held == std::vector{1, 1, 1, 2, 2, 2, 2});
  CHECK(waits == std::vector{3, 2, 1, 3, 2, 1, 3});
}

TEST_CASE("Rules 1 have no Mallet, and no lesson") {
  const Catalog& old = catalog_for(1);
  const Game game{start_run({.lesson = true}, old), {}};
  const Knock knock{game.run.battle.creatures[0].tile, Back};
  CHECK(check(game, command_for(knock), old) == Refusal::NoSuchThing);
  CHECK(check_knock(game.run, knock, old) == Refusal::NoMallet);
  CHECK(legal_knocks(game.run, old).empty());
  CHECK(hash_of(game.run, old) == hash_of(start_run({}, old), old));
}

TEST_CASE("A knock that cannot be made says why") {
  Arena arena;
  arena.spawn("skeleton", {0, 7});
  arena.spawn("ogre", {1, 3});
  arena.spawn("sapper", {2, 6});
  arena.spawn("mudmaw", {1, 5});
  arena.spawn("keg", {2, 2});
  arena.creature(arena.spawn("skeleton", {0, 1})).braced = true;
  CHECK(refusal_of(arena, {1, 1}, Back) == Refusal::NobodyThere);
  CHECK(refusal_of(arena, {0, 7}, Back) == Refusal::OffTheField);
  CHECK(refusal_of(arena, {0, 7}, Up) == Refusal::OffTheField);
  CHECK(refusal_of(arena, {1, 3}, Up) == Refusal::TooHeavy);
  CHECK(refusal_of(arena, {2, 6}, Up) == Refusal::OutOfReach);
  CHECK(refusal_of(arena, {1, 5}, Up) == Refusal::BossStandsFirm);
  CHECK(refusal_of(arena, {0, 1}, Back) == Refusal::Braced);
  CHECK(check(arena.game, {CommandKind::Knock, kKnocks}, arena.catalog) == Refusal::NoSuchThing);
  CHECK(legal_knocks(arena.game.run, arena.catalog).size() == 3);

  SECTION("one a round") {
    arena.battle().knocks = 2;
    arena.knock({0, 7}, Down);
    CHECK(refusal_of(arena, {2, 2}, Up) == Refusal::AlreadyKnocked);
  }
  SECTION("without a charge") {
    arena.knock({0, 7}, Down);
    arena.attack(0);
    CHECK(refusal_of(arena, {2, 2}, Up) == Refusal::NoKnockLeft);
  }
  SECTION("once enraged, which a keg never is") {
    arena.battle().enrage_tick = arena.battle().tick = arena.battle().settled_tick = 1;
    CHECK(refusal_of(arena, {0, 7}, Down) == Refusal::Enraged);
    CHECK(refusal_of(arena, {2, 2}, Up) == Refusal::None);
  }
}

TEST_CASE("Into a free tile it moves and is dazed for a round, which does not stop it") {
  Arena arena;
  const int skeleton = arena.spawn("skeleton", {1, 4});
  arena.knock({1, 4}, Up);
  CHECK(arena.creature(skeleton).tile == Tile{0, 4});
  CHECK(arena.has(skeleton, Status::Dazed));
  CHECK(arena.battle().tick == 0);
  CHECK(arena.game.run.moves == 0);
  arena.attack(2);
  CHECK(arena.creature(skeleton).tile == Tile{0, 3});
  CHECK_FALSE(arena.has(skeleton, Status::Dazed));
}

TEST_CASE("The stunned and the rooted can be knocked") {
  for (const Status status : {Status::Stunned, Status::Rooted}) {
    Arena arena;
    const int skeleton = arena.spawn("skeleton", {1, 4});
    Fight rules = arena.fight();
    afflict(rules, arena.creature(skeleton), status, rounds(2));
    arena.knock({1, 4}, Back);
    CHECK(arena.creature(skeleton).tile == Tile{1, 5});
  }
}

TEST_CASE("Off the wall it loses its swing and braces; along the wall it keeps it") {
  Arena arena;
  const int skeleton = arena.spawn("skeleton", {1, 0});
  arena.take_aim().wait_rounds();
  const bool back = GENERATE(true, false);
  arena.knock({1, 0}, back ? Back : Up);
  CHECK(arena.creature(skeleton).braced == back);
  arena.attack(2);
  CHECK(arena.damage_taken() == (back ? 0 : 2));
}

TEST_CASE("Into a taken tile neither moves, and both take half of the hero's damage") {
  Arena arena;
  const int one = arena.spawn("skeleton", {0, 4});
  const int other = arena.spawn("skeleton", {1, 4});
  arena.knock({0, 4}, Down);
  CHECK(arena.creature(one).tile == Tile{0, 4});
  CHECK(arena.creature(other).tile == Tile{1, 4});
  CHECK(arena.damage_to(one) == 3);
  CHECK(arena.damage_to(other) == 3);
  CHECK(arena.count(EventKind::Collided, one) == 1);
  CHECK(arena.count(EventKind::Afflicted) == 0);
}

TEST_CASE("A shield takes a shot from any lane for double, as its mark says") {
  LineOfFire field(100);
  Arena& arena = field.arena;
  CHECK(arena.marks()[0].shield == 0);
  arena.knock({1, 4}, Up);
  const Mark mark = arena.marks()[0];
  CHECK(mark.shield == field.stray);
  CHECK(mark.shield_damage == 2 * field.arrow);
  CHECK(mark.damage == field.arrow);
  arena.attack(0);
  CHECK(arena.damage_to(field.stray) == 2 * field.arrow);
  CHECK(arena.count(EventKind::Shielded, field.archer) == 1);
  CHECK(arena.damage_taken() == 0);
}

TEST_CASE("A shield that falls lets the next shot by, and its death pays the hero") {
  LineOfFire field(1);
  Arena& arena = field.arena;
  arena.spawn("archer", {1, 7});
  arena.take_aim().knock({1, 4}, Up);
  const Marks marks = arena.marks();
  REQUIRE(marks.size() == 2);
  CHECK(marks[0].shield == field.stray);
  CHECK(marks[1].shield == 0);
  arena.attack(0);
  CHECK(arena.damage_taken() == field.arrow);
  CHECK(arena.game.run.kills == 1);
}

TEST_CASE("A move that kills the shield, or drags it away, lets the marked shot through") {
  SECTION("killed") {
    LineOfFire field(1);
    field.arena.knock({1, 4}, Up);
    field.arena.skill(0);
    CHECK(field.arena.damage_taken() == field.arrow);
  }
  SECTION("dragged") {
    LineOfFire field(100, {.hero_class = "mage"});
    field.arena.creature(field.archer).health = 100;
    field.arena.give("vortex").knock({1, 4}, Up);
    field.arena.ability(1);
    CHECK(field.arena.count(EventKind::Shielded) == 0);
    CHECK(field.arena.count(EventKind::Attacked, field.archer) == 1);
  }
  SECTION("but pushed down its lane, it is still in the way") {
    Arena arena({.hero_class = "warrior"});
    const int shield = arena.spawn("skeleton", {0, 2}, 100);
    arena.spawn("archer", {2, 7});
    arena.take_aim().knock({0, 2}, Back);
    arena.attack(0);
    CHECK(arena.count(EventKind::Pushed, shield) == 2);
    CHECK(arena.damage_taken() == 0);
  }
}

TEST_CASE("A shield takes no shot from its own column, nor one that marks another lane") {
  Arena arena;
  arena.spawn("skeleton", {0, 2});
  arena.spawn("skeleton", {1, 5});
  arena.spawn("archer", {2, 5});
  arena.take_aim().knock({1, 5}, GENERATE(Up, Back));
  arena.wait_rounds();
  CHECK(arena.count(EventKind::Shielded) == 0);
  CHECK(arena.damage_taken() == 0);
  CHECK(arena.count(EventKind::Attacked) == 1);
}

TEST_CASE("In Live a knock lands at once, one a round, and a moved mark gives a round's notice") {
  Arena arena({.tempo = Tempo::Live});
  arena.spawn("drummer", {0, 7});
  arena.take_aim().attack(2);
  arena.play({CommandKind::Wait, 80});
  arena.battle().knocks = 2;
  arena.knock({0, 7}, Down);
  CHECK(arena.marks()[0].lanes == only_lane(1));
  CHECK(arena.marks()[0].ticks == kRoundTicks);
  CHECK(refusal_of(arena, {1, 7}, Up) == Refusal::AlreadyKnocked);
  arena.play({CommandKind::Wait, 10});
  CHECK(refusal_of(arena, {1, 7}, Up) == Refusal::None);
}

TEST_CASE("One Rewind takes back a knock and its move, or a knock alone") {
  LineOfFire field(100);
  Arena& arena = field.arena;
  arena.free_meters().attack(1);
  Run expected = arena.game.run;
  --expected.battle.rewinds;
  arena.knock({1, 3}, Up);
  if (GENERATE(true, false)) arena.attack(0);
  arena.play({CommandKind::Rewind});
  CHECK(hash_of(arena.game.run, arena.catalog) == hash_of(expected, arena.catalog));
}

TEST_CASE("A knock can clear the wave, and its preview stops short of what follows") {
  Arena arena;
  arena.spawn("skeleton", {0, 4}, 1);
  arena.spawn("skeleton", {1, 4}, 1);
  const Knock knock{{0, 4}, Down};
  CHECK_FALSE(clears_the_wave(preview_knock(arena.game.run, knock, arena.catalog), arena.catalog));

  const Preview preview = preview_knock(arena.let_wave_end().game.run, knock, arena.catalog);
  CHECK(clears_the_wave(preview, arena.catalog));
  CHECK(std::ranges::count(preview.events, EventKind::WaveCleared, &Event::kind) == 0);
  arena.play(command_for(knock));
  CHECK(arena.game.run.phase == Phase::Choice);
  CHECK(check(arena.game, {CommandKind::Rewind}, arena.catalog) == Refusal::NotNow);
}

TEST_CASE("A knock's preview is the same whatever is still hidden") {
  const Catalog& catalog = standard_catalog();
  const Run run = start_run({.seed = 3}, catalog);
  Run other = run;
  other.setup.seed = 4;
  REQUIRE_FALSE(other.battle.schedule.empty());
  other.battle.schedule[0] = {{catalog.enemies.find("ogre")}, 3};
  REQUIRE_FALSE(legal_knocks(run, catalog).empty());
  for (const Knock knock : legal_knocks(run, catalog)) {
    const Preview one = preview_knock(run, knock, catalog);
    const Preview two = preview_knock(other, knock, catalog);
    CHECK(one.events == two.events);
    CHECK(hash_fields(one.after, catalog) == hash_fields(two.after, catalog));
  }
}

bool is_hurt_after(const Session& session, int lane) {
  Game game = session.game();
  Events events;
  REQUIRE(apply(game, {CommandKind::Attack, lane}, session.catalog(), {&events}) == Refusal::None);
  apply(game, {CommandKind::Wait, kRoundTicks}, session.catalog(), {&events});
  return std::ranges::count(events, EventKind::HeroHurt, &Event::kind) > 0;
}

void check_lesson(const Setup& setup, const Catalog& catalog) {
  Session session(setup, catalog);
  const Marks marks = find_marks(session.run(), catalog);
  CHECK(std::ranges::count_if(marks, [](const Mark& mark) {
          return mark.lanes == kAllLanes && mark.moves_away() == 1;
        }) == 3);
  CHECK(is_hurt_after(session, 0));

  const std::optional<Knock> knock = lesson_knock(session.run(), catalog);
  REQUIRE(knock);
  REQUIRE(session.submit(command_for(knock.value_or(Knock{}))) == Refusal::None);
  CHECK(session.run().kills == 3);
  CHECK(find_marks(session.run(), catalog).empty());
  CHECK_FALSE(lesson_knock(session.run(), catalog));
  for (int lane = 0; lane < kLanes; ++lane) CHECK_FALSE(is_hurt_after(session, lane));
}

TEST_CASE("The lesson's knock saves every class, on every difficulty, in both tempos") {
  const Catalog& catalog = standard_catalog();
  for (int place = 0; place < catalog.classes.size(); ++place) {
    for (const Difficulty difficulty : all_values<Difficulty>()) {
      for (const Tempo tempo : all_values<Tempo>()) {
        CAPTURE(place, key_of(difficulty), key_of(tempo));
        check_lesson({.seed = static_cast<std::uint64_t>(place),
                      .difficulty = difficulty,
                      .tempo = tempo,
                      .hero_class = ClassId{place},
                      .lesson = true},
                     catalog);
      }
    }
  }
}

TEST_CASE("The lesson is over with the first move, and never comes unasked") {
  const Catalog& catalog = standard_catalog();
  CHECK_FALSE(lesson_knock(start_run({}, catalog), catalog));
  Session session({.lesson = true}, catalog);
  session.submit({CommandKind::Attack, 0});
  CHECK_FALSE(lesson_knock(session.run(), catalog));
}

}  // namespace
}  // namespace molehold
