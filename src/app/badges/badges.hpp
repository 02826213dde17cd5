#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/history/run_history.hpp"
#include "core/base/message.hpp"
#include "save/formats/profile.hpp"

namespace molehold {

// What a measure has made of the waves so far.
struct BadgeTally {
  int value = 0;
  int carried = 0;  // whatever else it must know at the next wave
};

// A run as it stands, and what its player had achieved before.
struct Standing {
  const Run& run;
  const Catalog& catalog;
  const Progress& progress;
};

// Reads a run's waves in order, each once, so that a long run costs no more to check.
struct BadgeMeasure {
  // Null if the run alone tells, which it still does once its history is lost.
  void (*read)(BadgeTally& tally, const WaveRecord& wave) = nullptr;
  // Null if the tally's value is the result.
  int (*result)(const Run& run, int tallied) = nullptr;
  // In place of both, for what needs the catalog or earlier runs.
  int (*count)(const Standing& standing) = nullptr;
};

// A badge is earned when its measure of a run reaches its goal. It unlocks nothing.
struct Badge {
  std::string_view key;  // stored in profiles: never change one
  Message name;
  std::string_view art;
  Message text;  // may use {goal}
  std::int16_t goal = 1;
  BadgeMeasure measure;
};

std::span<const Badge> all_badges();

std::string name_of(const Badge& badge);
std::string describe(const Badge& badge);

using BadgeList = std::vector<const Badge*>;
// A notice that they are earned.
std::string tell_of(const BadgeList& badges);

}  // namespace molehold
