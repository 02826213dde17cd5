#pragma once

#include <string>

#include "app/navigation/action.hpp"
#include "views/records/description.hpp"

// How an heirloom, or the lack of one, is shown.
namespace molehold {

inline constexpr Color kHeirloomColor = Color::hex(0x7fdcc4);

// What it does, and on a line of its own what it costs.
Description heirloom_description(HeirloomId heirloom, const Catalog& catalog);

// Empty for none. One from newer rules is named by its key.
std::string heirloom_name(const std::string& key, const Catalog& catalog);

// The control "wins", cut off the right end of a header's line.
void wins_button(Rect& top, Action open);

}  // namespace molehold
