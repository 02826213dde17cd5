#include "content/catalog.hpp"

namespace molehold {

namespace huntress {
extern const HeroClass kClass;
}
namespace mage {
extern const HeroClass kClass;
}
namespace duelist {
extern const HeroClass kClass;
}
namespace cleric {
extern const HeroClass kClass;
}

// The first is the default.
void add_classes(Catalog& catalog) {
  add_class(catalog, huntress::kClass);
  add_class(catalog, mage::kClass);
  add_class(catalog, duelist::kClass);
  add_class(catalog, cleric::kClass);
}

}  // namespace molehold
