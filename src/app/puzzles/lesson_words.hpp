#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/message.hpp"

namespace molehold {

// What is said of one of assets/puzzles/lessons.json.
struct LessonWords {
  // What it is the first to need, and so tells how to do with the device in use.
  enum class Hand : std::uint8_t { None, Attack, Knock };

  std::string_view key;
  Message name;
  Message opening;
  Message moral;  // once it is solved
  Hand hand = Hand::None;
};

// Null for any other puzzle.
const LessonWords* lesson_words(std::string_view key);

}  // namespace molehold
