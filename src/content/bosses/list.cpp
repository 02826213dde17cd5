#include "content/catalog.hpp"

namespace molehold {
namespace enemies {
extern const Enemy kMudmaw, kMudling, kBonePiper, kBorer, kTengu, kDwarfKing, kDwarfGuard,
    kDwarfPriest, kMoleQueen, kGrub, kOldBoar, kBoulder, kMiller, kMillstone, kToadKing, kMayfly,
    kFrostHag, kIcicle, kTenguShadow, kRoyalMound, kAnvilTitan, kWormPrince, kCoil;
}  // namespace enemies

void add_bosses(Catalog& catalog) {
  using namespace enemies;
  for (const Enemy* enemy :
       {&kMudmaw,      &kMudling,     &kBonePiper,  &kBorer,      &kTengu,    &kDwarfKing,
        &kDwarfGuard,  &kDwarfPriest, &kMoleQueen,  &kGrub,       &kOldBoar,  &kBoulder,
        &kMiller,      &kMillstone,   &kToadKing,   &kMayfly,     &kFrostHag, &kIcicle,
        &kTenguShadow, &kRoyalMound,  &kAnvilTitan, &kWormPrince, &kCoil}) {
    catalog.enemies.push_back(enemy);
  }
}

}  // namespace molehold
