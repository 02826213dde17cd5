#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bots/build_watch.hpp"
#include "bots/play.hpp"
#include "bots/purpose.hpp"

namespace molehold {

// What a study keeps of one run.
struct RunSummary {
  ClassId hero_class;
  SubclassId subclass;
  AbilityId ability;
  decltype(Hero::relics) relics;
  FixedVector<EncounterId, kMostEncounters> encounters;
  BuildSummary build;
  Route route{};
  std::vector<EnemyId> bosses;  // of the waves that it reached
  bool won = false;
  int wave = 0;
  int rounds = 0;
  int score = 0;
  int gold_spent = 0;
  int enemy_types = 0;     // ordinary ones met
  int quiet_rounds = 0;    // that held no threat
  int crowded_rounds = 0;  // with more enemies than can be read at a glance
  int greedy_errors =
      0;  // rounds in which the greedy move was a whole hit worse than the planner's
  int knocks = 0;
  int charged_rounds = 0;  // that began with a charge in the Mallet
  int changed_moves = 0;  // after a knock, and not the move that the bot would have made without it
  KeyedArray<Purpose, int> purposes;
  // By act: the rounds under a rule of the field, and those in which it changed the planner's turn.
  std::array<int, kActs> region_rounds{};
  std::array<int, kActs> region_turns{};
  // By wave; 0 for a wave that was not cleared.
  std::array<int, kLastWave> level_after{};
  std::array<int, kLastWave> rounds_in{};
};

// Each of these costs more searches in every round.
struct CostlyCounts {
  bool greedy_errors = false;
  bool heirloom_turns = false;
  bool region_turns = false;
};

// Plays the session out.
RunSummary study_run(Bot& bot, Session& session, CostlyCounts counts = {});

}  // namespace molehold
