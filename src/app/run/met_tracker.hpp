#pragma once

#include "save/formats/met.hpp"

namespace molehold {

// Finds what one run shows the player for the first time.
class MetTracker {
 public:
  // All that is new in the run, in these events or among the offers that have gone since the last
  // call. What is on offer now is left for later.
  Progress newly_met(const Session& session, const Events& events, const Progress& known);
  // The offers that are lost with the run.
  [[nodiscard]] Progress last_offers(const Progress& known) const;

 private:
  MetEntries offers_;
  bool has_looked_ = false;
};

}  // namespace molehold
