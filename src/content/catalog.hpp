#pragma once

#include "core/model/catalog.hpp"

namespace molehold {

constexpr bool is_known_rules(int rules) { return rules >= 1 && rules <= kRulesVersion; }

// All of the game's content under one edition of the rules, which must be known.
const Catalog& catalog_for(int rules);

// That of the newest.
const Catalog& standard_catalog();

// The list of each folder.
void add_classes(Catalog& catalog);
void add_general_talents(Catalog& catalog);
void add_enemies(Catalog& catalog);
void add_bosses(Catalog& catalog);
void add_features(Catalog& catalog);
void add_formations(Catalog& catalog);
void add_regional_formations(Catalog& catalog);
void add_regions(Catalog& catalog);
void add_hazards(Catalog& catalog);
void add_lesson(Catalog& catalog);
void add_grounds(Catalog& catalog);
void add_items(Catalog& catalog);
void add_omens(Catalog& catalog);
void add_relics(Catalog& catalog);
void add_heirlooms(Catalog& catalog);
void add_encounters(Catalog& catalog);

}  // namespace molehold
