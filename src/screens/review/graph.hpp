#pragma once

#include "bots/review.hpp"
#include "draw/color.hpp"
#include "platform/geometry.hpp"
#include "save/playback/timeline.hpp"

// The replay's timeline with its marks, under a graph of how the run stood.
namespace molehold::review {

// One that can be written in, on a panel.
Color colour_of(Grade grade);
// Each grade has a shape as well as a colour.
void draw_mark(Vec centre, float radius, Grade grade);

// `shown` is the place of the turn that is on the field.
void draw_graph(Rect box, const RunReview& review, const Timeline& timeline, int shown, float glow);

// The graded turn nearest to this place across the box. A mark draws a pointer from a little way
// off.
int turn_at(float x, Rect box, const RunReview& review, const Timeline& timeline);

}  // namespace molehold::review
