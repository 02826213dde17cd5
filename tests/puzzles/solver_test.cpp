#include "puzzles/solver.hpp"

#include <catch2/catch_test_macros.hpp>

#include "puzzles/written.hpp"
#include "save/log/command_words.hpp"

namespace molehold {
namespace {

GoalState state_after(const Position& position, std::initializer_list<std::string_view> line) {
  std::vector<Command> commands;
  for (const std::string_view words : line) {
    commands.push_back(read_command(words, catalog_of(position)).value_or(Command{}));
  }
  return judge_goal(position, commands);
}

std::string spelled(const Solutions& found) {
  Lines words;
  for (const Command command : found.line) words.push_back(spell(command, puzzle_catalog(2)));
  return joined(words, ", ");
}

// Archers that no attack can kill.
std::string archers_marking(std::string_view lanes) {
  return concat(R"({"kind": "archer", "lane": 1, "column": 7, "health": 999, "damage": 4, "aim": )",
                lanes, "}");
}

TEST_CASE("a goal is open until it is met or failed, and then stays so") {
  const Position position = written(
      concat(R"("goal": "unhurt", "rounds": 2, "creatures": [)", archers_marking("[0, 1]"), "]"));
  CHECK(state_after(position, {}) == GoalState::Open);
  CHECK(state_after(position, {"attack 2"}) == GoalState::Open);
  CHECK(state_after(position, {"attack 2", "attack 2"}) == GoalState::Met);
  CHECK(state_after(position, {"attack 0"}) == GoalState::Failed);
  CHECK(state_after(position, {"attack 0", "attack 2"}) == GoalState::Failed);
}

TEST_CASE("a kill counts only if the hero lives") {
  const auto position = [](int health) {
    return written(concat(R"("goal": "kill", "hero": {"lane": 0, "health": )", health,
                          R"(}, "creatures": [)", archers_marking("[0]"),
                          R"(, {"kind": "shaman", "lane": 0, "column": 3, "health": 1,
                                "target": true, "aim": []}])"));
  };
  CHECK(goal_text(position(9)) == "Kill the Shaman in 1 round.");
  CHECK(state_after(position(9), {"attack 0"}) == GoalState::Met);
  CHECK(state_after(position(9), {"attack 2"}) == GoalState::Failed);
  CHECK(state_after(position(1), {"attack 0"}) == GoalState::Failed);
}

TEST_CASE("a protected creature must not die") {
  const Position position = written(R"("goal": "protect", "hero": {"knocks": 1}, "creatures": [
    {"kind": "traveler", "lane": 0, "column": 3, "health": 1, "target": true},
    {"kind": "skeleton", "lane": 1, "column": 3, "health": 999}])");
  CHECK(state_after(position, {"attack 2"}) == GoalState::Met);
  CHECK(state_after(position, {"knock 1 3 up", "attack 2"}) == GoalState::Failed);
}

TEST_CASE("a knock that clears the field needs no move") {
  const Solutions found = solve(written(R"("goal": "clear", "hero": {"knocks": 1}, "creatures": [
    {"kind": "skeleton", "lane": 0, "column": 3, "health": 1, "braced": true},
    {"kind": "skeleton", "lane": 1, "column": 3, "health": 1}])"));
  CHECK(found.count >= 1);
  CHECK(spelled(found) == "knock 1 3 up");
}

TEST_CASE("a line that works as well without its knock is the same solution") {
  const Solutions found =
      solve(written(concat(R"("goal": "unhurt", "hero": {"knocks": 1}, "creatures": [)",
                           archers_marking("[0, 1]"), "]")));
  CHECK(found.complete);
  CHECK(found.count == 1);
  CHECK(spelled(found) == "attack 2");
}

TEST_CASE("the solver counts every line, in steps or at once, and stops at its limits") {
  const Position position =
      written(concat(R"("goal": "survive", "rounds": 3, "hero": {"class": "warrior", "health": 99},
                "creatures": [{"kind": "sapper", "lane": 1, "column": 7, "health": 999}])"));
  const Solutions found = solve(position);
  CHECK(found.complete);
  CHECK(found.count == 3 * 3 * 3);

  Solver solver(position);
  int steps = 0;
  for (; !solver.done(); ++steps) solver.step(5);
  CHECK(steps > 1);
  CHECK(solver.found().count == found.count);

  CHECK_FALSE(solve(position, {.work = 10}).complete);
  CHECK(solve(position, {.solutions = 2}).count == 2);
}

}  // namespace
}  // namespace molehold
