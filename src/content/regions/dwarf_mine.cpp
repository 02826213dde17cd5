#include "core/siege/rules.hpp"

namespace molehold::regions {
namespace {

constexpr Announcement kCartRuns{msg("The cart runs down lane {lane}."),
                                 msg_in("caption", "the cart runs")};

constexpr Site track_in(int lane, int due_round) {
  return {{lane, kEntryColumn}, {lane, kWallColumn}, due_round};
}

// The first run comes a round early, while the opening is still on the field.
Terrain lay_the_track(Random& random, Values self) {
  Terrain terrain;
  terrain.push_back(track_in(random.below(kLanes), self[0] - 1));
  return terrain;
}

void run_the_cart(Fight& fight, Site& track, Values self) {
  announce(fight, track, kCartRuns);
  for (Tile tile = track.from; tile.on_field(); tile = tile.ahead()) {
    Creature* victim = creature_at(fight, tile);
    if (victim != nullptr && !victim->hidden) take_collision(fight, *victim, 100 * self[1]);
  }
  track = track_in(next_lane(track.from.lane), fight.battle.round() + self[0]);
}

// Long files, which a cart can take whole, beside something that it will miss.
constexpr std::array kMineFormations{
    Formation{"shift-change", {{{"skeleton", "skeleton", "archer"}, {}, {"skeleton", "mage"}}}},
    Formation{"pit-props",
              {{{"shieldbearer", "skeleton"}, {"", "archer"}, {"skeleton", "archer"}}}},
    Formation{"blasting-party", {{{"bomber"}, {"skeleton", "skeleton", "mage"}, {"", "bomber"}}}},
    Formation{"under-the-rails", {{{"sapper", "sapper"}, {"skeleton"}, {"", "mage"}}}},
};

}  // namespace

extern constexpr Region kDwarfMine{
    .trait = {.key = "dwarf-mine",
              .name = "Dwarf Mine",
              .text = "Every {0} {0|round|rounds} a cart runs down the marked lane, through friend "
                      "and foe, for {1} times a collision's damage. It stops short of you.",
              .icon = "game-icons:mine-wagon",
              .numbers = {3, 3},
              .ties = {.makes = kOfCollision}},
    .act = 1,
    .rule = {.name = "Mine cart",
             .letter = '<',
             .notice = msg("The cart runs down lane {lane} after this move."),
             .early_notice = msg_n("The cart runs down lane {lane} in {count} move.",
                                   "The cart runs down lane {lane} in {count} moves."),
             .lay = lay_the_track,
             .on_round_end = run_the_cart},
    .enemies = {"chain-gang", "lampman"},
    .formations = kMineFormations,
};

}  // namespace molehold::regions
