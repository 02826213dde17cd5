#include "content/relics/list.hpp"

#include "content/catalog.hpp"

namespace molehold {

void add_relics(Catalog& catalog) {
  add_weapon_relics(catalog);
  add_field_relics(catalog);
  add_charm_relics(catalog);
  add_bargain_relics(catalog);
}

}  // namespace molehold
