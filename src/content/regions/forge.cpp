#include <algorithm>

#include "core/siege/rules.hpp"

namespace molehold::regions {
namespace {

constexpr Announcement kFloorGivesWay{msg("The floor gives way in lane {lane}."),
                                      msg_in("caption", "gives way")};
constexpr Announcement kFallsThrough{msg("{name} falls through the floor."),
                                     msg_in("caption", "falls through")};

// A crack is a slab of two tiles along a lane. They wander over the floor by a stride that visits
// every slab and never keeps to a lane.
constexpr int kSlabs = 3 * kLanes;
constexpr int kCrackStride = 4;

constexpr Site crack_in(int slab, int due_round) {
  const Tile front{slab % kLanes, 1 + 2 * (slab % kSlabs / kLanes)};
  return {front, front.behind(), due_round};
}
constexpr int slab_of(const Site& crack) {
  return crack.from.column / 2 * kLanes + crack.from.lane;
}

// One gives way in each round.
Terrain lay_the_cracks(Random& random, Values self) {
  const int first = random.below(kSlabs);
  Terrain terrain;
  for (int i = 0; i < self[0]; ++i) terrain.push_back(crack_in(first + i * kCrackStride, i + 1));
  return terrain;
}

void give_way(Fight& fight, Site& crack, Values self) {
  announce(fight, crack, kFloorGivesWay);
  for (const Tile tile : {crack.from, crack.to}) {
    Creature* victim = creature_at(fight, tile);
    if (victim == nullptr || victim->hidden || fight.kind_of(*victim).is_boss()) continue;
    announce(fight, *victim, kFallsThrough);
    slay(fight, *victim);
    lay_ground(fight, "fire", tile, rounds(self[1]));
  }
  const Site& newest = *std::ranges::max_element(fight.battle.terrain, {}, &Site::due_round);
  crack = crack_in(slab_of(newest) + kCrackStride, fight.battle.round() + self[0]);
}

// Too tough to shoot down in time, and worth a crack.
constexpr std::array kForgeFormations{
    Formation{"hammer-and-tongs", {{{"ogre"}, {"", "mage"}, {"shieldbearer", "archer"}}}},
    Formation{"slag", {{{"slime"}, {"skeleton", "mage"}, {"", "slime"}}}},
    Formation{"blast-furnace", {{{"skeleton", "skeleton"}, {"", "drummer"}, {"skeleton", "mage"}}}},
    Formation{"tempered", {{{"skeleton", "mage"}, {"skeleton"}, {"skeleton", "archer"}}}},
};

}  // namespace

extern constexpr Region kForge{
    .trait = {.key = "forge",
              .name = "Forge",
              .text = "Cracked tiles give way after {0} {0|round|rounds}. Whoever stands there is "
                      "gone, unless it is a boss, and leaves fire for {1} {1|round|rounds}.",
              .icon = "game-icons:anvil-impact",
              .numbers = {3, 2},
              .ties = {.makes = kOfFire | kOfGround}},
    .act = 2,
    .rule = {.name = "Cracked floor",
             .letter = 'x',
             // TRANSLATORS: {from} is a place, such as "lane 2, 3 tiles out".
             .notice = msg("After this move two tiles give way, from {from}."),
             .early_notice = msg_n("In {count} move two tiles give way, from {from}.",
                                   "In {count} moves two tiles give way, from {from}."),
             .lay = lay_the_cracks,
             .on_round_end = give_way},
    .enemies = {"magnet-golem", "stoker"},
    .boss = "anvil-titan",
    .formations = kForgeFormations,
    .budget_percent = 110,
};

}  // namespace molehold::regions
