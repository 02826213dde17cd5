#include "content/catalog.hpp"
#include "content/items/items.hpp"

namespace molehold {

void add_items(Catalog& catalog) {
  items::add_weapons(catalog);
  items::add_armours(catalog);
  items::add_rings(catalog);
  items::add_potions(catalog);
}

}  // namespace molehold
