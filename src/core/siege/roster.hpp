#pragma once

#include "core/siege/route.hpp"

namespace molehold {

// The ordinary enemies that a wave may bring.
struct Roster {
  Kinds known;
  Kinds fresh;   // those of them that this wave introduces
  Kinds native;  // and those that belong to its region
};

// By the last wave a run has met its share of the common kinds, and Endless brings the rest. The
// seed and the route decide which and when, so a choice of tunnel never changes it.
Roster roster_of(const Siege& siege, int wave, const Catalog& catalog);

}  // namespace molehold
