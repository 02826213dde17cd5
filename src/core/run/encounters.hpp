#pragma once

#include "core/model/command.hpp"
#include "core/run/run.hpp"

namespace molehold {

// The seed alone decides which come and when, and none comes twice. Endless has none.
EncounterId encounter_after(std::uint64_t seed, int wave, const Catalog& catalog);

// Whether the hero has the gold or the relic that one of the choices of `run.encounter` asks for.
Refusal check_bargain(const Run& run, int option, const Catalog& catalog);

// Takes one of the choices of `run.encounter`.
void strike_bargain(Run& run, int option, const Catalog& catalog);

// After a wave: each charm has one fewer to go.
void wear_charms(Hero& hero, const Catalog& catalog);

}  // namespace molehold
