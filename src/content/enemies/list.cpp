#include "content/catalog.hpp"

namespace molehold {
namespace enemies {
extern const Enemy kSkeleton, kArcher, kMage, kGhost, kTraveler;
}  // namespace enemies

void add_enemies(Catalog& catalog) {
  using namespace enemies;
  for (const Enemy* enemy : {&kSkeleton, &kArcher, &kMage, &kGhost, &kTraveler}) {
    catalog.enemies.push_back(enemy);
  }
}

}  // namespace molehold
