#include "content/enemies/behaviours.hpp"

namespace molehold::enemies {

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
