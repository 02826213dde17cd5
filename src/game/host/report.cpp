#include "game/host/report.hpp"

#include <cmath>

namespace molehold {

void Report::number(std::string_view name, int value) {
  begin_value(name);
  json_ += std::to_string(value);
}

// In hundredths, which spares the program a printer of floats.
void Report::decimal(std::string_view name, float value) {
  number(name, static_cast<int>(std::lround(value * 100)));
  json_ += "e-2";
}

void Report::flag(std::string_view name, bool value) {
  begin_value(name);
  json_ += value ? "true" : "false";
}

void Report::text(std::string_view name, std::string_view value) {
  begin_value(name);
  quote(value);
}

void Report::begin_object(std::string_view name) {
  begin_value(name);
  json_ += '{';
  closers_ += '}';
}

void Report::begin_list(std::string_view name) {
  begin_value(name);
  json_ += '[';
  closers_ += ']';
}

void Report::end() {
  json_ += closers_.back();
  closers_.pop_back();
}

void Report::begin_value(std::string_view name) {
  if (closers_.empty()) return;
  if (json_.back() != '{' && json_.back() != '[') json_ += ',';
  if (closers_.back() == ']') return;
  quote(name);
  json_ += ':';
}

void Report::quote(std::string_view value) {
  constexpr std::string_view kHex = "0123456789abcdef";
  json_ += '"';
  for (const char letter : value) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || letter == '"' || letter == '\\') {
      json_ += "\\u00";
      json_ += kHex[byte / 16];
      json_ += kHex[byte % 16];
    } else {
      json_ += letter;
    }
  }
  json_ += '"';
}

}  // namespace molehold
