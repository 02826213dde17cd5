#include "core/siege/rules.hpp"

namespace molehold::regions {
namespace {

constexpr Announcement kSlides{msg("{name} slides over the ice."), msg_in("caption", "slides")};

Terrain freeze_the_floor(Random& /*random*/, Values /*self*/) {
  Terrain terrain;
  terrain.push_back({{0, kWallColumn}, {kLanes - 1, kEntryColumn}});
  return terrain;
}

void slide(Fight& fight, const Site& ice, Creature& creature, Tile from, Values self) {
  const Tile start = creature.tile;
  const auto after = [&](Tile tile) {
    return Tile{tile.lane + start.lane - from.lane, tile.column + start.column - from.column};
  };
  const auto grips = [&](Tile tile) {
    return !ice.spans(tile) || fight.battle.patch_on(tile) != nullptr;
  };
  Tile end = start;
  int tiles = 1;
  for (; !grips(end) && is_free(fight, after(end)); end = after(end)) ++tiles;
  Creature* obstacle = grips(end) ? nullptr : creature_at(fight, after(end));

  if (end != start) {
    announce(fight, creature, kSlides);
    carry_to(fight, creature, end);
  }
  if (obstacle == nullptr || obstacle->gone || creature.gone) return;
  emit(fight, creature, between(EventKind::Collided, *obstacle));
  take_collision(fight, creature, 100 + self[0] * tiles);
  take_collision(fight, *obstacle, 100 + self[0] * tiles);
}

// Gaps between them, for a run-up: across the field, and back into the shooters.
constexpr std::array kCellarFormations{
    Formation{"ninepins", {{{"skeleton", "", "archer"}, {}, {"skeleton", "", "mage"}}}},
    Formation{"curling", {{{"skeleton"}, {"skeleton", "", "mage"}, {"skeleton", "archer"}}}},
    Formation{"cold-store", {{{"ogre", "", "archer"}, {"", "skeleton"}, {"skeleton"}}}},
    Formation{"hoarfrost", {{{"ghost", "", "mage"}, {"", "skeleton"}, {"ghost", "archer"}}}},
};

}  // namespace

extern constexpr Region kIceCellar{
    .trait = {.key = "ice-cellar",
              .name = "Ice Cellar",
              .text = "Whatever is pushed or knocked slides until it meets something. If that is a "
                      "creature they collide, {0}% harder for each tile.",
              .icon = "game-icons:ice-cube",
              .numbers = {25},
              .ties = {.makes = kOfCollision, .uses = kOfCollision}},
    .act = 1,
    .rule = {.name = "Ice",
             .letter = '_',
             .notice = msg("The floor is ice: whatever is pushed or knocked slides."),
             .lay = freeze_the_floor,
             .on_forced = slide},
    .enemies = {"snowball", "penguin"},
    .formations = kCellarFormations,
};

}  // namespace molehold::regions
