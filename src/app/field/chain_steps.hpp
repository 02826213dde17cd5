#pragma once

#include <span>

#include "app/field/beats.hpp"

// A chain plays in steps. In each, one cause does one thing, to one creature or to several.
namespace molehold::field {

// Gives each beat of an effect its step, and returns how many steps there are.
int find_steps(std::span<Beat> beats, const Catalog& catalog);

// The steps quicken as they go, and however many there are, they last little more than a second.
std::vector<float> seconds_of_steps(int steps);

// Gives the steps their rising notes, and the hits of a long chain their running total.
void score_chain(std::span<Beat> beats, int steps, const Catalog& catalog);

}  // namespace molehold::field
