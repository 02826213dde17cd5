#include "app/run/met_tracker.hpp"

#include <algorithm>
#include <utility>

namespace molehold {

Progress MetTracker::newly_met(const Session& session, const Events& events,
                               const Progress& known) {
  const Run& run = session.run();
  const Catalog& catalog = session.catalog();
  Progress gains;
  const auto meet = [&](const MetEntries& entries) {
    for (const std::string& entry : entries) {
      if (!known.has_met(entry) && std::ranges::count(offers_, entry) == 0) gains.meet(entry);
    }
  };
  meet(std::exchange(offers_, on_offer(run, catalog)));
  meet(held_or_faced(run, catalog));
  // Some creatures never outlive the round in which they come.
  for (const Event& event : events) {
    if (event.kind == EventKind::Died) meet({met_entry(catalog[event.enemy])});
  }
  if (!std::exchange(has_looked_, true) && catalog.rules == 1 && run.wave > 1) {
    meet(faced_under_rules_1(run.setup.seed, run.wave - 1, true));
  }
  return gains;
}

Progress MetTracker::last_offers(const Progress& known) const {
  Progress gains;
  for (const std::string& entry : offers_) {
    if (!known.has_met(entry)) gains.meet(entry);
  }
  return gains;
}

}  // namespace molehold
