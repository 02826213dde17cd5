#pragma once

#include "core/model/catalog.hpp"
#include "draw/color.hpp"
#include "i18n/phrases.hpp"
#include "platform/geometry.hpp"

// What a difficulty multiplies: in short on its row, and spelt out in a dialog.
namespace molehold {

Color difficulty_color(Difficulty difficulty);

// "Enemy health ×1.4" and the rest.
Lines multiplier_lines(const Multipliers& multipliers);

// Each as an icon over a number.
void draw_multipliers(Rect box, const Multipliers& multipliers, Color color);

void show_multipliers_dialog(const Catalog& catalog);

}  // namespace molehold
