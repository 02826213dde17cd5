#pragma once

#include <string>

#include "app/field/playback.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// What covers the whole field for a moment: the ribbon of a wave, a boss or a phase, the red edge
// of a wound, and the veil of a Rewind.
void draw_banners(const Board& board, const Playback& playback);
bool shows_boss_ribbon(const Playback& playback);

// A screen's own, which comes and goes by its age in seconds.
void draw_banner(const Board& board, const std::string& title, float age);

}  // namespace molehold::field
