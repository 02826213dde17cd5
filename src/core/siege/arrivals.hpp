#pragma once

#include "core/siege/fight.hpp"

namespace molehold {

// What the mounds showed comes onto the field, and the mounds show what comes next.
void bring_arrivals(Fight& fight);

// Enemies under the mounds and behind them.
int enemies_to_come(const Battle& battle, const Catalog& catalog);

bool is_wave_cleared(const Battle& battle, const Catalog& catalog);

// Forgets all that a player cannot see: the seed, and who comes after the mounds, and when.
void forget_the_unseen(Siege& siege);

}  // namespace molehold
