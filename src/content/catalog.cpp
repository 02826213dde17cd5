#include "content/catalog.hpp"

#include <cstdlib>

#include "content/editions/1/rules_1.hpp"
#include "content/tuning.hpp"

namespace molehold {
namespace {

Catalog newest_catalog() {
  Catalog all;
  all.tuning = newest::kTuning;
  add_classes(all);
  add_general_talents(all);
  add_enemies(all);
  add_bosses(all);
  add_features(all);
  add_formations(all);
  add_regional_formations(all);
  add_regions(all);
  add_hazards(all);
  add_lesson(all);
  add_grounds(all);
  add_items(all);
  add_omens(all);
  add_relics(all);
  add_heirlooms(all);
  add_encounters(all);
  return all;
}

// Built when it is first asked for.
template <int Rules, void (*Describe)(Edition&)>
const Catalog& older_catalog() {
  static const Edition edition(catalog_for(Rules + 1), Describe);
  return edition.catalog;
}

}  // namespace

const Catalog& standard_catalog() {
  static const Catalog catalog = newest_catalog();
  return catalog;
}

const Catalog& catalog_for(int rules) {
  switch (rules) {
    case 1: return older_catalog<1, rules_1::describe>();
    case kRulesVersion: return standard_catalog();
    default: std::abort();
  }
}

}  // namespace molehold
