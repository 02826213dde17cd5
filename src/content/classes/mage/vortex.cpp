#include <algorithm>
#include <cstdlib>

#include "content/classes/mage/mage.hpp"

namespace molehold::mage {
namespace {

constexpr Talent kTightSqueeze{{
    .key = "tight-squeeze",
    .name = "Tight Squeeze",
    .text = "The vortex hits for another {0}% for each enemy in its lane.",
    .icon = "game-icons:fist",
    .numbers = {Ranked{10, 20, 30, 40}},
}};

constexpr Talent kDizzy{{
    .key = "dizzy",
    .name = "Dizzy",
    .text = "Enemies that the vortex drags are left exposed for {0} {0|round|rounds}.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{2, 3, 4, 5}},
}};

constexpr Talent kUndertow{{
    .key = "undertow",
    .name = "Undertow",
    .text = "You gain a point of Magic for each enemy that the vortex drags, up to {0}.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{1, 2, 3, 4}},
}};

void swirl(Fight& fight, Self self, int lane) {
  Creatures dragged;
  for (Creature* target : all_targets(fight)) {
    const bool beside = std::abs(target->tile.lane - lane) == 1;
    if (beside && drag_to(fight, *target, target->tile.in_lane(lane))) dragged.push_back(target);
  }
  const Creatures caught = targets_in(fight, lane);
  strike_all(fight, caught, self[0] + caught.size() * learnt(fight, kTightSqueeze)[0]);
  afflict_all(fight, dragged, Status::Exposed, learnt(fight, kDizzy)[0]);
  change_magic(fight, std::min(dragged.size(), learnt(fight, kUndertow)[0]));
}

constexpr std::array kVortexTalents{&kUndertow, &kTightSqueeze, &kDizzy};

}  // namespace

extern constexpr Ability kVortex{
    .trait = {.key = "vortex",
              .name = "Vortex",
              .text = "Drags enemies from the lanes beside into this lane's free tiles, then hits "
                      "the whole lane for {0}%.",
              .icon = "game-icons:vortex",
              .effect = "bolt",
              .numbers = {170}},
    .cost = 45,
    .use = swirl,
    .talents = kVortexTalents,
    .summary = msg("Pull them into one lane, and hit them all."),
};

}  // namespace molehold::mage
