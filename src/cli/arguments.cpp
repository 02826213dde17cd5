#include "cli/arguments.hpp"

#include <cctype>
#include <charconv>

namespace molehold::cli {

void refuse_choice(std::string_view what, std::string_view given, const Lines& choices) {
  throw BadInput(concat("unknown ", what, " '", given, "': choose from ", joined(choices, ", ")));
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  const auto found = options.find(name);
  return found != options.end() ? found->second.front() : std::string(otherwise);
}

Lines Arguments::texts(std::string_view name) const {
  const auto found = options.find(name);
  return found != options.end() ? found->second : Lines{};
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
