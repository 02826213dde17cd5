#pragma once

#include <string>
#include <string_view>

#include "draw/color.hpp"
#include "draw/text.hpp"
#include "text/format.hpp"

// The small shapes in which the field and the panels round it write their numbers.
namespace molehold::field {

inline constexpr Color kDanger = Color::hex(0xb82c3e);  // dark enough to write on in cream

// A pill with a picture, a few characters, or both.
struct Chip {
  std::string_view icon{};
  std::string words{};
  Color fill = palette::kInk;
  Color color = palette::kCream;
  float size = kSmallText;
  // To keep within this, its words shrink, and then its picture goes.
  float widest = 1000;
};
float chip_width(const Chip& chip);
Rect chip_box(Vec point, const Chip& chip, Align align = Align::Centre);
Rect draw_chip(Vec point, const Chip& chip, Align align = Align::Centre);
// Its picture and words without the pill, for a number that should recede.
void draw_bare_chip(Rect box, const Chip& chip);

// The spiked shape that always means "this lands after your next move".
void draw_spikes(Vec centre, float radius, Color color);

void draw_arrow(Vec from, Vec to, float thickness, Color color);
void draw_cross(Vec centre, float radius, Color color);

// "−3", with a true minus.
std::string minus(int amount);
std::string plus(int amount);
std::string times(int count);                    // "×2"
std::string out_of(int value, int most);         // "25/30"
std::string starred(const std::string& damage);  // "12★", for a critical hit

}  // namespace molehold::field
