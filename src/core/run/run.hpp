#pragma once

#include <cstdint>
#include <type_traits>

#include "core/model/siege.hpp"
#include "core/rush/rush_state.hpp"
#include "core/shop/stall.hpp"
#include "core/siege/waves.hpp"

namespace molehold {

// After a wave come a raid, if one is due, then each choice that is owed, then the shop.
enum class Phase : std::uint8_t { Siege, Raid, Choice, Shop, Victory, Defeat };
constexpr auto keys_of(Phase /*unused*/) {
  return make_keys("siege", "raid", "choice", "shop", "victory", "defeat");
}
constexpr auto released_ends(Phase /*unused*/) { return std::array{Phase::Defeat}; }

using RelicOffer = FixedVector<RelicId, 4>;

// A whole run, as one small value.
struct Run : Siege {
  Phase phase = Phase::Siege;
  Tunnel tunnel = Tunnel::Shallow;  // that this wave came by
  bool endless = false;             // it went on after its victory
  bool hinted = false;
  bool raid_started = false;
  int relics_owed = 0;
  RelicOffer relic_offer;
  EncounterId encounter;  // that waits for its choice
  Stall stall;
  Rush raid;

  [[nodiscard]] constexpr bool is_over() const {
    return phase == Phase::Victory || phase == Phase::Defeat;
  }
  [[nodiscard]] constexpr bool has_won() const { return phase == Phase::Victory || endless; }
};
static_assert(std::is_trivially_copyable_v<Run>);

void fields(auto& visit, Run& run) {
  fields(visit, static_cast<Siege&>(run));
  visit("phase", run.phase);
  visit("tunnel", run.tunnel);
  visit("endless", run.endless);
  visit("hinted", run.hinted);
  visit("raid_started", run.raid_started);
  visit("relics_owed", run.relics_owed);
  visit("relic_offer", run.relic_offer);
  visit("stall", run.stall);
  visit("raid", run.raid);
  visit_since(2, visit, "encounter", run.encounter);
}

std::uint64_t hash_of(const Run& run, const Catalog& catalog);

}  // namespace molehold
