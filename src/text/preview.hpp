#pragma once

#include <string>

#include "core/siege/forecast.hpp"

namespace molehold {

// "Kills Skeleton. Deals 3 to Archer. You take 2 from Ghost."
std::string describe_preview(const Preview& preview, const Catalog& catalog);

}  // namespace molehold
