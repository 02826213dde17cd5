#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "app/badges/badges.hpp"
#include "save/formats/profile.hpp"

namespace molehold {

// Finds the badges of one run. It keeps a tally of the waves that are over, so a check reads only
// the wave in hand. `history` is always that run's, or null once it has none.
class BadgeTracker {
 public:
  // Reads the waves that the run has behind it.
  explicit BadgeTracker(const RunHistory* history, std::span<const Badge> badges = all_badges());

  // Those that the run has earned and the player lacks.
  BadgeList new_badges(const Standing& standing, const RunHistory* history);

 private:
  struct Tracked {
    const Badge* badge;
    BadgeTally tally{};
  };

  void read_past_waves(const RunHistory& history);

  std::vector<Tracked> tracked_;
  std::size_t waves_read_ = 0;
};

}  // namespace molehold
