#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

Creature* in_the_mirror(const Fight& fight, const Creature& crab) {
  Creature* above = target_at(fight, crab.tile.in_lane(crab.tile.lane - 1));
  return above != nullptr ? above : target_at(fight, crab.tile.in_lane(crab.tile.lane + 1));
}

// Its counter is the serial of the one that its mirror faces, or 0.
void angle_the_mirror(Fight& fight, Creature& crab, Values /*self*/) {
  const Creature* other = in_the_mirror(fight, crab);
  crab.counter = other != nullptr ? other->serial : 0;
}

void turn_aside(Fight& fight, Values /*self*/, Strike& strike) {
  Creature* other = strike.frontal ? in_the_mirror(fight, strike.target) : nullptr;
  if (other == nullptr) return;
  strike.blocked = true;
  show_burst(fight, other->tile, "spark");
  hurt(fight, *other, strike.damage, {.critical = strike.critical});
}

Message tell_mirror(const Creature& crab) {
  return crab.counter != 0 ? msg("Its mirror is raised.") : msg("Its mirror is down.");
}

std::string_view show_mirror(const Creature& crab) {
  return crab.counter != 0 ? "mirror-crab-raised" : "";
}

}  // namespace

extern constexpr Enemy kMirrorCrab{
    .key = "mirror-crab",
    .name = "Mirror Crab",
    .text =
        "Its mirror turns your weapon onto whoever stands level with it in the next lane. Dazed, "
        "it turns shots back on the shooter.",
    .effect = "slash",
    .health = 6,
    .damage = 3,
    .threat = 11,
    .first_wave = 2,
    .returns_shots = true,
    .look_around = angle_the_mirror,
    .before_struck = turn_aside,
    .note = tell_mirror,
    .guise = show_mirror,
    .is_bound_to = is_bound_by_counter,
};

}  // namespace molehold::enemies
