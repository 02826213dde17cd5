#include <catch2/catch_test_macros.hpp>

#include "headless/visit.hpp"
#include "puzzles/position_file.hpp"
#include "support/samples.hpp"

namespace molehold::test {
namespace {

constexpr std::string_view kEditedFile = R"({"molehold": "position", "format": 2, "rules": 2,
  "goal": "unhurt", "hero": {"class": "warrior"}, "creatures": [
    {"kind": "archer", "lane": 0, "column": 6, "health": 999, "damage": 4, "aim": [0]}]})";

// A visit to the editor, whose widgets are not the kit's controls.
struct EditorVisit : Visit {
  EditorVisit() {
    game().deliver({Delivery::Kind::File, std::string(kEditedFile)});
    wait(0.1F);
  }

  // By its id, or an option by its words.
  std::optional<Vec> widget(std::string_view name) {
    const Read<Json> all = read_json(game().state());
    for (const Json& each : all->find("editor")->find("widgets")->items) {
      if (each.find("id")->text != name && each.find("label")->text != name) continue;
      const auto number = [&](const char* field) { return to_float(each.find(field)->number); };
      return Vec{number("x") + 12, number("y") + number("height") / 2};
    }
    return std::nullopt;
  }

  void click(std::string_view name) {
    INFO(name);
    wait(0.1F);
    const std::optional<Vec> at = widget(name);
    REQUIRE(at);
    press_at(at.value_or(Vec{}));
    wait(0.1F);
  }

  void strike_keys(std::initializer_list<KeyCode> keys) {
    for (const KeyCode code : keys) send({.kind = InputEvent::Kind::Key, .code = code});
    wait(0.1F);
  }

  Position position() { return *open_position(state("editor.link")); }
};

TEST_CASE("the editor counts solutions as a mark is added") {
  EditorVisit visit;
  REQUIRE(visit.screen() == "editor");
  CHECK(visit.shows("It has 2 solutions."));
  visit.click("aim-1");
  CHECK(visit.shows("It has exactly one solution."));
  visit.click("aim-2");
  CHECK(visit.shows("It has no solution."));
}

TEST_CASE("the editor places, moves and removes a creature") {
  EditorVisit visit;
  visit.press("tile-2-3");
  visit.click("creature");
  visit.click("Barricade");
  REQUIRE(visit.position().creatures.size() == 2);
  CHECK(visit.position().creatures[1].tile == Tile{2, 3});

  const Vec to = visit.centre_of("tile-1-1");
  visit.hold_at(visit.centre_of("tile-2-3"));
  visit.move_to(to);
  visit.release_at(to);
  CHECK(visit.position().creatures[1].tile == Tile{1, 1});

  visit.press("tile-0-6");
  visit.click("creature");
  visit.click("creature-0");
  CHECK(visit.shows("It cannot be played yet: it has no enemy."));
  CHECK_FALSE(visit.control("copy-link")->enabled);
}

TEST_CASE("a number is typed into the editor, and Escape then leaves only the field") {
  constexpr KeyCode kBackspace = 42;
  constexpr KeyCode kFour = 33;
  constexpr KeyCode kZero = 39;
  constexpr KeyCode kEnter = 40;
  constexpr KeyCode kEscape = 41;
  EditorVisit visit;
  visit.click("health");
  visit.strike_keys({kBackspace, kBackspace, kBackspace, kFour, kZero, kEnter});
  CHECK(visit.position().creatures[0].health == 40);

  visit.strike_keys({kEscape});
  CHECK(visit.state("dialog").empty());
  visit.key(Hotkey::Back);
  CHECK(visit.state("dialog") == "question");
  visit.press("confirm");
  CHECK(visit.screen() == "title");
}

TEST_CASE("the editor sets the hero, the build and the goal, and its link plays") {
  EditorVisit visit;
  visit.click("target");
  visit.click("page-1");
  visit.click("class");
  visit.click("Rogue");
  visit.click("page-2");
  visit.click("relic-0");
  visit.click("relic-0-1");
  visit.press("hero-2");
  visit.press("copy-link");
  REQUIRE(visit.platform().shared_links.size() == 1);

  const Position position = *open_position(visit.platform().shared_links[0]);
  CHECK(position.goal == Goal::Kill);
  CHECK(catalog_of(position).key(position.hero.hero_class.id) == "rogue");
  CHECK(position.hero.relics.size() == 1);
  CHECK(position.hero.lane == 2);

  visit.press("play");
  CHECK(visit.state("puzzle.goal") == "kill");
  CHECK(visit.state("hero.class") == "rogue");
  visit.press_all({"back", "back"});
  CHECK(visit.screen() == "title");
}

TEST_CASE("the editor starts from a round of a replay, under its rules") {
  Visit visit;
  visit.game().deliver({Delivery::Kind::File, sample(1, "link-siege.txt")});
  visit.press_all({"details", "editor"});
  REQUIRE(visit.screen() == "editor");
  const Read<Position> position = open_position(visit.state("editor.link"));
  REQUIRE(position);
  CHECK(position->rules == 1);
  CHECK_FALSE(position->creatures.empty());
  visit.press("back");
  CHECK(visit.screen() == "replay");
}

}  // namespace
}  // namespace molehold::test
