#pragma once

#include <string>

#include "i18n/phrases.hpp"
#include "puzzles/goal.hpp"
#include "views/field/targets.hpp"
#include "views/hud/layout.hpp"

// How a puzzle shows its goal: on a plate above the field, and on its targets.
namespace molehold::field {

// Returns the plate's box, for which the wave, the purse and one of the menu's buttons make way.
Rect make_room_for_goal(Layout& layout, bool has_boss);

void show_goal(Rect box, const Position& position, const std::string& heading, int moves,
               GoalState state);

Targets targets_of(const Position& position, const Siege& siege);
// A sentence for each target that is on the field.
Lines target_lines(const Position& position, const Siege& siege);

}  // namespace molehold::field
