#include "cli/tool.hpp"

#include <algorithm>
#include <ostream>

#include "cli/command_line.hpp"
#include "cli/files.hpp"

namespace molehold::cli {
namespace {

constexpr int kBadInputStatus = 2;

std::vector<Tool> all_tools() {
  std::vector<Tool> tools{
      play_tool(),         simulate_tool(),    replay_tool(),     spawn_tool(), content_tool(),
      bench_tool(),        sound_tool(),       rush_model_tool(), data_tool(),  puzzle_list_tool(),
      puzzle_solve_tool(), puzzle_mine_tool(), review_tool(),
  };
  for (Tool& tool : tools) tool.options.push_back({"json", "", "print the result as JSON"});
  return tools;
}

const Tool& tool_named(std::string_view name, std::span<const Tool> tools) {
  Lines names;
  for (const Tool& tool : tools) {
    if (tool.name == name) return tool;
    names.emplace_back(tool.name);
  }
  refuse_choice("command", name, names);
}

// NOLINTNEXTLINE(misc-no-recursion): a result is a few levels deep.
std::string plain(const Json& value) {
  if (value.kind == Json::Kind::Text) return value.text;
  if (value.kind != Json::Kind::Object) return write_json(value, Layout::Compact);
  const Json* name = value.find("name");
  const Json* text = value.find("text");
  if (name != nullptr && text != nullptr) return concat(name->text, ": ", text->text);
  Lines parts;
  for (const Json& member : value.items) parts.push_back(concat(member.name, " ", plain(member)));
  return joined(parts, ", ");
}

std::string as_lines(const Json& result) {
  std::string lines;
  for (const Json& member : result.items) {
    const bool is_table = member.kind == Json::Kind::List && !member.items.empty() &&
                          member.items.front().kind == Json::Kind::Object;
    if (is_table) {
      lines += concat(member.name, ":\n");
      for (const Json& row : member.items) lines += concat("  ", plain(row), "\n");
    } else {
      lines += concat(member.name, ": ", plain(member), "\n");
    }
  }
  return lines;
}

bool asks_for_help(std::string_view word) { return word == "--help" || word == "-h"; }

std::string answer(std::span<const std::string> words, Console& console) {
  const std::vector<Tool> tools = all_tools();
  if (words.empty()) {
    console.err << help_for(tools);
    throw BadInput("no command given");
  }
  if (asks_for_help(words[0]) || words[0] == "help") return help_for(tools);
  const bool is_group = std::ranges::any_of(
      tools, [&](const Tool& each) { return each.name.starts_with(words[0] + " "); });
  if (is_group && words.size() > 1 && asks_for_help(words[1])) return help_for(tools);
  const std::size_t name_length = is_group && words.size() > 1 ? 2 : 1;
  const Tool& tool =
      tool_named(name_length == 2 ? concat(words[0], " ", words[1]) : words[0], tools);
  // Wherever it stands, and whatever else is wrong with the line.
  if (std::ranges::any_of(words, asks_for_help)) return help_for(tool);

  const Arguments arguments = parse_arguments(tool, words.subspan(name_length));
  const Json result = tool.run(arguments, console);
  return arguments.has("json") ? write_json(result, Layout::Indented) : as_lines(result);
}

}  // namespace

int run(std::span<const std::string> words, Console console) {
  try {
    write_output(console.out, answer(words, console));
    return 0;
  } catch (const BadInput& error) {
    console.err << "molehold-cli: " << error.what() << '\n';
    return kBadInputStatus;
  }
}

}  // namespace molehold::cli
