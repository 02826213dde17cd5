#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

namespace molehold::cli {
namespace {

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] -= 'a' - 'A';
  return result;
}

bool is_option(std::string_view word) { return word.starts_with("--"); }

void declare(CLI::App& command, const Tool& tool) {
  command.description(concat(capitalised(tool.summary), "."));
  command.usage(concat("Usage: molehold-cli ", tool.name, " ", tool.operand,
                       tool.operand.empty() ? "" : " ", "[OPTIONS]"));
  command.set_help_flag();
  // The operand is what is left over, since a file's name may begin with a dash.
  command.allow_extras();
  for (const Option& option : tool.options) {
    const std::string name = concat("--", option.name);
    CLI::Option* added = option.value.empty() ? command.add_flag(name) : command.add_option(name);
    added->type_name(std::string(option.value))->description(std::string(option.help))->take_all();
  }
}

// It reads from the back, and would take the word after `--name=` for the empty value.
Lines for_cli11(std::span<const std::string> words) {
  Lines reversed;
  for (const std::string& word : words) {
    reversed.insert(reversed.begin(), word);
    if (is_option(word) && word.find('=') == word.size() - 1) reversed.emplace(reversed.begin());
  }
  return reversed;
}

Lines values_of(const CLI::Option& option, const Tool& tool, std::span<const std::string> words) {
  const std::string name = option.get_name();
  const bool repeats =
      std::ranges::find(tool.options, option.get_single_name(), &Option::name)->repeats;
  if (option.count() > 1 && !repeats) throw BadInput(concat(name, " is given twice"));
  const bool stands_alone = std::ranges::count(words, name) > 0;
  if (option.get_expected() == 0 && !stands_alone) throw BadInput(concat(name, " takes no value"));
  // CLI11 takes the next word whatever it is, and `--save-replay --json` must write no file.
  if (stands_alone && std::ranges::any_of(option.results(), is_option)) {
    throw BadInput(concat(name, " needs a value"));
  }
  return option.results();
}

std::string operand_among(const Lines& left_over, const Tool& tool) {
  for (const std::string& word : left_over) {
    if (is_option(word)) throw BadInput(concat("unknown option ", word, ": see --help"));
  }
  const std::size_t wanted = tool.operand.empty() ? 0 : 1;
  if (left_over.size() < wanted) throw BadInput(concat(tool.name, " needs a ", tool.operand));
  if (left_over.size() > wanted) {
    throw BadInput(concat("unexpected argument '", left_over[wanted], "'"));
  }
  return wanted > 0 ? left_over.front() : "";
}

}  // namespace

Arguments parse_arguments(const Tool& tool, std::span<const std::string> words) {
  CLI::App command;
  declare(command, tool);
  try {
    command.parse(for_cli11(words));
  } catch (const CLI::ArgumentMismatch&) {
    throw BadInput(concat(words.back(), " needs a value"));
  }
  Arguments arguments;
  for (const CLI::Option* option : command.parse_order()) {
    arguments.options[option->get_single_name()] = values_of(*option, tool, words);
  }
  arguments.operand = operand_among(command.remaining(), tool);
  return arguments;
}

std::string help_for(const Tool& tool) {
  CLI::App command;
  declare(command, tool);
  return command.help();
}

std::string help_for(std::span<const Tool> tools) {
  CLI::App program;
  program.set_help_flag();
  program.usage("Usage: molehold-cli COMMAND [OPTIONS]");
  program.footer("molehold-cli COMMAND --help lists a command's options. Bad input exits 2.");
  for (const Tool& tool : tools) {
    // Named afterwards, since CLI11 would refuse a name of two words.
    program.add_subcommand("unnamed", std::string(tool.summary))
        ->name(std::string(tool.name))
        ->group("Commands");
  }
  return program.help();
}

}  // namespace molehold::cli
