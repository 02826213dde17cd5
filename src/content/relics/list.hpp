#pragma once

#include "core/model/catalog.hpp"

namespace molehold {

void add_weapon_relics(Catalog& catalog);   // bend the hero's moves
void add_field_relics(Catalog& catalog);    // bend the ground and what walks on it
void add_charm_relics(Catalog& catalog);    // bend what comes back
void add_bargain_relics(Catalog& catalog);  // trade one thing for another

}  // namespace molehold
