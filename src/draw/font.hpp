#pragma once

#include <string_view>
#include <vector>

#include "draw/drawings.hpp"

// The typeface's letters, and how they break into lines. Widths are in ems.
namespace molehold::draw {

inline constexpr float kEm = 250;  // in a letter's own units

// A language's letters, as packed drawings. They stay for good, and so must `packed`.
void add_letters(std::string_view packed);

bool has_letter(unsigned code);
// Takes one letter off the front of UTF-8 text. One that the typeface lacks gives a bullet.
const Piece& cut_letter(std::string_view& rest, bool bold);

float line_width(std::string_view line, bool bold);
// How often that has been asked. No text is placed without it, so it tells whether any was.
unsigned lines_measured();
// The narrowest that it can be on two lines.
float folded_width(std::string_view line, bool bold);

// Breaks at '\n', where draw/line_breaks.hpp allows, and within a word only when that is wider
// than a whole line.
struct Wrapped {
  std::vector<std::string_view> lines;
  bool split_a_word = false;
};
Wrapped wrap(std::string_view words, float width, bool bold);

// The longest start of the line that fits.
std::string_view fitting_start(std::string_view line, float width, bool bold);

}  // namespace molehold::draw
