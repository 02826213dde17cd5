#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

void gather_snow(Fight& fight, Creature& snowball, Values self) {
  if (march(fight, snowball)) add_to(snowball.charge_percent, self[1]);
}

}  // namespace

extern constexpr Enemy kSnowball{
    .key = "snowball",
    .name = "Snowball",
    .text =
        "Rolls fast, gains {1}% damage with every tile, and bursts on the wall. Knocked back, it "
        "rolls into whoever is behind, for {0}% of its full health.",
    .effect = "frost",
    .numbers = {150, 20},
    .health = 6,
    .damage = 2,
    .windup_ticks = 80,
    .threat = 9,
    .first_wave = 4,
    .fragile = true,
    .move = gather_snow,
    .on_round_end = keep_running,
    .after_attack = break_on_the_wall,
    .on_knocked = roll_back,
};

}  // namespace molehold::enemies
