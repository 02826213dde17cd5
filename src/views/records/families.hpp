#pragma once

#include <string_view>

#include "core/model/family.hpp"
#include "draw/color.hpp"
#include "text/families.hpp"

// Each family of builds keeps one colour and one icon wherever it is shown.
namespace molehold {

// It can be read on ink and on night, and ink can be read on it.
Color color_of(Family family);
std::string_view icon_of(Family family);

}  // namespace molehold
