#include "core/siege/fight.hpp"

#include "core/hero/attributes.hpp"
#include "core/hero/traits.hpp"

namespace molehold {
namespace {

void fill_grid(Fight& fight) {
  for (Creature& creature : fight.battle.creatures) fight.grid.put(creature);
}

}  // namespace

Fight::Fight(Siege& state, const Catalog& content, Events* log)
    : siege(state), hero(state.hero), battle(state.battle), catalog(content), events(log) {
  refresh_stats(*this);
  fill_grid(*this);
}

void record(Fight& fight, const Creature* creature, Event event) {
  event.tick = fight.battle.tick;
  event.cause = fight.cause.record;
  if (event.effect.empty()) event.effect = fight.cause.effect;
  if (creature != nullptr) {
    event.serial = creature->serial;
    event.enemy = creature->kind;
    event.tile = creature->tile;
  }
  fight.events->push_back(event);
}

void record_term(Fight& fight, RecordRef term, int running_total) {
  record(fight, nullptr, {.kind = EventKind::Term, .amount = running_total, .subject = term});
}

void refresh_stats(Fight& fight) {
  fight.stats = stats_of(fight.hero, fight.catalog);
  fight.traits.clear();
  for_each_trait(fight.hero, fight.catalog, [&](const Trait& trait, auto& held) {
    fight.traits.push_back({&trait, held.rank, &held.counter});
  });
}

void sweep(Fight& fight) {
  if (!fight.has_gone) return;
  fight.has_gone = false;
  fight.battle.creatures.erase_if([](const Creature& creature) { return creature.gone; });
  fight.grid = {};
  fill_grid(fight);
}

}  // namespace molehold
