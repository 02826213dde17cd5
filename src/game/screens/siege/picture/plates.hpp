#pragma once

#include "app/field/outlook.hpp"
#include "app/field/playback.hpp"
#include "game/screens/siege/picture/board.hpp"

namespace molehold::field {

// Each creature's health, damage, ward and statuses. With an outlook, a health bar also shows the
// part that the move would take.
void draw_plates(const Board& board, const Playback& playback, const Outlook* outlook);

}  // namespace molehold::field
