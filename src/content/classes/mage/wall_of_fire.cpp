#include "content/classes/mage/mage.hpp"

namespace molehold::mage {
namespace {

constexpr Talent kSecondCurtain{{
    .key = "second-curtain",
    .name = "Second Curtain",
    .text = "The column behind your wall of fire burns too, for {0} {0|round|rounds}.",
    .icon = "game-icons:flame",
    .numbers = {Ranked{2, 3, 4, 5}},
    .ties = {.makes = kOfFire | kOfGround},
}};

void fan(Fight& fight, Self self, Strike& strike) {
  if (is_move(strike.source) && has_ground(fight, strike.target.tile, "fire")) {
    strike.bonus_percent += self[0];
  }
}
constexpr Talent kBellows{{
    .key = "bellows",
    .name = "Bellows",
    .text = "Your moves deal {0}% more to enemies that stand in fire.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{20, 40, 60, 80}},
    .ties = {.uses = kOfFire | kOfGround},
    .before_strike = fan,
}};

void blister(Fight& fight, Self self, Blow& blow) {
  if (fight.has(blow.attacker, Status::Burning)) soften(blow, self[0]);
}
constexpr Talent kBlisteredHands{{
    .key = "blistered-hands",
    .name = "Blistered Hands",
    .text = "Burning enemies deal {0}% less damage.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{12, 24, 36, 48}},
    .ties = {.uses = kOfFire},
    .before_blow = blister,
}};

void raise_wall(Fight& fight, Self self, int lane) {
  const Creature* front = front_target(fight, lane);
  if (front == nullptr) return;
  const int column = front->tile.column;
  strike_all(fight, targets_in_column(fight, column), self[0]);
  for (int each = 0; each < kLanes; ++each) {
    const Tile tile{each, column};
    lay_ground(fight, "fire", tile, rounds(self[1]));
    lay_on_bare_ground(fight, "fire", tile.behind(), learnt(fight, kSecondCurtain)[0]);
  }
}

constexpr std::array kWallOfFireTalents{&kBellows, &kSecondCurtain, &kBlisteredHands};

}  // namespace

extern constexpr Ability kWallOfFire{
    .trait = {.key = "wall-of-fire",
              .name = "Wall of Fire",
              .text = "Hits the front enemy's column for {0}% in every lane, and leaves it on fire "
                      "for {1} {1|round|rounds}.",
              .icon = "game-icons:fire-zone",
              .effect = "fireball",
              .numbers = {160, 5},
              .ties = {.makes = kOfFire | kOfGround}},
    .cost = 45,
    .use = raise_wall,
    .talents = kWallOfFireTalents,
    .summary = msg("Set a whole column ablaze."),
};

}  // namespace molehold::mage
