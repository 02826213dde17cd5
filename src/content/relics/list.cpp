#include "content/relics/list.hpp"

#include "content/catalog.hpp"

namespace molehold {

void add_relics(Catalog& catalog) {
  relics::add_fire_family(catalog);
  relics::add_collision_family(catalog);
  relics::add_critical_family(catalog);
  relics::add_ward_family(catalog);
  relics::add_ground_family(catalog);
  relics::add_gold_family(catalog);
}

}  // namespace molehold
