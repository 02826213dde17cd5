#include "cli/arguments.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace molehold::cli {

void refuse_choice(std::string_view what, std::string_view given, const Lines& choices) {
  throw BadInput(concat("unknown ", what, " '", given, "': choose from ", joined(choices, ", ")));
}

Arguments::Arguments(std::span<const std::string> words, std::span<const Option> options) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (!word.starts_with("--")) {
      operands_.push_back(word);
      continue;
    }
    const std::size_t equals = word.find('=');
    const std::string name = word.substr(0, equals).substr(2);
    const auto option = std::find_if(options.begin(), options.end(),
                                     [&](const Option& each) { return each.name == name; });
    if (option == options.end()) throw BadInput(concat("unknown option --", name, ": see --help"));
    if (has(name)) throw BadInput(concat("--", name, " is given twice"));

    if (option->value.empty()) {
      if (equals != std::string::npos) throw BadInput(concat("--", name, " takes no value"));
      values_[name];
    } else if (equals != std::string::npos) {
      values_[name] = word.substr(equals + 1);
    } else if (i + 1 < words.size() && !words[i + 1].starts_with("--")) {
      values_[name] = words[++i];
    } else {
      throw BadInput(concat("--", name, " needs a value: ", option->value));
    }
  }
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  const auto found = values_.find(name);
  return found != values_.end() ? found->second : std::string(otherwise);
}

int Arguments::number(std::string_view name, int otherwise, int least, int most) const {
  if (!has(name)) return otherwise;
  const std::optional<int> value = parse_number(text(name));
  if (value && *value >= least && *value <= most) return *value;
  throw BadInput(concat("--", name, " must be a whole number from ", least, " to ", most, ", not '",
                        text(name), "'"));
}

std::optional<int> parse_number(std::string_view text) {
  int value = 0;
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc{} || stop != end) return {};
  return value;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

}  // namespace molehold::cli
