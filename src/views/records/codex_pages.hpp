#pragma once

#include "save/formats/profile.hpp"
#include "views/records/description.hpp"

// The pages of the Codex, written from the catalog. Those that take the progress count what the
// player has met, and mark the rest.
namespace molehold {

Descriptions enemy_page(const Catalog& catalog, const Progress& progress);
// The class with all its subclasses, abilities and talents.
Descriptions hero_page(ClassId hero_class, const Catalog& catalog, const Progress& progress);
Descriptions item_page(const Catalog& catalog, const Progress& progress);
Descriptions relic_page(const Catalog& catalog, const Progress& progress);
Descriptions heirloom_page(const Catalog& catalog, const Progress& progress);
// With the deep tunnels.
Descriptions region_page(const Catalog& catalog, const Progress& progress);
// With the charms that they leave.
Descriptions event_page(const Catalog& catalog, const Progress& progress);
// The first `in_force` are lit, and those beyond `unlocked` say how they are won.
Descriptions omen_page(int in_force, int unlocked, const Catalog& catalog);
Descriptions badge_page(const Progress& progress);

}  // namespace molehold
