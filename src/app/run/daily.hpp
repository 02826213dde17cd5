#pragma once

#include "core/model/catalog.hpp"
#include "core/model/setup.hpp"

namespace molehold {

// The run that everyone plays on this day, counted from 1970 by UTC. The classes take turns, and
// so do the heirlooms.
Setup daily_siege(int day, const Catalog& catalog);

// The last day whose run had this seed, or else today. Format 1 did not save a run's day.
int day_of_daily(std::uint64_t seed, int today, const Catalog& catalog);

}  // namespace molehold
