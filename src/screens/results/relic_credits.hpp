#pragma once

#include "app/run/current_run.hpp"
#include "platform/geometry.hpp"

// The part of the report that says what each relic, and the heirloom, has done.
namespace molehold {

// 0 for a run without either, or without a history.
float relic_credits_height(const CurrentRun& current, float width);
void show_relic_credits(Rect box, const CurrentRun& current);

}  // namespace molehold
