#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "save/json/json.hpp"

namespace molehold::cli {

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
};

struct Option {
  std::string_view name;   // without its dashes
  std::string_view value;  // what to call its value in the help; empty for a switch
  std::string_view help;
  bool repeats = false;
};

// One command of molehold-cli. Each also takes --json and --help.
struct Tool {
  std::string_view name;     // one word, or a group's and its own
  std::string_view operand;  // what to call the one that it needs, if any
  std::string_view summary;
  std::vector<Option> options;
  // Throws BadInput, and otherwise returns its result, which is printed as JSON or as lines.
  Json (*run)(const Arguments&, Console&) = nullptr;
};

Tool play_tool();
Tool simulate_tool();
Tool replay_tool();
Tool review_tool();
Tool data_tool();
Tool spawn_tool();
Tool content_tool();
Tool bench_tool();
Tool sound_tool();
Tool rush_model_tool();
Tool puzzle_list_tool();
Tool puzzle_solve_tool();
Tool puzzle_mine_tool();

// The whole program. Returns its exit status.
int run(std::span<const std::string> words, Console console);

}  // namespace molehold::cli
