#pragma once

#include "content/classes/patterns.hpp"  // IWYU pragma: export

namespace molehold::rogue {

extern const HeroClass kClass;
extern const Subclass kAssassin, kFreerunner;
extern const Ability kShadowDouble, kNightshade, kKillingSpree;

}  // namespace molehold::rogue
