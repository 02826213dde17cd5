#include "puzzles/position.hpp"

#include <array>
#include <memory>

#include "content/catalog.hpp"
#include "core/hero/levels.hpp"

namespace molehold {

const Catalog& puzzle_catalog(int rules) {
  static std::array<std::unique_ptr<Catalog>, kRulesVersion> catalogs;
  const Catalog& edition = catalog_for(rules);
  std::unique_ptr<Catalog>& catalog = catalogs[static_cast<std::size_t>(rules - 1)];
  if (!catalog) {
    catalog = std::make_unique<Catalog>(edition);
    catalog->tuning.enemies.experience = {};
  }
  return *catalog;
}

Position blank_position(int rules) {
  Position position{.rules = rules};
  static_cast<Hero&>(position.hero) = make_hero({}, puzzle_catalog(rules));
  position.hero.meters = {};
  position.hero.health = 0;
  return position;
}

void remove_creature(Position& position, int place) {
  position.creatures.erase(position.creatures.begin() + place);
  const int serial = place + 1;
  for (PlacedCreature& each : position.creatures) {
    if (!each.counter || !counts_serials(catalog_of(position)[each.kind])) continue;
    if (*each.counter == serial) {
      each.counter.reset();
    } else if (*each.counter > serial) {
      --*each.counter;
    }
  }
}

}  // namespace molehold
