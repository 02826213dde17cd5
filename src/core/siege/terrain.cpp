#include "core/siege/terrain.hpp"

#include "core/siege/reactions.hpp"
#include "core/siege/route.hpp"

namespace molehold {
namespace {

// What is under the ground or out of reach meets no rule.
void meet_site(Fight& fight, auto hook, Creature& creature, auto... from) {
  const Site* site = site_on(fight.siege, creature.tile, fight.catalog);
  if (site == nullptr || creature.gone || creature.hidden) return;
  const Region& region = *region_of(fight.siege, fight.catalog);
  if (region.rule.*hook == nullptr) return;
  // The origin stays, so that a trait that pushes cannot set itself off again through the rule.
  const CauseScope scope(fight, {.record = RecordRef(region.rule), .origin = fight.cause.origin});
  (region.rule.*hook)(fight, *site, creature, from..., region.values());
}

}  // namespace

const FieldRule* rule_of(const Siege& siege, const Catalog& catalog) {
  const Region* region = siege.battle.terrain.empty() ? nullptr : region_of(siege, catalog);
  return region != nullptr ? &region->rule : nullptr;
}

const Site* site_on(const Siege& siege, Tile tile, const Catalog& catalog) {
  const FieldRule* rule = rule_of(siege, catalog);
  for (const Site& site : siege.battle.terrain) {
    if (rule != nullptr && rule->covers(site, tile)) return &site;
  }
  return nullptr;
}

void work_terrain(Fight& fight) {
  const FieldRule* rule = rule_of(fight.siege, fight.catalog);
  if (rule == nullptr || rule->on_round_end == nullptr) return;
  const Values numbers = region_of(fight.siege, fight.catalog)->values();
  for (Site& site : fight.battle.terrain) {
    if (site.due_round > fight.battle.round()) continue;
    const CauseScope scope(fight, {.record = RecordRef(*rule)});
    rule->on_round_end(fight, site, numbers);
  }
  settle(fight);
}

void enter_terrain(Fight& fight, Creature& creature) {
  meet_site(fight, &FieldRule::on_enter, creature);
}

void force_onto_terrain(Fight& fight, Creature& creature, Tile from) {
  meet_site(fight, &FieldRule::on_forced, creature, from);
}

void announce(Fight& fight, const Site& site, const Announcement& deed) {
  emit(fight,
       {.kind = EventKind::SiteActed, .tile = site.from, .to = site.to, .announcement = &deed});
}

}  // namespace molehold
