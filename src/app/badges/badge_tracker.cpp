#include "app/badges/badge_tracker.hpp"

namespace molehold {
namespace {

// The last wave can still change, or be rewound, so it is read into a copy of the tally.
bool is_earned(const Badge& badge, BadgeTally tally, const Standing& standing,
               const RunHistory* history) {
  const auto [read, result, count] = badge.measure;
  if (count != nullptr) return count(standing) >= badge.goal;
  if (read != nullptr) {
    if (history == nullptr) return false;
    read(tally, history->back());
  }
  return (result != nullptr ? result(standing.run, tally.value) : tally.value) >= badge.goal;
}

}  // namespace

BadgeTracker::BadgeTracker(const RunHistory* history, std::span<const Badge> badges) {
  for (const Badge& badge : badges) tracked_.push_back({&badge});
  if (history != nullptr) read_past_waves(*history);
}

BadgeList BadgeTracker::new_badges(const Standing& standing, const RunHistory* history) {
  if (history != nullptr) read_past_waves(*history);
  BadgeList earned;
  for (const auto& [badge, tally] : tracked_) {
    if (!standing.progress.has_badge(badge->key) && is_earned(*badge, tally, standing, history)) {
      earned.push_back(badge);
    }
  }
  return earned;
}

void BadgeTracker::read_past_waves(const RunHistory& history) {
  for (; waves_read_ + 1 < history.size(); ++waves_read_) {
    for (auto& [badge, tally] : tracked_) {
      if (badge->measure.read != nullptr) badge->measure.read(tally, history[waves_read_]);
    }
  }
}

}  // namespace molehold
