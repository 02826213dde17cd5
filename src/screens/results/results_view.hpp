#pragma once

#include "app/navigation/action.hpp"
#include "app/run/current_run.hpp"
#include "app/run/suggestion.hpp"
#include "platform/geometry.hpp"

// The parts of the results' view.
namespace molehold {

// The scene behind the results, with its subject in `stage`, and the headline over it.
void show_ending(Rect stage, const Run& run, const Catalog& catalog);

float summary_height();
// The hero, the score as it counts up, and its place in the table.
void show_summary(Rect box, const CurrentRun& current);

// The control "try-next", with the reason for it.
void offer_suggestion(Rect box, const Suggestion& next, Action play);

// Health and damage by wave. Of a long run it shows the last waves.
void show_chart(Rect box, const RunHistory& history);

// The chart, what dealt the damage, and the build. Without a history, only the build.
void show_report(Rect box, const CurrentRun& current);

}  // namespace molehold
