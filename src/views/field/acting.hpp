#pragma once

#include "app/field/playback.hpp"
#include "draw/art.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// Where a figure is and how it holds itself at this instant, from the beats that concern it.
struct Act {
  Spot spot;
  draw::Pose pose;
  Color flash;
  float risen = 1;  // from 0, under the ground
  float angle = 0;
  float height = 0;  // off the ground, in figures
};

// `idle_time` sways it, but never moves its spot. So what only stands by it need not read the time.
Act act_of(const Creature& creature, const Playback& playback, float idle_time = 0);
Act act_of_hero(const Playback& playback);

}  // namespace molehold::field
