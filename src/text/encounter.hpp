#pragma once

#include <vector>

#include "core/run/run.hpp"
#include "text/format.hpp"

namespace molehold {

// One thing that a choice does.
struct BargainResult {
  std::string words;
  bool loss = false;
  const Trait* record = nullptr;  // the relic, potion or charm that it names
};

// The exact result of one of the choices of `run.encounter`, found by making it on a copy.
std::vector<BargainResult> results_of(const Run& run, int option, const Catalog& catalog);

// Its label and all its results.
std::string describe_bargain(const Run& run, int option, const Catalog& catalog);

}  // namespace molehold
