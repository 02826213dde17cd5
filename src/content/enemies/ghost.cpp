#include "core/siege/rules.hpp"

namespace molehold::enemies {
namespace {

void drift(Fight& fight, Creature& ghost, Values /*self*/) {
  Creature* ahead = creature_at(fight, ghost.tile.ahead());
  if (ahead == nullptr) {
    step_to(fight, ghost, ghost.tile.ahead());
  } else if (!at_wall(*ahead)) {
    trade_places(fight, ghost, *ahead);
  }
}

}  // namespace

extern constexpr Enemy kGhost{
    .key = "ghost",
    .name = "Ghost",
    .text = "Drifts through whoever is ahead. At the wall its touch hurts, with no wind-up.",
    .reach = Reach::Touch,
    .health = 4,
    .damage = 1,
    .cooldown_ticks = 100,
    .threat = 8,
    .first_wave = 2,
    .move = drift,
};

}  // namespace molehold::enemies
