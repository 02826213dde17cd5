#pragma once

#include "core/model/field_records.hpp"

// The bosses as they fought before there was a Mallet.

namespace molehold::enemies::of_rules_1 {

extern const Enemy kMudmaw, kBonePiper, kBorer, kTengu, kDwarfKing, kDwarfGuard, kDwarfPriest,
    kMoleQueen;

}  // namespace molehold::enemies::of_rules_1
