#include "core/siege/muster.hpp"

#include <algorithm>
#include <bit>

namespace molehold {
namespace {

// A number that rises in a straight line with the wave.
struct Ramp {
  int first = 0;
  int step = 0;
  int last_wave = 2 * kLastWave;  // after which enemies only grow stronger

  [[nodiscard]] constexpr int at(int wave) const {
    return first + step * (std::min(wave, last_wave) - 1);
  }
};

constexpr Ramp kBudget{130, 13};
constexpr Ramp kPace{150, 6};
constexpr Ramp kRangedPercent{20, 8, kLastWave};
constexpr int kBudgetForBoss = 40;
constexpr int kVarietyPercent = 50;

// The deep tunnel sends more, sooner, and in the most mixed formations.
constexpr int kDeepBudgetPercent = 125;
constexpr int kDeepPacePercent = 120;
constexpr int kDeepVarietyPercent = 400;

// Leaves room for a boss and a friend.
constexpr int kMostColumns = Schedule::kCapacity - 2;

struct Candidate {
  const Squad* squad = nullptr;
  int weight = 0;
};
using Candidates = FixedVector<Candidate, decltype(Catalog::squads)::kCapacity>;

int weight_of(const Squad& squad, const Orders& orders) {
  const int by_reach =
      (squad.melee * (100 - orders.ranged_percent) + squad.ranged * orders.ranged_percent) /
      (squad.melee + squad.ranged);
  // Squared, since most formations hold some of each and would otherwise weigh much the same.
  return percent_of(by_reach * by_reach,
                    100 + orders.variety_percent * (std::popcount(squad.kinds) - 1));
}

Candidates candidates_for(const Orders& orders, const Catalog& catalog) {
  Candidates candidates;
  for (const Squad& squad : catalog.squads) {
    if ((squad.kinds & ~orders.roster.known) != 0) continue;
    candidates.push_back({&squad, weight_of(squad, orders)});
  }
  return candidates;
}

// Null when none is wanted.
const Squad* draw(const Candidates& candidates, Random& random, auto wanted) {
  int total = 0;
  for (const Candidate& each : candidates) total += wanted(*each.squad) ? each.weight : 0;
  int ticket = random.below(total);
  for (const Candidate& each : candidates) {
    ticket -= wanted(*each.squad) ? each.weight : 0;
    if (ticket < 0) return each.squad;
  }
  return nullptr;
}

// Takes each creature that the budget covers at least half of, and returns how many.
int enlist(Column& column, int& budget, const Catalog& catalog) {
  int count = 0;
  for (EnemyId& kind : column.kinds) {
    if (kind && 2 * budget < catalog[kind].threat) kind = {};
    if (!kind) continue;
    budget -= catalog[kind].threat;
    ++count;
  }
  return count;
}

}  // namespace

Orders orders_for(std::uint64_t seed, int wave, Tunnel tunnel, const Catalog& catalog) {
  Orders orders{.roster = roster_of(seed, wave, catalog),
                .budget = kBudget.at(wave) - (boss_of(wave, catalog) ? kBudgetForBoss : 0),
                .pace = kPace.at(wave),
                .ranged_percent = kRangedPercent.at(wave),
                .variety_percent = kVarietyPercent};
  if (tunnel == Tunnel::Deep) {
    orders.budget = percent_of(orders.budget, kDeepBudgetPercent);
    orders.pace = percent_of(orders.pace, kDeepPacePercent);
    orders.variety_percent = kDeepVarietyPercent;
  }
  return orders;
}

Squads pick_squads(const Orders& orders, Random& random, const Catalog& catalog) {
  const Candidates candidates = candidates_for(orders, catalog);
  Squads squads;
  Kinds unseen = orders.roster.fresh;
  for (int budget = orders.budget; budget > 0 && !squads.full();) {
    const Squad* last = squads.empty() ? nullptr : squads.back();
    // An introduction must fit its share of the budget, or the next would be cut off.
    const int share = budget / std::max(1, std::popcount(unseen));
    const Squad* squad = draw(candidates, random, [&](const Squad& each) {
      return unseen == 0 ? &each != last : (each.kinds & unseen) != 0 && each.threat <= share;
    });
    if (squad == nullptr) break;
    squads.push_back(squad);
    unseen &= ~squad->kinds;
    budget -= squad->threat;
  }
  return squads;
}

Schedule line_up(const Squads& squads, const Orders& orders, Random& random,
                 const Catalog& catalog) {
  Schedule schedule;
  int budget = orders.budget;
  int enlisted = 0;
  int round = 0;
  for (const Squad* squad : squads) {
    const bool upside_down = random.chance(50);
    // A formation keeps its ranks closed, so the gap before it makes up the pace.
    int delay = std::max(1, scaled(enlisted, 100, orders.pace) - round);
    for (const auto& kinds : squad->columns) {
      Column column{kinds, delay};
      if (upside_down) std::reverse(column.kinds.begin(), column.kinds.end());
      const int count = enlist(column, budget, catalog);
      if (count == 0 || schedule.size() == kMostColumns) break;
      schedule.push_back(column);
      enlisted += count;
      round += delay;
      delay = 1;
    }
  }
  return schedule;
}

}  // namespace molehold
