#pragma once

#include <string_view>

#include "core/run/session.hpp"

namespace molehold::test {

// A run deep in Endless, with long numbers and a full belt, in the shop before a boss's wave.
Session late_endless_shop();
// That wave, after so many rounds. The hero is kept in full health until then.
Session late_endless_fight(int rounds);
// Midway through a run, at this event's choice, with a charm and a curse from earlier ones.
Game meeting(std::string_view event);

}  // namespace molehold::test
