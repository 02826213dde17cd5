#include "content/catalog.hpp"
#include "content/classes/cleric/cleric.hpp"
#include "content/classes/duelist/duelist.hpp"
#include "content/classes/huntress/huntress.hpp"
#include "content/classes/mage/mage.hpp"
#include "content/classes/rogue/rogue.hpp"
#include "content/classes/warrior/warrior.hpp"

namespace molehold {

// The first is the default.
void add_classes(Catalog& catalog) {
  add_class(catalog, huntress::kClass);
  add_class(catalog, mage::kClass);
  add_class(catalog, warrior::kClass);
  add_class(catalog, rogue::kClass);
  add_class(catalog, duelist::kClass);
  add_class(catalog, cleric::kClass);
}

}  // namespace molehold
