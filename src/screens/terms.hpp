#pragma once

#include <string>

#include "app/run/next_game.hpp"

// The terms of a game, in words.
namespace molehold {

// Its text, or its number if the typeface lacks those letters. Both start the same game.
std::string name_of(const Seed& seed);
std::string seed_term(const Seed& seed);  // "Seed Mole Hill"
std::string daily_term(int day);          // "Daily of 2026-12-25 UTC"

// "Mage · Stone Clogs · Hard · Live · 2 omens · Seed Mole Hill"
std::string describe(const RunTerms& terms);

// "Daily", "Practice" or "Daily practice"; empty for an ordinary run.
std::string kind_name(const RunLabel& label);

}  // namespace molehold
