#pragma once

#include <array>

#include "core/siege/waves.hpp"

// What a hero in camp could do in the next wave. Each figure comes from playing the real rules on a
// staged field, with a copy of the hero who keeps to one lane.

namespace molehold {

inline constexpr int kUntold = -1;        // the trial has no answer, or none soon enough
inline constexpr int kSeriesLength = 25;  // attacks or blows: long enough to show 4% of a meter
inline constexpr int kCrowdRounds = 3;

// Against one of a kind, alone.
struct Duel {
  int attacks_to_kill = kUntold;  // a round each, and none critical or glancing by its meter
  int blows_survived = kUntold;   // in a row, from the health and the meters that the hero has
};

// All but the duels and the wave's gold are against the plainest enemy.
struct Trials {
  std::array<Duel, kMostKinds> duels{};  // by EnemyId, for the kinds of the wave
  int wave_gold = 0;                     // from killing all of them
  int health = 0;                        // as the wave starts
  int attack_damage = 0;
  int critical_damage = 0;
  int healed_by_kill = 0;

  // In a series of attacks, from empty meters.
  int series_damage = 0;
  int criticals = 0;
  int attacks_per_critical = kUntold;  // the longest wait
  int glances = 0;
  int healed_by_attacks = 0;
  int gold_from_attacks = 0;

  // In a series of blows, likewise.
  int dodges = 0;
  int blows_per_dodge = kUntold;
  int lost_to_blow = 0;  // the first
  int lost_to_blows = 0;

  // Against a block of nine.
  int knock_damage = 0;
  int crowd_damage = 0;  // in kCrowdRounds of attacks
  int crowd_ward = 0;    // the hero's, after them
};

// `camp.wave` is the wave just cleared, and `plan` the next.
Trials run_trials(const Siege& camp, const WavePlan& plan, const Catalog& catalog);

struct PotionTrial {
  int crowd_damage = 0;  // within kCrowdRounds, if the hero then waits
  int healed = 0;        // at most
  Trials afterwards;
};
// For the last potion on the hero's belt.
PotionTrial run_potion_trial(const Siege& camp, const WavePlan& plan, const Catalog& catalog);

}  // namespace molehold
