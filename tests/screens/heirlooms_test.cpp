#include <catch2/catch_test_macros.hpp>

#include "content/catalog.hpp"
#include "headless/continued_run.hpp"
#include "support/samples.hpp"
#include "text/records.hpp"

namespace molehold::test {
namespace {

void go_to_heirlooms(Visit& visit) { visit.press_all({"start", "normal", "skip"}); }

TEST_CASE("heirlooms: each can be picked on a desktop and on a phone, and says its price") {
  for (const bool phone : {false, true}) {
    Visit visit({.window = phone ? Vec{360, 640} : kDesktop, .touch = phone});
    go_to_heirlooms(visit);
    CHECK(visit.control("heirloom-none")->selected);
    for (const Heirloom* heirloom : standard_catalog().heirlooms) {
      if (phone) visit.press("heirlooms");
      visit.press("heirloom-" + std::string(heirloom->key));
      CHECK(visit.state("heirloom") == heirloom->key);
      CHECK(visit.shows("Price: "));
    }
    visit.press_all({"heirloom-none", "begin"});
    CHECK(visit.state("hero.heirloom").empty());
  }
}

TEST_CASE("heirlooms: a surprise is shown, Restart keeps it, and Enter alone starts a plain run") {
  Visit visit;
  go_to_heirlooms(visit);
  visit.press("heirloom-surprise");
  const std::string drawn = visit.state("heirloom");
  const Heirloom& heirloom = standard_catalog()[standard_catalog().heirlooms.find(drawn)];
  CHECK(visit.shows(heirloom.name));
  visit.key(Hotkey::Confirm);
  CHECK(visit.state("hero.heirloom") == drawn);
  visit.press("pause");
  CHECK(visit.shows(heirloom.name));
  visit.press_all({"restart", "confirm"});
  CHECK(visit.state("hero.heirloom") == drawn);

  visit.press_all({"pause", "menu"});
  go_to_heirlooms(visit);
  visit.key(Hotkey::Confirm);
  visit.press("confirm");
  CHECK(visit.state("hero.heirloom").empty());
}

TEST_CASE("heirlooms: the address names one, unless it is unknown or the rules are older") {
  Visit named({.address = {.heirloom = "stone-clogs"}});
  begin_run(named);
  CHECK(named.state("hero.heirloom") == "stone-clogs");

  for (const Launch& address :
       {Launch{.heirloom = "glass-clogs"}, Launch{.rules = "1", .heirloom = "stone-clogs"}}) {
    Visit visit({.address = address});
    CHECK(was_told(visit, "an heirloom that these rules lack"));
    go_to_heirlooms(visit);
    CHECK((visit.control("heirloom-surprise") == nullptr) == (address.rules == "1"));
    visit.press("begin");
    CHECK(visit.state("hero.heirloom").empty());
  }
}

TEST_CASE("heirlooms: the daily run shows its own, and has it") {
  Visit visit({.address = {.heirloom = "stone-clogs"}, .unix_seconds = 12 * 12 * kSecondsPerDay});
  const Heirloom& first = standard_catalog()[HeirloomId{0}];
  visit.press("daily");
  CHECK(visit.shows(first.name));
  visit.press("daily-siege");
  CHECK(visit.state("hero.heirloom") == first.key);
}

TEST_CASE("heirlooms: Try again keeps one, and the score and the replay name it") {
  Visit visit({.address = {.seed = "3", .heirloom = "stone-clogs"}});
  begin_run(visit, "hard");
  play_to_the_end(visit, BotKind::Stayer);
  visit.press("scores");
  CHECK(visit.control("score-0")->label.find("Stone Clogs") != std::string::npos);
  visit.press("score-0");
  CHECK(visit.shows("Huntress · Stone Clogs · Hard"));
  visit.press_all({"back", "back", "try-again"});
  CHECK(visit.state("hero.heirloom") == "stone-clogs");
}

TEST_CASE("heirlooms: a win is stamped, and one press starts what is suggested next") {
  ContinuedRun game(run_one_move_from_victory());
  Visit& visit = game.visit;
  play_to_the_end(visit, BotKind::Greedy);
  const Setup won = visit.run().setup;
  const std::string offered = visit.control("try-next")->label;
  CHECK(offered.find("Next: ") != std::string::npos);
  visit.press("try-next");
  REQUIRE(visit.screen() == "siege");
  const Catalog& catalog = standard_catalog();
  const Setup& next = visit.run().setup;
  CHECK(offered.starts_with(name_of(catalog[next.hero_class])));
  const Progress progress = Visit({.storage = &game.storage}).model().profile.progress;
  CHECK(best_win(progress, {won.hero_class, {}}, catalog) == won.difficulty);
  CHECK(best_win(progress, {next.hero_class, next.heirloom}, catalog) < next.difficulty);
}

TEST_CASE("wins: a win of release 1 fills the plain row, and a cell starts its pairing") {
  FlakyStorage storage;
  storage.entries["scores"] = sample(1, "scores.json");
  Visit visit({.storage = &storage});
  visit.press_all({"codex", "wins"});
  CHECK(visit.shows("Wins: 1 of 78"));
  CHECK(visit.control("pair-huntress-none")->label == "Huntress with no heirloom. Won on Easy.");
  visit.press_all({"back", "back"});
  go_to_heirlooms(visit);
  visit.press_all({"wins", "level-2", "pair-rogue-matadors-cape"});
  CHECK(visit.state("hero.class") == "rogue");
  CHECK(visit.state("hero.heirloom") == "matadors-cape");
  CHECK(visit.state("difficulty") == "hard");
  CHECK(was_told(visit, "Matador's Cape. Your"));
}

TEST_CASE("a notice keeps clear of the pause menu's title on a phone") {
  Visit visit({.window = {360, 640}, .touch = true});
  begin_run(visit);
  visit.press("pause");
  visit.game().deliver(
      {Delivery::Kind::Notice, "★ Badges: Nipped in the Bud and Keep Off the Grass"});
  visit.wait(1);
  const Rect resume = visit.control("resume")->box;
  const Rect notice = visit.game().ui().layout().areas.back().box;
  const Rect title{resume.x, resume.y - 78, resume.w, 30};
  CHECK(notice.h > 50);
  CHECK(notice.overlap(title).h <= 0);
}

}  // namespace
}  // namespace molehold::test
