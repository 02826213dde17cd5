#pragma once

#include <string>

#include "core/model/family.hpp"

namespace molehold {

std::string name_of(Family family);  // "Fire"

}  // namespace molehold
