#include "text/summaries.hpp"

#include "i18n/tr.hpp"

namespace molehold {

std::string summary_of(const Trait& trait, const Catalog& catalog) {
  if (const SubclassId id = catalog.subclasses.find(trait.key)) return tr(catalog[id].summary);
  if (const AbilityId id = catalog.abilities.find(trait.key)) return tr(catalog[id].summary);
  return "";
}

}  // namespace molehold
