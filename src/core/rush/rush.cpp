#include "core/rush/rush.hpp"

#include <algorithm>

#include "core/base/percent.hpp"
#include "core/rush/pace.hpp"

namespace molehold {
namespace {

constexpr int kSquashedTicks = 18;
constexpr int kFirstPopTicks = 12;
constexpr int kFirstPopSpacing = 21;
constexpr int kHelmetPercent = 22;
constexpr int kBombPercent = 60;
constexpr int kGoldUpPercent = 70;
constexpr int kDecoyRestFactor = 5;
constexpr int kShortestGoldGap = 8 * kTicksPerSecond;
constexpr int kLongestGoldGap = 12 * kTicksPerSecond;

void report(RushEvents* events, const RushEvent& event) {
  if (events != nullptr) events->push_back(event);
}

void enter(Mole& mole, MolePhase phase, int length) {
  mole.phase = phase;
  mole.age = 0;
  mole.length = length;
}

void schedule_gold(Rush& rush) {
  rush.next_gold_tick = rush.tick + rush.random.between(kShortestGoldGap, kLongestGoldGap);
}

// Never the hole it just left, so that a late second blow cannot land on its next visit.
int draw_hole(Rush& rush, const Mole& mole) {
  FixedVector<int, kHoleCount> open;
  for (int hole = 0; hole < kHoleCount; ++hole) {
    if (hole != mole.hole && mole_in(rush, hole) == nullptr) open.push_back(hole);
  }
  return open[rush.random.below(open.size())];
}

// Gold comes by the clock, not by the mole: quick hands cannot earn time faster than it runs out.
MoleKind draw_kind(Rush& rush, const Mole& mole) {
  if (rush.setup.rules == RushRules::Classic) return MoleKind::Plain;
  if (is_decoy(mole.kind)) {
    return rush.random.chance(kBombPercent) ? MoleKind::Bomb : MoleKind::Traveler;
  }
  if (rush.tick >= rush.next_gold_tick) {
    schedule_gold(rush);
    return MoleKind::Gold;
  }
  return rush.random.chance(kHelmetPercent) ? MoleKind::Helmet : MoleKind::Plain;
}

void pop_up(Rush& rush, Mole& mole, const Pace& pace, RushEvents* events) {
  mole.hole = draw_hole(rush, mole);
  mole.kind = draw_kind(rush, mole);
  mole.popped_at = rush.tick;
  mole.struck = false;
  enter(mole, MolePhase::Rising, pace.rise);
  report(events, {RushEventKind::Popped, mole.hole, mole.kind});
}

void go_underground(Rush& rush, Mole& mole, const Pace& pace, RushEvents* events) {
  if (mole.phase == MolePhase::Hiding && !is_decoy(mole.kind)) {
    ++rush.escaped;
    report(events, {RushEventKind::Escaped, mole.hole, mole.kind});
  }
  const int rest = rush.random.between(pace.shortest_rest, pace.longest_rest);
  enter(mole, MolePhase::Underground, is_decoy(mole.kind) ? rest * kDecoyRestFactor : rest);
}

void next_phase(Rush& rush, Mole& mole, RushEvents* events) {
  const Pace pace = pace_at(rush.setup, rush.tick);
  switch (mole.phase) {
    case MolePhase::Underground: pop_up(rush, mole, pace, events); break;
    case MolePhase::Rising:
      enter(mole, MolePhase::Up,
            mole.kind == MoleKind::Gold ? percent_of(pace.up, kGoldUpPercent) : pace.up);
      break;
    case MolePhase::Up: enter(mole, MolePhase::Hiding, pace.rise); break;
    case MolePhase::Hiding:
    case MolePhase::Squashed: go_underground(rush, mole, pace, events); break;
  }
}

// Leaves a tick on the clock, so that a game always ends in `tick_rush`.
void change_time(Rush& rush, const Mole& mole, int ticks, RushEvents* events) {
  rush.end_tick = std::max(rush.tick + 1, rush.end_tick + ticks);
  report(events, {RushEventKind::TimeChanged, mole.hole, mole.kind, ticks});
}

void miss(Rush& rush) {
  ++rush.misses;
  rush.combo.reset();
}

void strike_decoy(Rush& rush, Mole& decoy, RushEvents* events) {
  miss(rush);
  enter(decoy, MolePhase::Squashed, kSquashedTicks);
  if (decoy.kind == MoleKind::Bomb) {
    change_time(rush, decoy, -kBombPenaltyTicks, events);
    return;
  }
  const int fine = percent_of(rush.score, kTravelerPenaltyPercent);
  rush.score -= fine;
  report(events, {RushEventKind::Fined, decoy.hole, decoy.kind, fine});
}

void strike_mole(Rush& rush, Mole& mole, RushEvents* events) {
  const int combo = rush.combo.raise(rush.tick, combo_window(rush.setup));
  const int points = scaled(kHitAmount, combo, 1);
  add_to(rush.score, points);
  ++rush.hits;
  if (!mole.struck) {
    mole.struck = true;
    ++rush.caught;
    rush.reaction_ticks += rush.tick - mole.popped_at;
  }
  report(events, {RushEventKind::Hit, mole.hole, mole.kind, points, combo});

  if (mole.kind == MoleKind::Helmet) {
    mole.kind = MoleKind::Plain;
    enter(mole, MolePhase::Up, pace_at(rush.setup, rush.tick).up);
    return;
  }
  if (mole.kind == MoleKind::Gold) change_time(rush, mole, kGoldBonusTicks, events);
  enter(mole, MolePhase::Squashed, kSquashedTicks);
}

bool occupies(const Mole& mole, int hole) {
  return mole.phase != MolePhase::Underground && mole.hole == hole;
}

bool is_count(int value) { return value >= 0 && value <= kLargestAmount; }

bool is_valid(const Mole& mole) {
  const int lowest_hole = mole.phase == MolePhase::Underground ? kBackground : 0;
  return mole.hole >= lowest_hole && mole.hole < kHoleCount && mole.age >= 0 &&
         mole.age < mole.length && is_count(mole.popped_at);
}

}  // namespace

Rush start_rush(const RushSetup& setup) {
  Rush rush;
  rush.setup = setup;
  rush.random = make_stream(setup.seed, Stream::Moles);
  rush.end_tick = setup.duration;
  schedule_gold(rush);
  const int moles = active_moles(setup.level);
  for (int i = 0; i < moles + active_decoys(setup); ++i) {
    rush.moles.push_back({.kind = i < moles ? MoleKind::Plain : MoleKind::Bomb,
                          .length = kFirstPopTicks + (i * kFirstPopSpacing)});
  }
  return rush;
}

void tick_rush(Rush& rush, RushEvents* events) {
  if (is_over(rush)) return;
  ++rush.tick;
  for (Mole& mole : rush.moles) {
    if (++mole.age >= mole.length) next_phase(rush, mole, events);
  }
  if (is_over(rush)) report(events, {RushEventKind::Ended});
}

void whack(Rush& rush, int hole, RushEvents* events) {
  if (is_over(rush)) return;
  for (Mole& mole : rush.moles) {
    if (!occupies(mole, hole)) continue;
    if (mole.phase == MolePhase::Squashed) return;
    if (is_decoy(mole.kind)) {
      strike_decoy(rush, mole, events);
    } else {
      strike_mole(rush, mole, events);
    }
    return;
  }
  miss(rush);
  report(events, {RushEventKind::Missed, hole});
}

bool is_over(const Rush& rush) { return rush.tick >= rush.end_tick; }

int ticks_left(const Rush& rush) { return rush.end_tick - rush.tick; }

int live_combo(const Rush& rush) {
  return rush.combo.is_alive(rush.tick, combo_window(rush.setup)) ? rush.combo.count : 0;
}

int accuracy_percent(const Rush& rush) {
  const int whacks = rush.hits + rush.misses;
  return whacks == 0 ? 0 : scaled(rush.hits, 100, whacks);
}

int mean_reaction_ms(const Rush& rush) {
  if (rush.caught == 0) return 0;
  return scaled(scaled(rush.reaction_ticks, 1000, kTicksPerSecond), 1, rush.caught);
}

const Mole* mole_in(const Rush& rush, int hole) {
  for (const Mole& mole : rush.moles) {
    if (occupies(mole, hole)) return &mole;
  }
  return nullptr;
}

bool is_visible(const Mole& mole) {
  return mole.phase != MolePhase::Underground && mole.phase != MolePhase::Squashed;
}

bool is_decoy(MoleKind kind) { return kind == MoleKind::Bomb || kind == MoleKind::Traveler; }

bool is_valid(const RushSetup& setup) {
  return setup.duration > 0 && setup.duration <= kLongestRushTicks;
}

bool is_valid(const Rush& rush) {
  for (const int count : {rush.tick, rush.score, rush.hits, rush.misses, rush.caught, rush.escaped,
                          rush.reaction_ticks, rush.combo.count, rush.combo.last_tick}) {
    if (!is_count(count)) return false;
  }
  for (const Mole& mole : rush.moles) {
    if (!is_valid(mole)) return false;
  }
  return is_valid(rush.setup) && rush.tick <= rush.end_tick &&
         rush.end_tick <= 2 * kLongestRushTicks;
}

RushSetup daily_rush(int day) {
  return {.seed = make_stream(static_cast<std::uint64_t>(day), Stream::Daily, 1).next(),
          .level = RushLevel::Challenger,
          .rules = RushRules::Mayhem};
}

}  // namespace molehold
