#pragma once

#include <string_view>
#include <vector>

#include "core/run/run.hpp"
#include "text/format.hpp"

// Events, their choices and the charms that they leave, in words.

namespace molehold {

// One thing that a choice does.
struct BargainResult {
  std::string words;
  std::string_view icon;
  bool loss = false;
};

// The exact result of one of the choices of `run.encounter`, found by making it on a copy. Of one
// that cannot be taken, what it asks and offers.
std::vector<BargainResult> results_of(const Run& run, int option, const Catalog& catalog);

// Why it cannot be taken. Empty if it can.
std::string obstacle_to(const Run& run, int option, const Catalog& catalog);

// Its label and all its results.
std::string describe_bargain(const Run& run, int option, const Catalog& catalog);

// What it does to any hero: "−30 gold. Sworn Sword, for 2 waves."
std::string describe_terms(const Bargain& bargain);

// "Charm · 2 waves left"
std::string charm_tag(const Charm& charm, int waves);
// "Sworn Sword (2 waves)", for each that the hero holds.
Lines charm_names(const Hero& hero, const Catalog& catalog);

}  // namespace molehold
