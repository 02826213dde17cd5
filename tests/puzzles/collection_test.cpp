#include "puzzles/collection.hpp"

#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>
#include <utility>

#include "puzzles/mining/fairness.hpp"
#include "puzzles/mining/grading.hpp"
#include "puzzles/mining/selection.hpp"
#include "puzzles/mining/story.hpp"
#include "puzzles/mining/strip.hpp"
#include "puzzles/written.hpp"

namespace molehold {
namespace {

TEST_CASE("each mined puzzle has exactly one solution, which is fair and not the obvious move") {
  INFO("After a change to the rules, run `npm run puzzles`.");
  std::size_t knocks = 0;
  for (const Puzzle& puzzle : mined_puzzles()) {
    INFO(puzzle.key);
    const Solutions found = solve(puzzle.position, {.work = kMostMinedWork});
    REQUIRE(found.complete);
    REQUIRE(found.count == 1);
    CHECK_FALSE(is_obvious(puzzle.position, found.line.front()));
    CHECK(is_fair(puzzle.position, found.line));
    knocks += Find{{}, found.line}.needs_knock() ? 1 : 0;
  }
  CHECK(2 * knocks >= mined_puzzles().size());
}

TEST_CASE("at least 200 mined puzzles cover every grade, class and region") {
  const Catalog& catalog = catalog_of(mined_puzzles().front().position);
  std::set<int> grades;
  std::set<int> classes;
  std::set<int> regions;
  for (const Puzzle& puzzle : mined_puzzles()) {
    const Position& position = puzzle.position;
    grades.insert(puzzle.grade);
    classes.insert(position.hero.hero_class.id.index);
    regions.insert(position.region ? position.region.index : 0);
    CHECK(find_puzzle(puzzle.key) == &puzzle);
  }
  CHECK(mined_puzzles().size() >= 200);
  CHECK(grades == std::set{1, 2, 3, 4, 5});
  CHECK(std::ssize(classes) == catalog.classes.size());
  CHECK(std::ssize(regions) == catalog.regions.size());
}

TEST_CASE("no trick has over a sixth of a grade, and neighbours differ") {
  std::map<int, std::map<std::string, int>> tricks;
  std::map<int, int> sizes;
  std::string last;
  int long_ones = 0;
  int payoffs = 0;
  for (const Puzzle& puzzle : mined_puzzles()) {
    INFO(puzzle.key);
    const Story story = story_of(puzzle.position, solve_briefly(puzzle.position).line);
    const std::string trick = trick_of(puzzle.position, story);
    CHECK(std::exchange(last, trick) != trick);
    ++tricks[puzzle.grade][trick];
    ++sizes[puzzle.grade];
    if (puzzle.position.rounds == 1) continue;
    ++long_ones;
    payoffs += field_pays_off(puzzle.position, story) ? 1 : 0;
  }
  for (const auto& [grade, counts] : tricks) {
    CHECK(sizes[grade] >= 40);
    for (const auto& [trick, count] : counts) {
      INFO(trick << " in grade " << grade);
      CHECK(6 * count <= sizes[grade]);
    }
  }
  CHECK(2 * payoffs > long_ones);
}

TEST_CASE("a puzzle's file comes back as it was written, and names a faulty puzzle") {
  const std::string text = write_puzzles(mined_puzzles().first(10));
  const Read<std::vector<Puzzle>> read = read_puzzles(text);
  REQUIRE(read);
  CHECK(write_puzzles(*read) == text);
  CHECK(read_puzzles(R"({"rules": 2, "puzzles": [{"key": "odd", "position": {"goal": "clear"}}]})")
            .failure()
            .cause == "odd: it has no enemy");
}

TEST_CASE("stripping leaves only what bears on the solution") {
  const Position cluttered = written(R"("goal": "unhurt", "region": "ice-cellar",
    "hero": {"class": "mage", "knocks": 1, "relics": ["bramble-seed"]},
    "ground": [{"kind": "fire", "lane": 2, "column": 0}],
    "creatures": [
      {"kind": "ogre", "lane": 2, "column": 6, "health": 999},
      {"kind": "catapult", "lane": 1, "column": 7, "health": 999, "aim": [0, 1]}])");
  const Solutions found = solve(cluttered);
  REQUIRE(found.count == 1);
  CHECK(has_margin(cluttered, found.line));
  CHECK(write_json(write_bare_position(stripped(cluttered, found.line)), Layout::Compact) ==
        R"({"goal":"unhurt","hero":{"class":"mage"},"creatures":[)"
        R"({"kind":"catapult","lane":1,"column":7,"health":999,"aim":[0,1]}]})");
}

TEST_CASE("a kill to the exact point has no margin") {
  const Position exact = written(R"("goal": "clear", "hero": {"class": "warrior", "damage": 100},
    "creatures": [{"kind": "skeleton", "lane": 0, "column": 6, "health": 1}])");
  const std::vector<Command> line = solve(exact).line;
  Position harder = exact;
  int health = 1;
  for (; judge_goal(harder, line) == GoalState::Met; ++health)
    harder.creatures[0].health = health + 1;
  harder.creatures[0].health = health - 1;
  CHECK(solve(harder).count == 1);
  CHECK_FALSE(has_margin(harder, line));
}

}  // namespace
}  // namespace molehold
