#pragma once

#include <string_view>

namespace molehold {

constexpr bool continues_a_letter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

// Takes one code point off the front of text that is not empty. Bad bytes give some other number.
constexpr unsigned cut_code_point(std::string_view& rest) {
  unsigned code = static_cast<unsigned char>(rest.front());
  rest.remove_prefix(1);
  if (code < 0x80) return code;
  code &= code < 0xe0 ? 0x1fU : 0x0fU;
  for (; !rest.empty() && continues_a_letter(rest.front()); rest.remove_prefix(1)) {
    code = (code << 6U) | (static_cast<unsigned char>(rest.front()) & 0x3fU);
  }
  return code;
}

}  // namespace molehold
