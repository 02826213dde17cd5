#include "content/editions/1/bosses/bosses.hpp"

#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {

void restore_bosses(Edition& edition) {
  namespace old = enemies::of_rules_1;
  for (const Enemy* enemy : {&old::kBonePiper, &old::kBorer, &old::kTengu, &old::kDwarfKing,
                             &old::kDwarfGuard, &old::kDwarfPriest, &old::kMoleQueen}) {
    edition.replace(*enemy);
  }
  auto& mudmaw = edition.record<Enemy>("mudmaw");
  mudmaw.text =
      "Splits {0} {0|time|times} as it is worn down, and sheds a Mudling into each other lane. "
      "The nearer it is, the nearer they land.";
  mudmaw.numbers = {2};
  mudmaw.health = 18;
  mudmaw.before_struck = nullptr;
}

}  // namespace molehold::rules_1
