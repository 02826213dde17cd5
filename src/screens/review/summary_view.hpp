#pragma once

#include "bots/review.hpp"
#include "platform/geometry.hpp"

// How many turns had each grade.
namespace molehold::review {

// A mark and a number for each.
void draw_tally(Rect box, const RunReview& review);

// The dialog, with what the grades mean. Each leads to the next turn that had it.
void show_summary_dialog(const RunReview& review, bool is_live);

}  // namespace molehold::review
