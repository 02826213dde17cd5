#include <catch2/catch_test_macros.hpp>

#include "core/siege/route.hpp"
#include "headless/continued_run.hpp"
#include "text/format.hpp"

namespace molehold::test {
namespace {

TEST_CASE("story: the pages turn both ways, and the last leads to the heroes") {
  Visit visit;
  visit.press_all({"start", "normal"});
  visit.key(Hotkey::Left);
  CHECK(visit.shows("All autumn"));
  visit.key(Hotkey::Right);
  CHECK(visit.shows("Mole Queen"));
  CHECK(visit.platform().announcements.back().starts_with("Now the Mole Queen"));
  visit.key(Hotkey::Left);
  CHECK(visit.shows("All autumn"));

  visit.press_all({"next", "next"});
  CHECK(visit.control("next")->label == "To the wall");
  visit.press("next");
  CHECK(visit.screen() == "hero");
}

TEST_CASE("story: a tap on the picture turns the page, and one on the caption does not") {
  Visit visit({.window = kPhone, .touch = true});
  visit.press_all({"start", "normal"});
  visit.press_at(visit.centre_of("next") - Vec{0, 70});
  CHECK(visit.shows("All autumn"));
  visit.press_at(kPhone * 0.5F);
  CHECK(visit.shows("Mole Queen"));
}

TEST_CASE("story: Enter goes from the title to the siege, however fast it is pressed") {
  Visit visit;
  visit.key(Hotkey::Confirm);
  for (const std::string_view screen : {"difficulty", "story", "story", "story", "hero"}) {
    CHECK(visit.screen() == screen);
    visit.echo();
  }
  CHECK(visit.screen() == "siege");
}

TEST_CASE("story: it names the last bosses and each act's regions, unless the rules have none") {
  Visit visit;
  visit.press_all({"start", "normal", "next"});
  CHECK(visit.shows("Anvil Titan"));
  CHECK(visit.shows("Worm Prince"));
  visit.press("next");
  CHECK(visit.shows("Act 3"));
  for (const Region* region : standard_catalog().regions) CHECK(visit.shows(region->trait.name));

  Visit old({.address = {.rules = "1"}});
  old.press_all({"start", "normal", "next", "next"});
  CHECK(old.shows("Ten waves"));
  CHECK_FALSE(old.shows("Act 3"));
}

TEST_CASE("story: it ends with the fall of the run's own last boss") {
  const Session session = run_one_move_from_victory();
  const Enemy& boss = session.catalog()[boss_of(session.run(), kLastWave, session.catalog())];
  ContinuedRun game(session);
  play_to_the_end(game.visit, BotKind::Greedy);
  CHECK(game.visit.shows(concat("The ", boss.name, " falls.")));
}

}  // namespace
}  // namespace molehold::test
