#pragma once

#include "core/model/hero_records.hpp"

namespace molehold {

// What a relic gained the greedy bot on Hard, in hundredths of `strength` in
// scripts/balance/builds.js.
struct RelicWorth {
  int alone = 0;
  int fed = 0;  // on top of its starter; for a relic that has none, the same as alone
};

// From worth/relics.txt, which `npm run balance -- --worth` writes. Nothing for a relic not in it.
RelicWorth worth_of(const Relic& relic);

}  // namespace molehold
