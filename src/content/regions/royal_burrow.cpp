#include "core/siege/rules.hpp"

namespace molehold::regions {
namespace {

constexpr Announcement kPopsUp{msg("{name} pops up at the other molehill."),
                               msg_in("caption", "pops up")};

// A site runs from the molehill near the wall to its far twin, which is in another lane.
Terrain raise_the_molehills(Random& random, Values /*self*/) {
  const int edge = random.chance(50) ? 0 : kLanes - 1;
  Terrain terrain;
  terrain.push_back({{edge, 1}, {1, random.between(4, 5)}});
  terrain.push_back({{1, 2}, {kLanes - 1 - edge, random.between(5, 6)}});
  return terrain;
}

void go_under(Fight& fight, Creature& creature, Tile twin, Values self) {
  if (fight.kind_of(creature).is_boss() || twin == creature.tile) return;
  if (Creature* sitter = creature_at(fight, twin)) return collide(fight, creature, *sitter);
  carry_to(fight, creature, twin);
  if (creature.gone) return;
  announce(fight, creature, kPopsUp);
  if (is_enemy(fight, creature)) afflict(fight, creature, Status::Exposed, rounds(self[0]));
}

void take_the_short_cut(Fight& fight, const Site& hills, Creature& creature, Values self) {
  if (creature.tile == hills.to) go_under(fight, creature, hills.from, self);
}

// Nobody takes the long way by choice. One that was forced into the far hill has just come up here.
void go_the_long_way(Fight& fight, const Site& hills, Creature& creature, Tile from, Values self) {
  if (creature.tile == hills.from && from.column <= hills.from.column) {
    go_under(fight, creature, hills.to, self);
  }
}

// Every lane is filled, so that somebody always takes the short cut.
constexpr std::array kBurrowFormations{
    Formation{"changing-the-guard", {{{"skeleton", "archer"}, {"skeleton"}, {"skeleton", "mage"}}}},
    Formation{"procession", {{{"shieldbearer"}, {"skeleton", "mage"}, {"shieldbearer"}}}},
    Formation{"privy-purse", {{{"thief"}, {"skeleton", "mage"}, {"thief", "archer"}}}},
    Formation{"jesters", {{{"hopper", "archer"}, {"skeleton"}, {"hopper", "mage"}}}},
};

}  // namespace

extern constexpr Region kRoyalBurrow{
    .trait = {.key = "royal-burrow",
              .name = "Royal Burrow",
              .text =
                  "All but bosses take a far molehill to its twin by the wall, and pop up exposed "
                  "for {0} {0|round|rounds}. Knock one in there to send it back. Two that meet "
                  "collide.",
              .icon = "game-icons:queen-crown",
              .numbers = {1},
              .ties = {.makes = kOfCollision}},
    .act = 2,
    .rule = {.name = "Molehill",
             .letter = 'o',
             .ends_only = true,
             // TRANSLATORS: {from} and {to} are places, such as "lane 2, 3 tiles out".
             .notice = msg("A molehill in {to}, leads to its twin in {from}."),
             .lay = raise_the_molehills,
             .on_enter = take_the_short_cut,
             .on_forced = go_the_long_way},
    .enemies = {"pikeman", "nursemaid"},
    .boss = "worm-prince",
    .formations = kBurrowFormations,
};

}  // namespace molehold::regions
