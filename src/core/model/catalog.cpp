#include "core/model/catalog.hpp"

namespace molehold {
namespace {

void offer_talents(Catalog& catalog, TalentList talents, int tier, std::string_view owner) {
  for (const Talent* talent : talents) offer_talent(catalog, *talent, tier, owner);
}

}  // namespace

void offer_talent(Catalog& catalog, const Talent& talent, int tier, std::string_view owner) {
  if (!catalog.talents.contains(&talent)) {
    catalog.talents.push_back(&talent);
    catalog.talent_tiers.push_back(tier);
  }
  catalog.talent_offers[static_cast<std::size_t>(tier - 1)].push_back(
      {catalog.talents.id_of(talent), owner});
}

void add_class(Catalog& catalog, const HeroClass& hero_class) {
  catalog.classes.push_back(&hero_class);
  offer_talents(catalog, hero_class.talents, 2, hero_class.trait.key);
  for (const Subclass* subclass : hero_class.subclasses) {
    catalog.subclasses.push_back(subclass);
    offer_talents(catalog, subclass->talents, 3, subclass->trait.key);
  }
  for (const Ability* ability : hero_class.abilities) {
    catalog.abilities.push_back(ability);
    offer_talents(catalog, ability->talents, 4, ability->trait.key);
  }
}

void add_formation(Catalog& catalog, const Formation& formation, const Region* owner) {
  Squad squad{.formation = &formation, .owner = owner};
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    for (std::size_t depth = 0; depth < Formation::kDepth; ++depth) {
      const EnemyId kind = catalog.enemies.find(formation.rows[lane][depth]);
      if (!kind) continue;
      squad.columns[depth][lane] = kind;
      squad.kinds |= only_kind(kind);
      squad.threat += catalog[kind].threat;
      ++(fights_at_wall(catalog[kind].reach) ? squad.melee : squad.ranged);
    }
  }
  squad.variety = count_of(squad.kinds);
  catalog.squads.push_back(squad);
}

void add_region(Catalog& catalog, const Region& region) {
  catalog.regions.push_back(&region);
  for (const Formation& formation : region.formations) add_formation(catalog, formation, &region);
  const auto house = [&](std::string_view key) {
    if (const EnemyId kind = catalog.enemies.find(key)) catalog.regional |= only_kind(kind);
  };
  for (const std::string_view key : region.enemies) house(key);
  house(region.boss);
}

}  // namespace molehold
