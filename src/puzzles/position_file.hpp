#pragma once

#include <string>
#include <string_view>

#include "puzzles/position.hpp"
#include "save/json/json.hpp"

// A position as a file and as a link. A position that was read has no fault.

namespace molehold {

inline constexpr std::string_view kPositionMark = "#position=";

// A document that leaves out every default.
Json write_position(const Position& position);
Read<Position> read_position(const Json& document);

// The same without the heading, for a list that names its rules once.
Json write_bare_position(const Position& position);
Read<Position> read_bare_position(const Json& object, int rules);

// The fragment, from its "#".
std::string write_position_link(const Position& position);
bool holds_position_link(std::string_view text);

// These take a file's bytes, or any text with a link in it.
bool looks_like_position(std::string_view bytes);
Read<Position> open_position(std::string_view bytes);

}  // namespace molehold
