#include "bots/relic_worth.hpp"

#include <charconv>
#include <string>

#include "embedded/worth.hpp"

namespace molehold {

RelicWorth worth_of(const Relic& relic) {
  const std::string_view table = embedded::worth().front().text;
  const std::string label = "\n" + std::string(relic.key) + " ";
  const std::size_t line = table.find(label);
  RelicWorth worth;
  if (line == std::string_view::npos) return worth;
  const char* end = std::to_address(table.end());
  const char* gap = std::from_chars(&table[line + label.size()], end, worth.alone).ptr;
  std::from_chars(std::next(gap), end, worth.fed);
  return worth;
}

}  // namespace molehold
