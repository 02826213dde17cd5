#pragma once

#include <string_view>

#include "views/hud/layout.hpp"

namespace molehold::field {

// Words in the layout's place for tips, or else where they hide the least of the field. Returns its
// box.
Rect draw_bubble(const Layout& layout, std::string_view words, float age);

}  // namespace molehold::field
