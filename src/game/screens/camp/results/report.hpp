#pragma once

#include <optional>

#include "app/report/chronicle.hpp"
#include "game/draw/geometry.hpp"

namespace molehold::camp {

// Health and damage by wave. Of a long run it shows the last waves.
void show_chart(Rect box, const Chronicle& chronicle);

// The chart, what dealt the damage, and the build. Without a chronicle, only the build.
void show_report(Rect box, const Run& run, const std::optional<Chronicle>& chronicle);

}  // namespace molehold::camp
