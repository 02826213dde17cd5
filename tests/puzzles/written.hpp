#pragma once

#include <catch2/catch_test_macros.hpp>

#include "puzzles/position_file.hpp"
#include "text/format.hpp"

namespace molehold {

// A position's file, from the members that follow its heading.
inline std::string position_text(std::string_view members) {
  return concat(R"({"molehold": "position", "format": 2, "rules": 2, )", members, "}");
}

inline Position written(std::string_view members) {
  const Read<Position> read = open_position(position_text(members));
  INFO(read.failure().cause);
  REQUIRE(read);
  return *read;
}

}  // namespace molehold
