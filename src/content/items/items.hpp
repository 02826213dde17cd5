#pragma once

#include "core/model/catalog.hpp"

namespace molehold::items {

void add_weapons(Catalog& catalog);
void add_armours(Catalog& catalog);
void add_rings(Catalog& catalog);
void add_potions(Catalog& catalog);

}  // namespace molehold::items
