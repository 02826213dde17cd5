#include "content/catalog.hpp"

namespace molehold {
namespace enemies {
extern const Enemy kSkeleton, kArcher, kMage, kGhost, kSapper, kHopper, kBomber, kSlime, kSlimelet,
    kShieldbearer, kShaman, kDrummer, kThief, kOgre, kSpider, kLeech, kThornback, kCatapult,
    kWarder, kSporecap, kSporeling, kRevenant, kBonePile, kTraveler, kBoxingHare, kScarecrow,
    kMirrorCrab, kHeron, kChainGang, kLampman, kSnowball, kPenguin, kMagnetGolem, kStoker, kPikeman,
    kNursemaid;
}  // namespace enemies

void add_enemies(Catalog& catalog) {
  using namespace enemies;
  for (const Enemy* enemy :
       {&kSkeleton,   &kArcher,    &kMage,        &kGhost,        &kSapper,    &kHopper,
        &kBomber,     &kSlime,     &kSlimelet,    &kShieldbearer, &kShaman,    &kDrummer,
        &kThief,      &kOgre,      &kSpider,      &kLeech,        &kThornback, &kCatapult,
        &kWarder,     &kSporecap,  &kSporeling,   &kRevenant,     &kBonePile,  &kTraveler,
        &kBoxingHare, &kScarecrow, &kMirrorCrab,  &kHeron,        &kChainGang, &kLampman,
        &kSnowball,   &kPenguin,   &kMagnetGolem, &kStoker,       &kPikeman,   &kNursemaid}) {
    catalog.enemies.push_back(enemy);
  }
}

}  // namespace molehold
