#pragma once

#include <string>
#include <string_view>

#include "core/siege/forecast.hpp"
#include "i18n/phrases.hpp"

// A preview by its outcome alone, for one whose words are too long to take in at a glance.
namespace molehold {

bool needs_outline(const Preview& preview, std::string_view words, const Catalog& catalog);

// At most three lines. "12 hits deal 340 and kill 4. You take 2." comes first, and stands alone
// where there is room for one line. What else is grave follows, and then what fires.
Lines outline_preview(const Preview& preview, const Catalog& catalog);
Lines outline_knock_preview(const Preview& preview, const Catalog& catalog);

// "Sets off Tinderbox and Powder Horn." Empty if nothing fires.
std::string describe_pieces_fired(const Preview& preview, const Catalog& catalog);

// "Your attack falls on lanes 1 and 3." Empty if it falls on the hero's own lane.
std::string describe_lanes_attacked(const Preview& preview, const Catalog& catalog);

}  // namespace molehold
