#pragma once

#include <cstdint>
#include <string>

#include "core/model/catalog.hpp"

namespace molehold {

// One hash over many games of every class, difficulty and tempo, and of Mole Rush. It is equal on
// every platform, and changes when the rules do. The games of a frozen edition are replayed from
// bench_games/, so that the bots are free to change; those of an open one are played afresh.
std::uint64_t bench_signature(const Catalog& catalog);

// Those games as today's bots play them, in the form that bench_games/ keeps.
std::string record_bench_games(const Catalog& catalog);

}  // namespace molehold
