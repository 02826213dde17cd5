#include "core/siege/rules.hpp"

namespace molehold::regions {
namespace {

constexpr Announcement kPopsUp{msg("{name} pops up at the other molehill."),
                               msg_in("caption", "pops up")};

// In different lanes, so that one lane is a short cut, the other a detour, and neither a circle.
Terrain raise_the_molehills(Random& random, Values /*self*/) {
  const int near_lane = random.below(kLanes);
  const int far_lane = (near_lane + random.between(1, kLanes - 1)) % kLanes;
  Terrain terrain;
  terrain.push_back({{near_lane, 1}, {far_lane, random.between(3, 4)}});
  return terrain;
}

void go_under(Fight& fight, const Site& hills, Creature& creature, Values self) {
  if (fight.kind_of(creature).is_boss()) return;
  const Tile other = creature.tile == hills.from ? hills.to : hills.from;
  if (Creature* sitter = creature_at(fight, other)) {
    if (sitter != &creature) collide(fight, creature, *sitter);
    return;
  }
  carry_to(fight, creature, other);
  if (creature.gone) return;
  announce(fight, creature, kPopsUp);
  if (is_enemy(fight, creature)) afflict(fight, creature, Status::Exposed, rounds(self[0]));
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
              .text = "Whoever enters a molehill pops up at its twin, exposed for {0} "
                      "{0|round|rounds}, or collides with whoever stands there. Bosses do not fit.",
              .icon = "game-icons:queen-crown",
              .numbers = {1},
              .ties = {.makes = kOfCollision}},
    .act = 2,
    .rule = {.name = "Molehill",
             .letter = 'o',
             .ends_only = true,
             // TRANSLATORS: {from} and {to} are places, such as "lane 2, tile 3".
             .notice = msg("Molehills link {from} with {to}."),
             .lay = raise_the_molehills,
             .on_enter = go_under},
    .enemies = {"pikeman", "nursemaid"},
    .boss = "worm-prince",
    .formations = kBurrowFormations,
};

}  // namespace molehold::regions
