// The tray of relics, long previews and chains on the Siege screen, and the credits in the report.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "headless/continued_run.hpp"
#include "support/chain_scene.hpp"
#include "text/records.hpp"

namespace molehold::test {
namespace {

// With a full tray.
Session before_a_long_chain() {
  static const Session played = played_until(Phase::Siege, 2);
  Arena arena;
  arena.game = played.game();
  arena.battle().creatures.clear();
  arena.hero().relics.clear();
  arena.game.run.moves = 0;
  arena.free_meters();
  set_chain_scene(arena);
  arena.game.run.setup.heirloom = arena.give("dancing-shoes").hero().heirloom.id;
  for (const char* key : {"bog-boots", "wishbone", "toll-gate", "gilded-mail", "snail-shell",
                          "ember-jar", "iron-band"}) {
    arena.give(key);
  }
  return {arena.game, {}, arena.catalog};
}

TEST_CASE("effects: every relic in the tray can be read, at each size") {
  const Vec window = GENERATE(Vec{360, 640}, Vec{640, 360}, Vec{768, 1024}, kDesktop);
  ContinuedRun siege(before_a_long_chain(), {.window = window, .touch = window.x < 700});
  Visit& visit = siege.visit;
  CHECK(visit.game().ui().proof()->cut_texts().empty());
  const Rect tray = visit.control("relics")->box;
  CHECK(lesser(tray.w, tray.h) >= 44);
  visit.press("relics");
  const Catalog& catalog = standard_catalog();
  for (const Held<Relic>& held : visit.run().hero.relics) {
    CHECK(visit.shows(text_of(catalog[held.id])));
  }
  CHECK(visit.shows("Dancing Shoes"));
  visit.key(Hotkey::Back);
  CHECK(visit.control("lane-0") != nullptr);
  CHECK(visit.run().moves == 0);
}

TEST_CASE("effects: the keys reach the tray") {
  ContinuedRun siege(before_a_long_chain());
  Visit& visit = siege.visit;
  for (int step = 0; step < 2; ++step) visit.key(Hotkey::Up);
  visit.key(Hotkey::Left);
  visit.key(Hotkey::Confirm);
  CHECK(visit.control("effects-tab-0") != nullptr);
}

TEST_CASE("effects: a long preview shows its outcome, and its working is one press away") {
  const bool touch = GENERATE(false, true);
  ContinuedRun siege(before_a_long_chain(),
                     {.window = touch ? Vec{640, 360} : kDesktop, .touch = touch});
  Visit& visit = siege.visit;
  touch ? visit.press("lane-0") : visit.hover("lane-0");
  CHECK(visit.game().ui().proof()->cut_texts().empty());
  CHECK(visit.shows(" hits deal "));
  CHECK_FALSE(visit.shows("takes a collision"));
  visit.press("working");
  CHECK(visit.control("effects-tab-1")->selected);
  CHECK(visit.shows("Sets off Pendulum"));
  CHECK(visit.run().moves == 0);
}

TEST_CASE("effects: a press skips a chain, and still does its own work") {
  ContinuedRun siege(before_a_long_chain(), {.window = {360, 640}, .touch = true});
  Visit& visit = siege.visit;
  visit.press_all({"lane-0", "lane-0"});
  visit.wait(0.3F);
  REQUIRE(visit.state("animating") == "true");
  SECTION("a first tap previews") {
    visit.press("lane-2");
    CHECK(visit.state("previewed_lane") == "2");
  }
  SECTION("the Mallet is raised") {
    visit.press("mallet");
    CHECK(visit.state("mallet") == "creature");
  }
  SECTION("the tray opens") {
    visit.press("relics");
    CHECK(visit.control("effects-tab-0") != nullptr);
  }
  CHECK(visit.state("animating") == "false");
  CHECK(visit.run().moves == 1);
}

TEST_CASE("effects: the log folds a long chain, and unfolds it") {
  ContinuedRun siege(before_a_long_chain());
  Visit& visit = siege.visit;
  visit.press_all({"lane-0", "log"});
  CHECK(visit.shows(" hits deal "));
  CHECK_FALSE(visit.shows(" hits Skeleton for "));
  visit.press("unfold");
  CHECK(visit.shows(" hits Skeleton for "));
}

TEST_CASE("effects: a tip about moves waits while the Mallet is in hand") {
  ContinuedRun siege(before_a_long_chain());
  Visit& visit = siege.visit;
  visit.wait(0.2F);
  REQUIRE(visit.state("tip") == "Click a lane to attack it.");
  visit.press("mallet");
  visit.wait(0.2F);
  CHECK(visit.state("tip").empty());
  visit.press("mallet");
  visit.wait(0.2F);
  CHECK(visit.state("tip") == "Click a lane to attack it.");
}

TEST_CASE("effects: the report credits every relic of a won run") {
  ContinuedRun won(played_until(Phase::Siege, kLastWave));
  Visit& visit = won.visit;
  play_to_the_end(visit, BotKind::Greedy);
  visit.press("report");
  CHECK(visit.shows("Damage added by relics"));
  REQUIRE(!visit.run().hero.relics.empty());
  for (const Held<Relic>& held : visit.run().hero.relics) {
    CHECK(visit.shows(name_of(standard_catalog()[held.id]) + ": "));
  }
}

}  // namespace
}  // namespace molehold::test
