#pragma once

#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/base/fields.hpp"
#include "text/format.hpp"

namespace molehold::cli {

// What the user can put right. Its message goes to stderr, and the program exits 2.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn]] void refuse_choice(std::string_view what, std::string_view given,
                                const Lines& choices);

// What a command was given. A command asks for each option as the type that it needs.
struct Arguments {
  std::string operand;
  std::map<std::string, Lines, std::less<>> options;

  [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }
  [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = "") const;
  // Of an option that may be repeated.
  [[nodiscard]] Lines texts(std::string_view name) const;
  // Always decimal, where CLI11 would read 010 as eight.
  [[nodiscard]] int number(std::string_view name, int otherwise, int least, int most) const;

  template <class Enum>
  [[nodiscard]] Enum choice(std::string_view name, Enum otherwise) const {
    const std::string given = text(name, key_of(otherwise));
    if (parse_key(given, otherwise)) return otherwise;
    const auto keys = keys_of(otherwise);
    refuse_choice(concat("--", name), given, Lines(keys.begin(), keys.end()));
  }
};

std::optional<int> parse_number(std::string_view text);
std::string lower_case(std::string_view text);

// The record with this key, in any case.
template <class Shelf>
auto find_record(const Shelf& shelf, std::string_view what, std::string_view given) {
  if (const auto id = shelf.find(lower_case(given))) return id;
  Lines keys;
  for (const auto* record : shelf) keys.emplace_back(key_in(*record));
  refuse_choice(what, given, keys);
}

}  // namespace molehold::cli
