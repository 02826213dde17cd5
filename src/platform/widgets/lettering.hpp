#pragma once

#include <span>
#include <vector>

#include "platform/form.hpp"

struct ImDrawData;

// Dear ImGui lays the text out, and the game draws it in its own typeface. Each glyph is a speck
// whose texture coordinate is its letter, so the module needs no font file and no rasteriser.
namespace molehold::widgets {

void use_letters(std::span<const FormLetter> letters, float pixels);

std::vector<FormStroke> strokes_of(const ImDrawData& picture, float pixels_to_a_unit);

}  // namespace molehold::widgets
