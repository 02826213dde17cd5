#pragma once

#include <cstdint>
#include <vector>

#include "app/field/field_summary.hpp"

namespace molehold::field {

// The parts round the field that a first run keeps dim until they matter.
enum class HudPart : std::uint8_t { Log, Wave, Purse, Level, Stats, Meters, Moves, Aids, Menu };
constexpr auto keys_of(HudPart /*unused*/) {
  return make_keys("log", "wave", "purse", "level", "stats", "meters", "moves", "aids", "menu");
}

using HudParts = std::vector<HudPart>;

// All of them, in the first wave of a first run; otherwise none.
HudParts dim_at_first(const Siege& siege, const Catalog& catalog);
// Takes out those that now matter.
void light_up(HudParts& dim, const Siege& siege, const FieldSummary& summary);

}  // namespace molehold::field
