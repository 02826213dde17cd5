#include "content/editions/1/bosses/bosses.hpp"

#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {

void restore_bosses(Edition& edition) {
  namespace old = enemies::of_rules_1;
  for (const Enemy* enemy :
       {&old::kMudmaw, &old::kBonePiper, &old::kBorer, &old::kTengu, &old::kDwarfKing,
        &old::kDwarfGuard, &old::kDwarfPriest, &old::kMoleQueen}) {
    edition.replace(*enemy);
  }
}

}  // namespace molehold::rules_1
