#pragma once

#include "core/siege/fight.hpp"

// Runs the hooks of the region's rule of the field, and those of the deep tunnel's hazard.

namespace molehold {

// Null on a field that has no sites.
const FieldRule* rule_of(const Siege& siege, const Catalog& catalog);
// The first that covers the tile, or null.
const Site* site_on(const Siege& siege, Tile tile, const Catalog& catalog);

void work_terrain(Fight& fight);
void enter_terrain(Fight& fight, Creature& creature);
void force_onto_terrain(Fight& fight, Creature& creature, Tile from);

// For a rule's hooks: tells of what the site does just now.
void announce(Fight& fight, const Site& site, const Announcement& deed);

// Does nothing outside a deep tunnel, or if the hazard lacks the hook.
void run_hazard(Fight& fight, auto hook, auto&... subject) {
  if (!fight.battle.hazard) return;
  const Hazard& hazard = fight.catalog[fight.battle.hazard];
  if (hazard.*hook == nullptr) return;
  const CauseScope scope(fight, {.record = RecordRef(hazard)});
  (hazard.*hook)(fight, subject..., hazard.values());
}

}  // namespace molehold
