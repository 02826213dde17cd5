#pragma once

#include <string>
#include <vector>

#include "core/run/run.hpp"
#include "core/run/trials.hpp"
#include "text/shop.hpp"

// What an offer would change in the next wave, in the words that it leads with.

namespace molehold {

struct Consequence {
  std::string words;  // "Archer dies in 1 hit (2 now)."
  bool is_gain = true;
  bool is_decisive = false;  // it moves the number of attacks that a kill takes
};
// The most telling first.
using Consequences = std::vector<Consequence>;

// Null if there is none.
const Consequence* first_of(const Consequences& consequences, bool gains);

// For narrow places: no line then breaks within "(2 now)".
std::string with_aside_unbroken(const std::string& words);

// Tries offers out on copies of a run in camp. That takes some hundred rounds for each, so ask when
// the run changes, and keep the answers.
class Appraiser {
 public:
  Appraiser(const Run& run, Tunnel tunnel, const Catalog& catalog);

  // A row leads with what it gains, and has no consequence if it cannot rise.
  [[nodiscard]] Consequences of_row(Upgrade upgrade) const;
  [[nodiscard]] Consequences of_good(Good good) const;
  [[nodiscard]] Consequences of_option(int option) const;

 private:
  [[nodiscard]] Consequences of_potion(const Siege& holding) const;
  [[nodiscard]] Consequences compare(const Trials& after) const;
  [[nodiscard]] Consequences try_out(Siege changed) const;

  const Run& run_;
  const Catalog& catalog_;
  WavePlan plan_;
  Trials now_;
};

}  // namespace molehold
