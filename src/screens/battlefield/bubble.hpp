#pragma once

#include <string_view>

#include "views/hud/layout.hpp"

namespace molehold::field {

// Words in the layout's place for tips, or else where they hide the least of the field. Returns its
// box.
Rect draw_bubble(const Layout& layout, std::string_view words, float age);

// Whether the layout has no place that holds these words.
bool floats_over_field(const Layout& layout, std::string_view words);

}  // namespace molehold::field
