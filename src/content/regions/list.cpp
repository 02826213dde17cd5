#include "content/catalog.hpp"

namespace molehold {
namespace regions {
extern const Region kMeadow, kMillrace, kDwarfMine, kIceCellar, kForge, kRoyalBurrow;
}  // namespace regions

// A first run starts in the first.
void add_regions(Catalog& catalog) {
  using namespace regions;
  for (const Region* region :
       {&kMeadow, &kMillrace, &kDwarfMine, &kIceCellar, &kForge, &kRoyalBurrow}) {
    catalog.regions.push_back(region);
    for (const Formation& formation : region->formations) add_formation(catalog, formation);
  }
}

}  // namespace molehold
