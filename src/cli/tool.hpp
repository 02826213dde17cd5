#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "cli/arguments.hpp"

namespace molehold::cli {

using Result = nlohmann::ordered_json;

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
};

// One command of molehold-cli. Each also takes --json and --help.
struct Tool {
  std::string_view name;
  std::string_view operand;  // what to call the one that it needs, if any
  std::string_view summary;
  std::vector<Option> options;
  // Throws BadInput, and otherwise returns its result, which is printed as JSON or as lines.
  Result (*run)(const Arguments&, Console&) = nullptr;
};

Tool play_tool();
Tool simulate_tool();
Tool replay_tool();
Tool data_tool();
Tool spawn_tool();
Tool content_tool();
Tool bench_tool();
Tool sound_tool();
Tool rush_model_tool();

// The whole program. Returns its exit status.
int run(std::span<const std::string> words, Console console);

}  // namespace molehold::cli
