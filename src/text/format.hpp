#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/numbers.hpp"

namespace molehold {

using Lines = std::vector<std::string>;

void append(std::string& text, std::string_view part);
void append(std::string& text, int number);
// Converting these to a view at each of the thousand calls would cost kilobytes of WebAssembly.
void append(std::string& text, const char* part);
void append(std::string& text, const std::string& part);

// Strings and numbers, run together.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

// Puts a record's numbers into its text: {0} is the first, and {0s} an "s" unless that is 1.
std::string fill(std::string_view text, Values values);

// The same with every rank up to `most_rank`, where they differ: "20/40%".
std::string fill_all_ranks(std::string_view text, const Numbers& numbers, int most_rank);

std::string text_of(const auto& record, int rank = 1) {
  return fill(record.text, {&record.numbers, rank});
}

std::string capitalised(std::string_view text);
std::string counted(int count, std::string_view noun);  // "1 move", "2 moves"
std::string with_sign(int number);                      // "+3", "-3"
std::string joined(const Lines& parts, std::string_view separator);
std::string listed(const Lines& parts);  // "a, b and c"

}  // namespace molehold
