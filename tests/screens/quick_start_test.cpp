#include <catch2/catch_test_macros.hpp>

#include "headless/visit.hpp"

namespace molehold::test {
namespace {

bool is_dim(Visit& visit, std::string_view part) {
  return visit.state("dimmed").find(part) != std::string::npos;
}

TEST_CASE("quick start is one click from the first move, on the terms that Enter comes to") {
  Visit quick;
  quick.press("quick-start");
  REQUIRE(quick.screen() == "siege");
  CHECK(quick.control("lane-0")->enabled);

  Visit slow;
  for (int i = 0; i < 9 && slow.screen() != "siege"; ++i) slow.key(Hotkey::Confirm);
  CHECK(slow.state("hash") == quick.state("hash"));
}

TEST_CASE("quick start keeps the last hero, and asks before it loses a run") {
  Visit visit;
  visit.press_all({"start", "normal", "skip", "class-mage", "begin", "lane-0", "pause", "menu"});
  visit.press_all({"quick-start", "cancel"});
  CHECK(visit.run().moves == 1);
  visit.press_all({"quick-start", "confirm"});
  CHECK(visit.run().moves == 0);
  CHECK(visit.state("hero.class") == "mage");
}

TEST_CASE("quick start by the address takes its seed, and asks before it loses a run") {
  FlakyStorage storage;
  Visit first({.address = {.seed = "12", .plays_at_once = true}, .storage = &storage});
  REQUIRE(first.screen() == "siege");
  CHECK(first.state("seed") == "12");
  first.press("lane-0");

  Visit second({.address = {.plays_at_once = true, .entropy = 3}, .storage = &storage});
  CHECK(second.state("dialog") == "question");
  second.press_all({"cancel", "continue"});
  CHECK(second.state("hash") == first.state("hash"));
}

TEST_CASE("quick start's first run lights the HUD piece by piece, and dim controls work") {
  Visit visit;
  visit.press("quick-start");
  visit.wait(3);
  for (const auto* part : {"log", "wave", "purse", "stats", "aids"}) CHECK(is_dim(visit, part));
  visit.press("log");
  CHECK(visit.state("dialog") == "log");
  visit.press_all({"close", "lane-0"});
  visit.wait(4);
  CHECK_FALSE(is_dim(visit, "log"));
  CHECK(is_dim(visit, "wave"));
}

TEST_CASE("quick start dims nothing in a seeded run") {
  Visit visit({.address = {.seed = "12", .plays_at_once = true}});
  CHECK(visit.state("dimmed") == "[]");
}

}  // namespace
}  // namespace molehold::test
