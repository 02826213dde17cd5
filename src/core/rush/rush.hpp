#pragma once

#include <cstdint>

#include "core/rush/rush_state.hpp"

namespace molehold {

inline constexpr int kHitAmount = 10;
inline constexpr int kGoldBonusTicks = 3 * kTicksPerSecond;
inline constexpr int kBombPenaltyTicks = 3 * kTicksPerSecond;
inline constexpr int kTravelerPenaltyPercent = 10;  // of the score
inline constexpr int kLongestRushTicks = 10 * kRushTicks;

enum class RushEventKind : std::uint8_t {
  Popped,
  Escaped,
  Hit,  // `amount` is the points scored; a helmet takes the first
  Missed,
  TimeChanged,  // `amount` is in ticks: a golden mole, or a bomb
  Fined,        // `amount` is the points lost for whacking the Traveler
  Ended,
};

struct RushEvent {
  RushEventKind kind = RushEventKind::Popped;
  int hole = kBackground;
  MoleKind mole = MoleKind::Plain;
  int amount = 0;
  int combo = 0;
};

// Room for the busiest frame. Events only feed picture and sound, so any beyond it are dropped.
using RushEvents = FixedVector<RushEvent, 64>;

Rush start_rush(const RushSetup& setup);

// Neither does anything once the game is over. `events` may be null.
void tick_rush(Rush& rush, RushEvents* events);
void whack(Rush& rush, int hole, RushEvents* events);

bool is_over(const Rush& rush);
int ticks_left(const Rush& rush);

// The combo while its window is open, else 0.
int live_combo(const Rush& rush);
int accuracy_percent(const Rush& rush);
int mean_reaction_ms(const Rush& rush);

// Whoever is above ground in this hole, squashed or not; null if nobody.
const Mole* mole_in(const Rush& rush, int hole);
bool is_visible(const Mole& mole);  // and so can be whacked
bool is_decoy(MoleKind kind);

// Whether the rules can safely go on from something that was read from a file.
bool is_valid(const RushSetup& setup);
bool is_valid(const Rush& rush);

// The same game for everyone on one UTC day, counted from 1 January 1970.
RushSetup daily_rush(int day);

}  // namespace molehold
