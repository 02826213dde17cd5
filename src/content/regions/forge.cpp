#include <algorithm>

#include "core/siege/rules.hpp"

namespace molehold::regions {
namespace {

constexpr Announcement kFloorGivesWay{msg("The floor gives way in {place}."),
                                      msg_in("caption", "gives way")};
constexpr Announcement kFallsThrough{msg("{name} falls through the floor."),
                                     msg_in("caption", "falls through")};

// The cracks wander over the three columns before the wall, by a stride that visits every tile of
// them and never keeps to a lane.
constexpr int kThinTiles = 3 * kLanes;
constexpr int kCrackStride = 4;

constexpr Tile thin_tile(int index) { return tile_at(kLanes + index % kThinTiles); }

// One gives way in each round.
Terrain lay_the_cracks(Random& random, Values self) {
  const int first = random.below(kThinTiles);
  Terrain terrain;
  for (int i = 0; i < self[0]; ++i) {
    const Tile tile = thin_tile(first + i * kCrackStride);
    terrain.push_back({tile, tile, i + 1});
  }
  return terrain;
}

void give_way(Fight& fight, Site& crack, Values self) {
  announce(fight, crack, kFloorGivesWay);
  Creature* victim = creature_at(fight, crack.from);
  if (victim != nullptr && !victim->hidden && !fight.kind_of(*victim).is_boss()) {
    announce(fight, *victim, kFallsThrough);
    slay(fight, *victim);
  }
  keep_ground(fight, "fire", crack.from, rounds(1));

  const Terrain& cracks = fight.battle.terrain;
  const Site& newest = *std::ranges::max_element(cracks, {}, &Site::due_round);
  const Tile next = thin_tile(newest.from.index() + kThinTiles - kLanes + kCrackStride);
  crack = {next, next, fight.battle.round() + self[0]};
}

// Too tough to shoot down in time, and worth a crack.
constexpr std::array kForgeFormations{
    Formation{"hammer-and-tongs", {{{"ogre"}, {"", "mage"}, {"shieldbearer", "archer"}}}},
    Formation{"slag", {{{"slime"}, {"skeleton", "mage"}, {"", "slime"}}}},
    Formation{"bellows", {{{"skeleton", "skeleton"}, {"", "drummer"}, {"skeleton", "mage"}}}},
    Formation{"tempered", {{{"skeleton", "mage"}, {"skeleton"}, {"skeleton", "archer"}}}},
};

}  // namespace

extern constexpr Region kForge{
    .trait = {.key = "forge",
              .name = "Forge",
              .text = "A cracked tile gives way after {0} {0|round|rounds}, and leaves fire. "
                      "Whoever stands on it is gone, unless it is a boss.",
              .icon = "game-icons:anvil-impact",
              .numbers = {3},
              .ties = {.makes = kOfFire | kOfGround}},
    .act = 2,
    .rule = {.name = "Cracked floor",
             .letter = 'x',
             // TRANSLATORS: {from} is a place, such as "lane 2, tile 3".
             .notice = msg("The floor gives way in {from} after this move."),
             .early_notice = msg_n("The floor gives way in {from} in {count} move.",
                                   "The floor gives way in {from} in {count} moves."),
             .lay = lay_the_cracks,
             .on_round_end = give_way},
    .enemies = {"magnet-golem", "stoker"},
    .boss = "anvil-titan",
    .formations = kForgeFormations,
};

}  // namespace molehold::regions
