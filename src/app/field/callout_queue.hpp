#pragma once

#include <span>
#include <vector>

#include "app/field/beats.hpp"

namespace molehold::field {

// Callouts in one place start at least this far apart.
inline constexpr float kCalloutTurn = 0.3F;

// A number or a word that pops out of a creature or the hero.
struct QueuedCallout {
  const Beat* beat = nullptr;  // of those that it sums up, the largest
  bool on_hero = false;
  int amount = 0;
  float delay = 0;      // after that beat
  float followed = -1;  // how long after it the next starts in the same place, if one does
};

// One that comes soon after another in the same place waits its turn. While it waits it takes in
// all others of its kind, so numbers add up and never pile up.
std::vector<QueuedCallout> queue_callouts(std::span<const Beat> beats);

}  // namespace molehold::field
