#pragma once

#include "core/model/catalog.hpp"

namespace molehold {

Stats stats_of(const Hero& hero, const Catalog& catalog);

struct MoveCosts {
  int skill = 0;
  int ability = 0;
};
constexpr MoveCosts costs_in(const Stats& stats) { return {stats.skill_cost, stats.ability_cost}; }

// The same as in the hero's stats, for half the work: only traits change them.
MoveCosts costs_of(const Hero& hero, const Catalog& catalog);

// The percentage of attacks that land cleanly.
int hit_percent(int accuracy, int defence);

inline int glance_percent(const Stats& stats, int target_defence) {
  return 100 - hit_percent(stats.accuracy, target_defence);
}

int dodge_percent(const Stats& stats, int attacker_accuracy, const Catalog& catalog);

// After a change of build, health never stays above its maximum.
void clamp_health(Hero& hero, const Catalog& catalog);

}  // namespace molehold
