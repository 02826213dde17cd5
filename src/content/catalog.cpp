#include "content/catalog.hpp"

namespace molehold {

const Catalog& standard_catalog() {
  static const Catalog catalog = [] {
    Catalog all;
    add_classes(all);
    add_general_talents(all);
    add_enemies(all);
    add_bosses(all);
    add_features(all);
    add_formations(all);
    add_grounds(all);
    add_items(all);
    add_omens(all);
    add_relics(all);
    return all;
  }();
  return catalog;
}

}  // namespace molehold
