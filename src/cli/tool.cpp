#include "cli/tool.hpp"

#include <algorithm>
#include <iomanip>
#include <ostream>

#include <nlohmann/json.hpp>

namespace molehold::cli {
namespace {

constexpr int kBadInputStatus = 2;

std::vector<Tool> all_tools() {
  std::vector<Tool> tools{
      play_tool(),  simulate_tool(), replay_tool(),     spawn_tool(), content_tool(),
      bench_tool(), sound_tool(),    rush_model_tool(), data_tool(),
  };
  for (Tool& tool : tools) tool.options.push_back({"json", "", "print the result as JSON"});
  return tools;
}

void print_row(std::ostream& out, std::string_view left, std::string_view right) {
  out << "  " << std::left << std::setw(24) << left << ' ' << right << '\n';
}

void print_help(std::ostream& out, const std::vector<Tool>& tools) {
  out << "Usage: molehold-cli COMMAND [OPTIONS]\n\n";
  for (const Tool& tool : tools) print_row(out, concat(tool.name, " ", tool.operand), tool.summary);
  out << "\nmolehold-cli COMMAND --help lists a command's options. Bad input exits 2.\n";
}

void print_help(std::ostream& out, const Tool& tool) {
  out << "Usage: molehold-cli " << tool.name << " " << tool.operand
      << (tool.operand.empty() ? "" : " ") << "[OPTIONS]\n"
      << capitalised(tool.summary) << ".\n\n";
  for (const Option& option : tool.options) {
    print_row(out, concat("--", option.name, " ", option.value), option.help);
  }
}

std::string dump(const Result& json, int indent) {
  return json.dump(indent, ' ', false, Result::error_handler_t::replace);
}

std::string plain(const Result& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_object()) return dump(value, -1);
  if (value.contains("text")) return concat(plain(value["name"]), ": ", plain(value["text"]));
  Lines parts;
  for (const auto& [name, field] : value.items()) parts.push_back(concat(name, " ", plain(field)));
  return joined(parts, ", ");
}

void print_lines(std::ostream& out, const Result& result) {
  for (const auto& [name, value] : result.items()) {
    if (value.is_array() && !value.empty() && value.front().is_object()) {
      out << name << ":\n";
      for (const Result& entry : value) out << "  " << plain(entry) << '\n';
    } else {
      out << name << ": " << plain(value) << '\n';
    }
  }
}

bool asks_for_help(std::string_view word) { return word == "--help" || word == "-h"; }

void run_tool(const Tool& tool, std::span<const std::string> words, Console& console) {
  if (std::any_of(words.begin(), words.end(), asks_for_help)) {
    print_help(console.out, tool);
    return;
  }
  const Arguments arguments(words, tool.options);
  const std::vector<std::string>& operands = arguments.operands();
  const std::size_t wanted = tool.operand.empty() ? 0 : 1;
  if (operands.size() < wanted) throw BadInput(concat(tool.name, " needs a ", tool.operand));
  if (operands.size() > wanted)
    throw BadInput(concat("unexpected argument '", operands[wanted], "'"));

  const Result result = tool.run(arguments, console);
  if (arguments.has("json")) {
    console.out << dump(result, 2) << '\n';
  } else {
    print_lines(console.out, result);
  }
}

}  // namespace

int run(std::span<const std::string> words, Console console) {
  const std::vector<Tool> tools = all_tools();
  try {
    if (words.empty()) {
      print_help(console.err, tools);
      throw BadInput("no command given");
    }
    if (asks_for_help(words[0]) || words[0] == "help") {
      print_help(console.out, tools);
      return 0;
    }
    Lines names;
    for (const Tool& tool : tools) {
      if (tool.name == words[0]) {
        run_tool(tool, words.subspan(1), console);
        return 0;
      }
      names.emplace_back(tool.name);
    }
    refuse_choice("command", words[0], names);
  } catch (const BadInput& error) {
    console.err << "molehold-cli: " << error.what() << '\n';
  }
  return kBadInputStatus;
}

}  // namespace molehold::cli
