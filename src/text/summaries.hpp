#pragma once

#include <string>

#include "core/model/trait.hpp"

namespace molehold {

// A subclass or an ability in one line, without figures, so that it holds in every edition. Empty
// for any other record.
std::string summary_of(const Trait& trait);

}  // namespace molehold
