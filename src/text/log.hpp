#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/model/catalog.hpp"
#include "core/model/event.hpp"

namespace molehold {

struct LogLine {
  EventKind kind = EventKind::RoundEnded;
  std::string text;
  std::string arithmetic{};  // how its damage was reached, if it has any
  // A log may fold such lines away. The line that sums their chain up comes after the last of them.
  bool is_in_long_chain = false;
};

// An event as a sentence, or nothing for one that needs none.
std::string describe_event(const Event& event, const Catalog& catalog);

// A few words to show on the field: for HeroMoved the move's name, and for Announced and PhaseBegan
// what the creature does, such as "beats its drum".
std::string caption_of(const Event& event);

// The combat log: attacks, moves and effects. All the steps of a round make one line.
std::vector<LogLine> log_lines(std::span<const Event> events, const Catalog& catalog);

// How the Struck or HeroHurt at `index` was reached: "Damage 6, Bow 8, Critical 12".
std::string arithmetic_of(std::span<const Event> events, std::size_t index);

}  // namespace molehold
