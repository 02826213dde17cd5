#pragma once

#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/fields.hpp"
#include "text/format.hpp"

namespace molehold::cli {

// The user's mistake. Its message goes to stderr, and the program exits 2.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn]] void refuse_choice(std::string_view what, std::string_view given,
                                const Lines& choices);

struct Option {
  std::string_view name;   // without its dashes
  std::string_view value;  // what to call its value in the help; empty for a switch
  std::string_view help;
};

// A command line, checked against a command's options. Takes `--name value` and `--name=value`.
class Arguments {
 public:
  Arguments(std::span<const std::string> words, std::span<const Option> options);

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = "") const;
  [[nodiscard]] int number(std::string_view name, int otherwise, int least, int most) const;
  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

  template <class Enum>
  [[nodiscard]] Enum choice(std::string_view name, Enum otherwise) const {
    const std::string given = text(name, key_of(otherwise));
    if (parse_key(given, otherwise)) return otherwise;
    const auto keys = keys_of(otherwise);
    refuse_choice(concat("--", name), given, Lines(keys.begin(), keys.end()));
  }

 private:
  std::map<std::string, std::string, std::less<>> values_;
  std::vector<std::string> operands_;
};

std::optional<int> parse_number(std::string_view text);
std::string lower_case(std::string_view text);

// The record with this key, in any case.
template <class Shelf>
auto find_record(const Shelf& shelf, std::string_view what, std::string_view given) {
  if (const auto id = shelf.find(lower_case(given))) return id;
  Lines keys;
  for (const auto* record : shelf) keys.emplace_back(Shelf::key_in(*record));
  refuse_choice(what, given, keys);
}

}  // namespace molehold::cli
