#pragma once

#include <string>

#include "screens/battlefield/battlefield.hpp"
#include "views/field/board.hpp"

// The ways to aim a knock: by a drag, or by choosing a creature and then a direction.
namespace molehold::field {

std::string target_id(int serial);
// Where the focus starts in each step: on the suggested knock, if there is one.
std::string first_target_id(const Battlefield& screen);
std::string first_direction_id(const Battlefield& screen);

// Lets each creature be dragged. A drag from anywhere else on the field presses nothing either.
void add_drag_areas(const Battlefield& screen, const Board& board);

// The controls of the present step, in place of the lanes: on the field, or as a list in this box.
void show_mallet_step(const Battlefield& screen, const Board& board);
void list_mallet_step(const Battlefield& screen, Rect box);

// For a pending knock that no move can follow.
void show_knock_confirmation(const Battlefield& screen, const Board& board);

}  // namespace molehold::field
