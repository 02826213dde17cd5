#include "draw/font.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "draw/line_breaks.hpp"
#include "text/utf8.hpp"

namespace molehold::draw {
namespace {

constexpr unsigned kBullet = 0x2022;
constexpr unsigned kLastLetter = 0xffff;

// The letters of the languages that have been spoken. Each list's own storage never moves.
std::vector<std::vector<Drawing>> added_letters;
// What each code has been found to be, in the text face and the bold one.
std::array<std::vector<const Piece*>, 2> known_letters;
unsigned measurings = 0;

const Drawing* find_in_face(const char* face, unsigned code) {
  const std::string name = face + std::to_string(code);
  for (const std::vector<Drawing>& letters : added_letters) {
    if (const Drawing* letter = find_among(letters, name)) return letter;
  }
  return find_drawing(name);
}

const Piece& find_letter(unsigned code, bool bold) {
  const Drawing* letter = bold ? find_in_face("bold/", code) : nullptr;
  if (letter == nullptr) letter = find_in_face("text/", code);
  if (letter == nullptr) letter = find_in_face("text/", kBullet);
  return letter->whole;
}

}  // namespace

void add_letters(std::string_view packed) {
  added_letters.push_back(unpack_drawings(packed));
  known_letters = {};
}

bool has_letter(unsigned code) { return find_in_face("text/", code) != nullptr; }

const Piece& cut_letter(std::string_view& rest, bool bold) {
  const unsigned code = std::min(cut_code_point(rest), kLastLetter);
  std::vector<const Piece*>& known = known_letters[bold ? 1 : 0];
  if (code >= known.size()) known.resize(code + 1);
  if (known[code] == nullptr) known[code] = &find_letter(code, bold);
  return *known[code];
}

unsigned lines_measured() { return measurings; }

float line_width(std::string_view line, bool bold) {
  ++measurings;
  float width = 0;
  while (!line.empty()) width += cut_letter(line, bold).frame.x;
  return width / kEm;
}

float folded_width(std::string_view line, bool bold) {
  float least = line_width(line, bold);
  for (std::size_t place = line.size(); place > 0;) {
    place = last_line_break(line, place - 1);
    const std::string_view second = line.substr(line[place] == ' ' ? place + 1 : place);
    least = std::min(least,
                     std::max(line_width(line.substr(0, place), bold), line_width(second, bold)));
  }
  return least;
}

std::string_view fitting_start(std::string_view line, float width, bool bold) {
  // A box made from a measured width must hold its text, despite rounding.
  float room = width * kEm + 1;
  for (std::string_view rest = line; !rest.empty();) {
    const std::size_t taken = line.size() - rest.size();
    room -= cut_letter(rest, bold).frame.x;
    if (room < 0 && taken > 0) return line.substr(0, taken);
  }
  return line;
}

Wrapped wrap(std::string_view words, float width, bool bold) {
  Wrapped wrapped;
  while (!words.empty()) {
    const std::string_view paragraph = words.substr(0, words.find('\n'));
    std::size_t length = fitting_start(paragraph, width, bold).size();
    if (length < paragraph.size()) {
      const std::size_t place = last_line_break(paragraph, length);
      wrapped.split_a_word = wrapped.split_a_word || place == 0;
      if (place > 0) length = place;
    }
    wrapped.lines.push_back(words.substr(0, length));
    words.remove_prefix(length);
    if (words.starts_with(' ') || words.starts_with('\n')) words.remove_prefix(1);
  }
  return wrapped;
}

}  // namespace molehold::draw
