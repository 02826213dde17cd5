#include "core/siege/muster.hpp"

#include <algorithm>
#include <utility>

#include "core/base/scratch_list.hpp"

namespace molehold {
namespace {

struct Candidate {
  const Squad* squad = nullptr;
  int weight = 0;
};
using Candidates = ScratchList<Candidate, decltype(Catalog::squads)::kCapacity>;

int weight_of(const Squad& squad, const Orders& orders) {
  const int by_reach =
      (squad.melee * (100 - orders.ranged_percent) + squad.ranged * orders.ranged_percent) /
      (squad.melee + squad.ranged);
  // Squared, since most formations hold some of each and would otherwise weigh much the same.
  return percent_of(by_reach * by_reach, 100 + orders.variety_percent * (squad.variety - 1));
}

Candidates candidates_for(const Orders& orders, const Catalog& catalog) {
  Candidates candidates;
  for (const Squad& squad : catalog.squads) {
    if ((squad.kinds & ~orders.roster.known).any()) continue;
    const Region* owner = squad.owner;
    if (owner != nullptr && owner != orders.region) continue;
    const bool at_home = owner != nullptr || (squad.kinds & orders.roster.native).any();
    const int percent = 100 + (at_home ? catalog.tuning.waves.own_formation_percent : 0);
    candidates.push_back({&squad, percent_of(weight_of(squad, orders), percent)});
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

// Who arrives in each round of a wave, while it is being filled.
struct Timetable {
  std::array<Column, Schedule::kCapacity> arrivals{};
  std::array<int, kLanes> free_from{};  // the round after each lane's last arrival
  int budget = 0;
  int enlisted = 0;
};

// In the given round, or as soon after as the lane is free; if the budget covers half of it.
void enlist(Timetable& table, EnemyId kind, std::size_t lane, int round, const Catalog& catalog) {
  round = std::max(round, table.free_from[lane]);
  if (!kind || round >= catalog.tuning.waves.most_columns ||
      2 * table.budget < catalog[kind].threat)
    return;
  table.arrivals[static_cast<std::size_t>(round)].kinds[lane] = kind;
  table.free_from[lane] = round + 1;
  table.budget -= catalog[kind].threat;
  ++table.enlisted;
}

// A lane for each row of a formation, so that no lane is the busiest in every run.
std::array<std::size_t, kLanes> deal_lanes(Random& random, const WaveTuning& tuning) {
  std::array<std::size_t, kLanes> lanes{0, 1, 2};
  if (!tuning.formations_keep_shape) {
    std::rotate(lanes.begin(), lanes.begin() + random.below(kLanes), lanes.end());
  }
  if (random.chance(50)) std::reverse(lanes.begin(), lanes.end());
  return lanes;
}

Schedule schedule_of(const Timetable& table) {
  Schedule schedule;
  int delay = 0;
  for (const Column& column : table.arrivals) {
    ++delay;
    if (column.kinds == Column{}.kinds) continue;
    schedule.push_back({column.kinds, std::exchange(delay, 0)});
  }
  return schedule;
}

// In the same number of rounds.
void send_more(Orders& orders, int percent) {
  orders.budget = percent_of(orders.budget, percent);
  orders.pace = percent_of(orders.pace, percent);
}

}  // namespace

Orders orders_for(const Siege& siege, int wave, Tunnel tunnel, const Catalog& catalog) {
  const WaveTuning& tuning = catalog.tuning.waves;
  const EnemyId boss = boss_of(siege, wave, catalog);
  Orders orders{.roster = roster_of(siege, wave, catalog),
                .region = region_in(siege.route, wave, catalog),
                .boss = boss,
                .budget = tuning.budget.after(wave - 1) - (boss ? tuning.budget_for_boss : 0),
                .pace = tuning.pace.after(wave - 1),
                .ranged_percent = tuning.ranged_percent.after(wave - 1),
                .variety_percent = tuning.variety_percent};
  if (tunnel == Tunnel::Deep) {
    orders.budget = percent_of(orders.budget, tuning.deep_budget_percent);
    orders.pace = percent_of(orders.pace, tuning.deep_pace_percent);
    orders.variety_percent = tuning.deep_variety_percent;
    orders.hazard = hazard_of(siege.setup.seed, wave, catalog);
  }
  if (orders.region != nullptr) send_more(orders, orders.region->budget_percent);
  if (orders.hazard) {
    const Hazard& hazard = catalog[orders.hazard];
    send_more(orders, 100 + hazard.more_budget_percent);
    orders.ranged_percent += percent_of(100 - orders.ranged_percent, hazard.more_ranged_percent);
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
    const int share = budget / std::max(1, count_of(unseen));
    const Squad* squad = draw(candidates, random, [&](const Squad& each) {
      return unseen.none() ? &each != last : (each.kinds & unseen).any() && each.threat <= share;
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
  Timetable table{.budget = orders.budget};
  for (const Squad* squad : squads) {
    const auto lanes = deal_lanes(random, catalog.tuning.waves);
    int round =
        std::max(0, table.enlisted - catalog.tuning.waves.opening_crowd) * 100 / orders.pace;
    for (const auto& kinds : squad->columns) {
      for (std::size_t row = 0; row < kLanes; ++row) {
        enlist(table, kinds[row], lanes[row], round, catalog);
      }
      ++round;
    }
  }
  return schedule_of(table);
}

}  // namespace molehold
