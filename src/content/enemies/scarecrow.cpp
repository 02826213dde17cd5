#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

// Its counter is the serial of a neighbour, or 0.
void look_for_company(Fight& fight, Creature& scarecrow, Values /*self*/) {
  const Creatures company = targets_beside(fight, scarecrow.tile);
  scarecrow.counter = company.empty() ? 0 : company[0]->serial;
}

Lanes reach_in_company(const Fight& fight, const Creature& scarecrow) {
  return targets_beside(fight, scarecrow.tile).empty() ? kNoLanes : kAllLanes;
}

Message tell_waking(const Creature& scarecrow) {
  return scarecrow.counter != 0 ? msg("It is awake.") : msg("It is asleep.");
}

std::string_view show_waking(const Creature& scarecrow) {
  return scarecrow.counter != 0 ? "scarecrow-awake" : "";
}

}  // namespace

extern constexpr Enemy kScarecrow{
    .key = "scarecrow",
    .name = "Scarecrow",
    .text =
        "Harmless until it has a neighbour. Then its crows fly over any shield, at your lane and "
        "the one beside it.",
    .effect = "crow",
    .reach = Reach::Ranged,
    .health = 7,
    .damage = 3,
    .cooldown_ticks = 80,
    .windup_ticks = rounds(1),
    .first_wave = 2,
    .passes_shields = true,
    .look_around = look_for_company,
    .aim = aim_at_two_lanes,
    .reaches = reach_in_company,
    .note = tell_waking,
    .guise = show_waking,
    .is_bound_to = is_bound_by_counter,
};

}  // namespace molehold::enemies
