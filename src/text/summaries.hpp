#pragma once

#include <string>

#include "core/model/catalog.hpp"

namespace molehold {

// A subclass or an ability in one line. Empty for any other record.
std::string summary_of(const Trait& trait, const Catalog& catalog);

}  // namespace molehold
