#include "content/classes/huntress/huntress.hpp"

namespace molehold::huntress {
namespace {

constexpr Talent kShortArc{{
    .key = "short-arc",
    .name = "Short Arc",
    .text = "Arrow Rain also hits the nearer enemies, for {0}%.",
    .icon = "game-icons:return-arrow",
    .numbers = {Ranked{30, 60, 90, 120}},
}};

constexpr Talent kPitchArrows{{
    .key = "pitch-arrows",
    .name = "Pitch Arrows",
    .text = "Those that Arrow Rain hits in your lane burn for {0} {0|round|rounds}.",
    .icon = "game-icons:flame",
    .numbers = {Ranked{2, 3, 4, 5}},
    .ties = {.makes = kOfFire},
}};

constexpr Talent kArrowThicket{{
    .key = "arrow-thicket",
    .name = "Arrow Thicket",
    .text = "Arrow Rain leaves thorns where enemies enter your lane, for {0} {0|round|rounds}.",
    .icon = "game-icons:sprout",
    .numbers = {Ranked{2, 4, 6, 8}},
    .ties = {.makes = kOfGround},
}};

void rain(Fight& fight, Self self, int lane) {
  for (Creature* target : all_targets(fight)) {
    const int percent = target->tile.column >= self[1] ? self[0] : learnt(fight, kShortArc)[0];
    strike(fight, target, percent);
    if (percent > 0 && target->tile.lane == lane) {
      afflict(fight, *target, Status::Burning, rounds(learnt(fight, kPitchArrows)[0]));
    }
  }
  lay_on_bare_ground(fight, "thorns", {lane, kEntryColumn}, learnt(fight, kArrowThicket)[0]);
}

constexpr std::array kArrowRainTalents{&kPitchArrows, &kShortArc, &kArrowThicket};

}  // namespace

extern constexpr Ability kArrowRain{
    .trait = {.key = "arrow-rain",
              .name = "Arrow Rain",
              .text = "Hits every enemy {1} or more tiles from the wall for {0}%.",
              .icon = "game-icons:striking-arrows",
              .effect = "arrow",
              .numbers = {140, 4}},
    .cost = 50,
    .use = rain,
    .talents = kArrowRainTalents,
    .summary = msg("Rain arrows on the back ranks."),
};

}  // namespace molehold::huntress
