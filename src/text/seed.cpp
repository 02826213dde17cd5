#include "text/seed.hpp"

#include <array>
#include <limits>
#include <span>
#include <vector>

#include "core/base/hash.hpp"
#include "text/utf8.hpp"

namespace molehold {
namespace {

// The capitals from `first` to `last`, every `step`, lie `shift` from their small letters.
struct Capitals {
  unsigned first;
  unsigned last;
  int shift;
  unsigned step = 1;
};

// The C library's answer depends on the locale, and a seed must not.
// clang-format off
constexpr auto kCapitals = std::to_array<Capitals>({
    // Latin
    {'A', 'Z', 32}, {0xc0, 0xd6, 32}, {0xd8, 0xde, 32}, {0x100, 0x12e, 1, 2}, {0x130, 0x130, -199},
    {0x131, 0x131, -200}, {0x132, 0x136, 1, 2}, {0x139, 0x147, 1, 2}, {0x14a, 0x176, 1, 2},
    {0x178, 0x178, -121}, {0x179, 0x17d, 1, 2}, {0x1a0, 0x1a4, 1, 2}, {0x1af, 0x1af, 1},
    {0x1cd, 0x1db, 1, 2}, {0x1f8, 0x21e, 1, 2}, {0x1e00, 0x1e94, 1, 2}, {0x1e9e, 0x1e9e, -7615},
    {0x1ea0, 0x1efe, 1, 2}, {0xff21, 0xff3a, 32},
    // Greek, with its final sigma
    {0x386, 0x386, 38}, {0x388, 0x38a, 37}, {0x38c, 0x38c, 64}, {0x38e, 0x38f, 63},
    {0x391, 0x3ab, 32}, {0x3c2, 0x3c2, 1},
    // Cyrillic, Armenian and Georgian
    {0x400, 0x40f, 80}, {0x410, 0x42f, 32}, {0x460, 0x480, 1, 2}, {0x48a, 0x4be, 1, 2},
    {0x4c1, 0x4cd, 1, 2}, {0x4d0, 0x52e, 1, 2}, {0x531, 0x556, 48}, {0x1c90, 0x1cba, -3008},
});
// clang-format on

unsigned small_letter(unsigned code) {
  for (const Capitals& run : kCapitals) {
    const bool among = code >= run.first && code <= run.last && (code - run.first) % run.step == 0;
    if (among) return code + static_cast<unsigned>(run.shift);
  }
  return code;
}

bool is_space(unsigned code) {
  return code <= ' ' || code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f ||
         code == 0x3000 || code == 0xfeff;
}

std::optional<std::uint64_t> as_number(std::span<const unsigned> letters) {
  std::uint64_t number = 0;
  for (const unsigned letter : letters) {
    const unsigned digit = letter - '0';
    if (digit > 9 || number > (std::numeric_limits<std::uint64_t>::max() - digit) / 10) return {};
    number = number * 10 + digit;
  }
  return number;
}

}  // namespace

std::optional<std::uint64_t> seed_from_text(std::string_view text) {
  std::vector<unsigned> letters;
  while (!text.empty()) {
    const unsigned code = cut_code_point(text);
    if (!letters.empty() || !is_space(code)) letters.push_back(small_letter(code));
  }
  while (!letters.empty() && is_space(letters.back())) letters.pop_back();
  if (letters.empty()) return std::nullopt;
  if (const std::optional<std::uint64_t> number = as_number(letters)) return number;
  Hash hash;
  for (const unsigned letter : letters) hash.add(letter);
  return hash.value;
}

}  // namespace molehold
