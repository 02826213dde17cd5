#include "save/log/link.hpp"

#include <charconv>
#include <cstdint>
#include <vector>

#include "i18n/tr.hpp"
#include "save/json/archive.hpp"
#include "save/log/escapes.hpp"

namespace molehold {
namespace {

constexpr int kLinkFormat = 1;
constexpr std::size_t kChecksumDigits = 8;
constexpr int kMostLayersOfEscapes = 8;
constexpr std::size_t kNowhere = std::string_view::npos;

Failure altered_link() { return {tr("the link has been altered")}; }

// CRC-32, as zip has it.
std::string checksum_of(std::string_view text) {
  std::uint32_t sum = UINT32_MAX;
  for (const char letter : text) {
    sum ^= static_cast<unsigned char>(letter);
    for (int bit = 0; bit < 8; ++bit) sum = sum >> 1U ^ ((sum & 1U) != 0 ? 0xedb88320U : 0);
  }
  const std::string digits = hex_of(~sum);
  return digits.substr(digits.size() - kChecksumDigits);
}

// Leaves out what no link holds, and so what was put into one: spaces, quote marks, backslashes.
// The mark's "=" goes too, as it cannot be told from one that ends a broken line.
std::string link_letters_in(std::string_view text) {
  std::string letters(text);
  std::erase_if(letters, [](char letter) {
    return letter != '#' && letter != '.' && kPackedDigits.find(letter) == std::string_view::npos;
  });
  return letters;
}

// What follows each mark in the text, and in the text with each layer of escapes undone in turn.
// A mail may show a shortened link beside the whole one, and only a checksum tells which is which.
std::vector<std::string> codes_in(std::string_view text, std::string_view whole_mark) {
  const std::string mark = link_letters_in(whole_mark);
  std::vector<std::string> codes;
  std::string layer(text);
  for (int depth = 0; depth <= kMostLayersOfEscapes; ++depth) {
    const std::string letters = link_letters_in(layer);
    for (std::size_t at = letters.find(mark); at != kNowhere; at = letters.find(mark, at)) {
      at += mark.size();
      codes.push_back(letters.substr(at, letters.find('#', at) - at));
    }
    std::string inner = unescape_once(layer);
    if (inner == layer) break;
    layer = std::move(inner);
  }
  return codes;
}

// "FORMAT.PACKED.", if its checksum follows.
Read<std::string_view> sealed_part(std::string_view code) {
  const std::size_t first_dot = code.find('.');
  const std::size_t last_dot = first_dot == kNowhere ? kNowhere : code.find('.', first_dot + 1);
  if (last_dot == kNowhere || code.size() <= last_dot + kChecksumDigits) {
    return Failure{tr("the link is cut short")};
  }
  const std::string_view sealed = code.substr(0, last_dot + 1);
  if (code.substr(sealed.size(), kChecksumDigits) != checksum_of(sealed)) return altered_link();
  return sealed;
}

Read<Parcel> unseal(std::string_view sealed) {
  const std::size_t dot = sealed.find('.');
  const std::string_view digits = sealed.substr(0, dot);
  int format = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), format);
  if (format > kLinkFormat) return from_newer_version();

  std::optional<Parcel> parcel = unpack(sealed.substr(dot + 1, sealed.size() - dot - 2));
  if (format < 1 || !parcel) return altered_link();
  return std::move(*parcel);
}

}  // namespace

std::string seal_link(const Parcel& parcel, std::string_view mark) {
  const std::string sealed = std::to_string(kLinkFormat) + "." + pack(parcel) + ".";
  return std::string(mark) + sealed + checksum_of(sealed);
}

bool holds_link(std::string_view text, std::string_view mark) {
  return !codes_in(text, mark).empty();
}

Read<Parcel> open_link(std::string_view text, std::string_view mark) {
  Failure failure{tr("the link holds no replay")};
  for (const std::string& code : codes_in(text, mark)) {
    const Read<std::string_view> sealed = sealed_part(code);
    if (sealed) return unseal(*sealed);
    failure = sealed.failure();
  }
  return failure;
}

}  // namespace molehold
