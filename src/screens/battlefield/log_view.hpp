#pragma once

#include "platform/geometry.hpp"
#include "screens/battlefield/combat_log.hpp"

namespace molehold::field {

// The latest lines that fit. Where the box is large enough to press, that opens the whole log.
void show_latest_lines(const CombatLog& log, Rect box);

// The whole log, newest first, with the arithmetic of each hit. It shows only while open.
void show_log_dialog(const CombatLog& log);

// Each with its arithmetic under it, in the order given.
void scroll_log_lines(std::string_view id, Rect box, std::span<const LogLine> lines);

// What the field itself makes plain, and a log of a line or two can do without.
bool is_routine(EventKind kind);

}  // namespace molehold::field
