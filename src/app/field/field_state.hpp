#pragma once

#include "core/model/catalog.hpp"
#include "core/model/siege.hpp"
#include "save/json/json.hpp"

namespace molehold {

// What `molehold.state()` tells of a field, whether it is a run's or a puzzle's.
void add_field_state(Json& state, const Siege& run, const Catalog& catalog);

}  // namespace molehold
