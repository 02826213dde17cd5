#pragma once

#include "core/model/catalog.hpp"

namespace molehold::relics {

void add_fire_family(Catalog& catalog);
void add_collision_family(Catalog& catalog);
void add_critical_family(Catalog& catalog);
void add_ward_family(Catalog& catalog);
void add_ground_family(Catalog& catalog);
void add_gold_family(Catalog& catalog);

}  // namespace molehold::relics
