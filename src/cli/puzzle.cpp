#include <filesystem>

#include "cli/files.hpp"
#include "cli/tool.hpp"
#include "puzzles/collection.hpp"
#include "puzzles/position_check.hpp"
#include "puzzles/position_file.hpp"
#include "puzzles/solver.hpp"
#include "save/log/command_words.hpp"

namespace molehold::cli {
namespace {

Json list_puzzles(const Arguments& /*arguments*/, Console& /*console*/) {
  Json list = Json::list();
  for (const auto puzzles : {lesson_puzzles(), mined_puzzles()}) {
    for (const Puzzle& puzzle : puzzles) {
      list.push(Json::object({{"key", puzzle.key},
                              {"goal", key_of(puzzle.position.goal)},
                              {"rounds", puzzle.position.rounds},
                              {"grade", puzzle.grade}}));
    }
  }
  return Json::object({{"puzzles", list}});
}

Position position_named(const std::string& operand) {
  std::error_code too_long_a_name;
  const bool is_file = std::filesystem::exists(operand, too_long_a_name);
  const bool is_link = !is_file && holds_position_link(operand);
  if (!is_file && !is_link) {
    if (const Puzzle* puzzle = find_puzzle(lower_case(operand))) return puzzle->position;
    throw BadInput(concat("'", operand, "' is not a file, a ", kPositionMark,
                          " link or the key of a puzzle: see puzzle list"));
  }
  const Read<Position> read =
      open_position(is_link ? operand : read_file(operand, kLargestPositionBytes));
  if (read) return *read;
  throw BadInput(concat("cannot open ", is_link ? "the link" : concat("'", operand, "'"), ": ",
                        read.failure().cause));
}

Json solve_puzzle(const Arguments& arguments, Console& /*console*/) {
  const Position position = position_named(arguments.operand);
  if (arguments.has("save-position")) {
    write_file(arguments.text("save-position"),
               write_json(write_position(position), Layout::Indented));
  }
  const Solutions found = solve(position);
  if (!found.complete) {
    throw BadInput(concat("the search stopped at its limit of ", kMostSolverWork,
                          " rounds, having found ", found.count,
                          " solutions: give the position fewer rounds, knocks or creatures"));
  }
  Json line = Json::list();
  for (const Command command : found.line) line.push(spell(command, catalog_of(position)));
  return Json::object({{"goal", goal_text(position)},
                       {"solutions", found.count},
                       {"line", line},
                       {"link", write_position_link(position)}});
}

}  // namespace

Tool puzzle_list_tool() {
  return {"puzzle list", "", "list the lessons and the mined puzzles", {}, list_puzzles};
}

Tool puzzle_solve_tool() {
  return {"puzzle solve",
          "KEY|LINK|FILE",
          "count the solutions of a puzzle or position, and give one",
          {{"save-position", "FILE", "also write the position to a file"}},
          solve_puzzle};
}

}  // namespace molehold::cli
