#include "content/catalog.hpp"

namespace molehold {
namespace {

constexpr std::array kFormations{
    Formation{"rank", {{{"skeleton"}, {"skeleton"}, {"skeleton"}}}},
    Formation{"covering-fire", {{{"skeleton"}, {"archer"}, {"skeleton"}}}},
    Formation{"haunting", {{{"skeleton", "ghost"}, {"archer"}, {"skeleton"}}}},
    Formation{"coven", {{{"mage"}, {"skeleton"}, {"archer"}}}},
};

}  // namespace

void add_formations(Catalog& catalog) {
  for (const Formation& formation : kFormations) catalog.formations.push_back(&formation);
}

}  // namespace molehold
