#include "app/field/field_state.hpp"

#include "core/siege/route.hpp"

namespace molehold {
namespace {

Json enemies_of(const Siege& run, const Catalog& catalog) {
  Json enemies = Json::list();
  for (const Creature& creature : run.battle.creatures) {
    enemies.push(Json::object({{"key", catalog.key(creature.kind)},
                               {"lane", creature.tile.lane},
                               {"column", creature.tile.column},
                               {"health", creature.health}}));
  }
  return enemies;
}

}  // namespace

void add_field_state(Json& state, const Siege& run, const Catalog& catalog) {
  state.set("rules", catalog.rules);
  state.set("wave", run.wave);
  const Region* region = region_of(run, catalog);
  state.set("region", region != nullptr ? region->trait.key : "");
  state.set("round", run.battle.round());
  state.set("hero", Json::object({{"class", catalog.key(run.hero.hero_class.id)},
                                  {"heirloom", catalog.key(run.hero.heirloom.id)},
                                  {"health", run.hero.health},
                                  {"level", run.hero.level},
                                  {"lane", run.battle.stance.lane},
                                  {"magic", run.hero.magic},
                                  {"knocks", run.battle.knocks},
                                  {"gold", run.hero.gold}}));
  state.set("enemies", enemies_of(run, catalog));
}

}  // namespace molehold
