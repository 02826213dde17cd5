#pragma once

#include <string>
#include <vector>

#include "core/run/phases.hpp"
#include "core/shop/rows.hpp"

namespace molehold {

std::string row_name(Upgrade upgrade);
std::string row_meaning(Upgrade upgrade, const Catalog& catalog);
std::string row_value(Upgrade upgrade, int value);  // with its unit

// Whether a row with this refusal has nothing more to give.
constexpr bool is_spent(Refusal refusal) {
  return refusal == Refusal::AtCap || refusal == Refusal::FullHealth;
}

// Why it cannot be bought; empty if it can.
std::string row_refusal(const Row& row);

// "From 6 to 7, and 14 at most." Empty for the bundle, which has no figure of its own.
std::string row_figures(Upgrade upgrade, const Row& row);

// "Damage 6 to 7, cap 14: 12 gold."
std::string describe_row(Upgrade upgrade, const Row& row);

// Whether the relics on offer are the Traveler's welcome, on the way into the first shop.
bool is_first_gift(const Run& run, const Catalog& catalog);

struct Headcount {
  EnemyId kind;
  int count = 0;
};
// The enemies of a wave, the boss first and then the most numerous.
std::vector<Headcount> headcount(const WavePlan& plan, const Catalog& catalog);

std::string describe_reward(Reward reward);  // "12 gold and a relic"

// "Deep tunnel: Skeleton ×6 and Archer ×3. Pays 12 gold and a relic."
std::string describe_tunnel(const Run& run, Tunnel tunnel, const Catalog& catalog);

}  // namespace molehold
