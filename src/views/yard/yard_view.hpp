#pragma once

#include <cstdint>

#include "views/yard/yard.hpp"

namespace molehold {

enum class YardAim : std::uint8_t { Hidden, Shown };

RushLayout lay_out_yard();

// Covers the window.
void draw_yard_backdrop(const Yard& yard);
void draw_yard_holes(const Yard& yard, const RushLayout& layout, const Rush& rush,
                     YardAim aim = YardAim::Hidden);

}  // namespace molehold
