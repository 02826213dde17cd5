#pragma once

namespace molehold::widgets {

// Gives Dear ImGui the game's colours and round corners.
void use_theme(float pixels_to_a_unit);

}  // namespace molehold::widgets
