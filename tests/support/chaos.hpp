#pragma once

#include <string_view>

#include "bots/bot.hpp"

namespace molehold {

// The size of a seeded study: small in CI, or what the environment variable MOLEHOLD_RUNS says.
int seeded_runs(int usual);

// A run at the start of a wave, with a hero of that wave's level and a random legal build of the
// given subclass: talents, ability, gear, potions, relics and omens.
Game game_with_random_build(SubclassId subclass, std::uint64_t seed, const Catalog& catalog);

// Any command at all, with any values; most are refused.
Command wild_command(Random& random);

}  // namespace molehold
