#include "text/format.hpp"

namespace molehold {
namespace {

std::string fill_ranks(std::string_view text, const Numbers& numbers, int first, int last) {
  std::string filled;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) break;
    const auto place = static_cast<std::size_t>(text[open + 1] - '0');
    if (place >= numbers.size()) break;

    filled += text.substr(0, open);
    const Ranked& number = numbers[place];
    if (text[close - 1] == 's') {
      if (number.at(last) != 1) filled += 's';
    } else {
      append(filled, number.at(first));
      for (int rank = first + 1; rank <= last && number.at(first) != number.at(last); ++rank) {
        filled += concat("/", number.at(rank));
      }
    }
    text.remove_prefix(close + 1);
  }
  return filled += text;
}

}  // namespace

void append(std::string& text, std::string_view part) { text += part; }
void append(std::string& text, int number) { text += std::to_string(number); }
void append(std::string& text, const char* part) { text += part; }
void append(std::string& text, const std::string& part) { text += part; }

std::string fill(std::string_view text, Values values) {
  return fill_ranks(text, *values.numbers, values.rank, values.rank);
}

std::string fill_all_ranks(std::string_view text, const Numbers& numbers, int most_rank) {
  return fill_ranks(text, numbers, 1, most_rank);
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] -= 'a' - 'A';
  return result;
}

std::string counted(int count, std::string_view noun) {
  return concat(count, " ", noun, count == 1 ? "" : "s");
}

std::string with_sign(int number) { return concat(number >= 0 ? "+" : "", number); }

std::string joined(const Lines& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (!text.empty()) text += separator;
    text += part;
  }
  return text;
}

std::string listed(const Lines& parts) {
  if (parts.size() < 2) return joined(parts, "");
  return concat(joined({parts.begin(), parts.end() - 1}, ", "), " and ", parts.back());
}

}  // namespace molehold
