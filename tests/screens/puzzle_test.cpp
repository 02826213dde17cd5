#include <catch2/catch_test_macros.hpp>
#include <set>

#include "app/puzzles/daily_puzzle.hpp"
#include "app/puzzles/lesson_words.hpp"
#include "app/puzzles/puzzle_sets.hpp"
#include "headless/playing.hpp"
#include "puzzles/position_file.hpp"
#include "puzzles/solver.hpp"
#include "text/format.hpp"
#include "text/records.hpp"

namespace molehold::test {
namespace {

VisitOptions at_puzzle(std::string name, FlakyStorage* storage = nullptr, int days_later = 0) {
  VisitOptions options{.address = {.puzzle = std::move(name)}, .storage = storage};
  options.unix_seconds += std::int64_t{days_later} * kSecondsPerDay;
  return options;
}

void ask_for_hint(Visit& visit) {
  visit.press("hint");
  visit.wait(0.5F);
}

void follow_link(Visit& visit, std::string link) {
  visit.game().deliver({Delivery::Kind::Link, std::move(link)});
}

TEST_CASE("puzzle lessons have words and one solution each, and Next leads through them all") {
  REQUIRE(lesson_puzzles().size() == 12);
  Visit visit;
  visit.press_all({"puzzles", "puzzle-0"});
  for (const Puzzle& lesson : lesson_puzzles()) {
    INFO(lesson.key);
    const Solutions found = solve(lesson.position);
    CHECK(found.complete);
    CHECK(found.count == 1);
    REQUIRE(visit.state("puzzle.key") == lesson.key);
    REQUIRE(lesson_words(lesson.key) != nullptr);
    press_solution(visit);
    CHECK(visit.model().profile.progress.has_solved(lesson.key));
    visit.press("next");
  }
}

TEST_CASE("puzzle: a wrong answer plays out, and a retry is at once") {
  Visit visit(at_puzzle("step-aside"));
  visit.press("lane-1");
  CHECK(visit.state("animating") == "true");
  CHECK_FALSE(visit.shows("You took damage."));
  visit.wait(4);
  CHECK(visit.shows("You took damage."));
  CHECK(visit.state("hero.health") != "20");
  CHECK(visit.model().profile.progress.puzzles.empty());

  visit.key(Hotkey::Confirm);
  CHECK(visit.state("hero.health") == "20");
  visit.press("lane-0");
  visit.key(Hotkey::Rewind);
  CHECK(visit.state("animating") == "false");
  CHECK(visit.state("puzzle.result") == "open");
}

TEST_CASE("a mined puzzle opens by saying what its one relic or potion does") {
  int told = 0;
  for (const Puzzle& puzzle : mined_puzzles()) {
    const Hero& hero = puzzle.position.hero;
    if (hero.relics.empty() == hero.potions.empty() || ++told > 6) continue;
    const Catalog& catalog = catalog_of(puzzle.position);
    Visit visit(at_puzzle(puzzle.key));
    visit.wait(1);
    CHECK(visit.shows(hero.relics.empty() ? text_of(catalog[hero.potions[0]])
                                          : text_of(catalog[hero.relics[0].id])));
  }
  CHECK(told > 6);
}

TEST_CASE("puzzle hints say where to look, and only then what to do") {
  Visit visit(at_puzzle("knock"));
  visit.press_all({"mallet", "target-2", "knock-back"});
  ask_for_hint(visit);
  CHECK(visit.state("mallet") == "away");
  CHECK(visit.state("tip") == "This one needs a knock: Skeleton, lane 1, at the wall.");
  ask_for_hint(visit);
  CHECK(visit.state("tip") == "Knock Skeleton back. Rapier in lane 3.");
  visit.press_all({"mallet", "target-1", "knock-back"});
  visit.wait(2);
  CHECK(visit.state("tip") == "Rapier in lane 3.");
}

TEST_CASE("puzzle: on a phone a region's long rule finds a place between scattered creatures") {
  Visit visit({.window = kPhone, .touch = true});
  const Read<Position> position = open_position(R"({
    "molehold": "position", "format": 2, "rules": 2, "goal": "clear", "region": "forge",
    "sites": [{"from": {"lane": 1, "column": 1}, "to": {"lane": 1, "column": 2}, "due_round": 2}],
    "hero": {"class": "cleric", "lane": 2},
    "creatures": [{"kind": "skeleton", "lane": 0, "column": 5},
                  {"kind": "skeleton", "lane": 0, "column": 2},
                  {"kind": "skeleton", "lane": 1, "column": 7},
                  {"kind": "skeleton", "lane": 2, "column": 5},
                  {"kind": "skeleton", "lane": 2, "column": 1}]})");
  REQUIRE(position);
  follow_link(visit, write_position_link(*position));
  visit.wait(1);
  REQUIRE(visit.state("tip").starts_with("Forge: "));
  const std::vector<ui::Area>& areas = visit.game().ui().layout().areas;
  const ui::Area& tip = areas.back();
  REQUIRE(tip.actions.on_tap);
  int creatures = 0;
  for (const ui::Area& tile : areas) {
    if (!tile.actions.on_hover) continue;
    ++creatures;
    const Rect hidden = tip.box.overlap(tile.box);
    CHECK(hidden.w * hidden.h < 0.2F * tile.box.w * tile.box.h);
  }
  CHECK(creatures == 5);
}

TEST_CASE("puzzle hints follow the solution, and start again where it was left") {
  Position position = find_puzzle("hourglass")->position;
  Visit visit;
  follow_link(visit, write_position_link(position));
  visit.press("lane-0");
  ask_for_hint(visit);
  ask_for_hint(visit);
  CHECK(visit.state("tip") == "Rapier in lane 2.");

  position.goal = Goal::Clear;
  position.creatures.pop_back();
  follow_link(visit, write_position_link(position));
  visit.press("lane-2");
  ask_for_hint(visit);
  CHECK(visit.state("puzzle.rounds_left") == "2");

  position.rounds = 1;
  follow_link(visit, write_position_link(position));
  ask_for_hint(visit);
  CHECK(visit.state("tip") == "This position has no solution.");
}

TEST_CASE("puzzle is played by a gamepad alone") {
  Visit visit(at_puzzle("take-aim"));
  visit.wait(0.1F);
  for (int i = 0; i < 3 && visit.state("focus") != "lane-0"; ++i) visit.pad(PadButton::Up);
  visit.pad(PadButton::A);
  CHECK(visit.state("puzzle.result") == "met");
  visit.pad(PadButton::A);
  CHECK(visit.state("puzzle.key") == "step-aside");
  visit.pad(PadButton::B);
  CHECK(visit.screen() == "puzzles");
  CHECK(visit.state("focus") == "puzzle-1");
}

TEST_CASE("puzzle links open over a run, and leave it as it was") {
  FlakyStorage storage;
  Visit visit({.storage = &storage});
  visit.press_all({"quick-start", "lane-0"});
  const std::string hash = visit.state("hash");
  const auto stored = storage.entries;

  follow_link(visit, write_position_link(find_puzzle("take-aim")->position));
  REQUIRE(visit.screen() == "puzzle");
  visit.press("lane-0");
  CHECK(visit.state("puzzle.result") == "met");
  visit.press("next");
  CHECK(visit.screen() == "siege");
  CHECK(visit.state("hash") == hash);
  CHECK(storage.entries == stored);
  CHECK(visit.platform().links_forgotten == 1);
}

TEST_CASE("puzzle links that are bad are refused with the cause") {
  Position position = find_puzzle("take-aim")->position;
  position.rounds = 9;
  Visit visit;
  follow_link(visit, write_position_link(position));
  CHECK(visit.state("puzzle.result") == "unreadable");
  CHECK(visit.shows("This puzzle cannot be opened: rounds"));
  follow_link(visit, write_position_link(position).substr(0, 40));
  CHECK(visit.shows("cut short"));
  visit.press("close");
  CHECK(visit.screen() == "title");

  Visit lost(at_puzzle("no-such-puzzle"));
  CHECK(lost.screen() == "puzzles");
  CHECK(lost.shows("a puzzle that this version lacks"));
}

TEST_CASE("puzzle of the day keeps a streak, which a missed day ends") {
  FlakyStorage storage;
  std::set<std::string> keys;
  for (const int day : {0, 1}) {
    Visit visit(at_puzzle("daily", &storage, day));
    keys.insert(visit.state("puzzle.key"));
    press_solution(visit);
  }
  CHECK(keys.size() == 2);
  for (const auto& [day, streak] : {std::pair{1, "2"}, {2, "2"}, {3, "0"}}) {
    Visit visit(at_puzzle("daily", &storage, day));
    visit.press("back");
    CHECK(visit.state("puzzles.streak") == streak);
    CHECK((visit.control("share") != nullptr) == (day == 1));
  }
}

TEST_CASE("puzzle of the day counts tries and hints across visits, and shares only those") {
  FlakyStorage storage;
  Visit first(at_puzzle("daily", &storage));
  first.press("hint");
  while (first.state("puzzle.hint") == "0") first.wait(0.1F);
  const Position& position = daily_puzzle(first.model().calendar.today()).position;
  const Attempt start(position);
  std::vector<Command> wrong = options_in(start.siege(), catalog_of(position));
  std::erase(wrong, solve(position, {.solutions = 1}).line.front());
  press_command(first, wrong.front(), start.siege());
  REQUIRE(first.state("puzzle.result") != "met");
  first.press("back");

  Visit visit(at_puzzle("daily", &storage));
  press_solution(visit);
  visit.press("share");
  const int grade = daily_puzzle(visit.model().calendar.today()).grade;
  CHECK(visit.platform().shared_words.at(0) ==
        concat("Molehold daily puzzle, 2027-01-15\n", grade_name(grade),
               "\n🟥💡🟩\nSolved in 2 tries. 1 hint.\nStreak: 1 day"));
}

TEST_CASE("puzzle of the day comes round to every puzzle before any comes twice") {
  std::set<std::string> keys;
  int day = 20'000;
  while (keys.insert(daily_puzzle(day).key).second) ++day;
  CHECK(keys.size() == mined_puzzles().size());
}

TEST_CASE("puzzle progress is exported, and merged on import") {
  Visit there(at_puzzle("daily"));
  const std::string daily = there.state("puzzle.key");
  press_solution(there);
  there.press_all({"back", "back", "scores", "data", "export"});

  Visit here(at_puzzle("push"));
  press_solution(here);
  here.game().deliver({Delivery::Kind::File, there.platform().given_files.at(0).second});
  CHECK(here.shows("1 puzzle solved"));
  here.press("confirm");
  const Progress& progress = here.model().profile.progress;
  CHECK(progress.has_solved("push"));
  CHECK(progress.has_solved(daily));
  CHECK(puzzle_streak(progress, here.model().calendar.today()) == 1);
}

TEST_CASE("puzzle days merge alike in either order, and wild ones are refused") {
  const Progress tried{.puzzle_days = {{5, false, 7, 0}, {6, false, 1, 2}}};
  const Progress solved{.puzzle_days = {{4, true, 0, 0}, {5, true, 2, 1}, {6, false, 3, 0}}};
  Progress one = tried;
  Progress other = solved;
  merge(one, solved);
  merge(other, tried);
  CHECK(one == other);
  CHECK(one.puzzle_day(5) == PuzzleDay{5, true, 2, 1});
  CHECK(one.puzzle_day(6) == PuzzleDay{6, false, 3, 2});
  CHECK_FALSE(read_progress(write_progress({.puzzle_days = {{5, true, -1, 0}}})));
}

}  // namespace
}  // namespace molehold::test
