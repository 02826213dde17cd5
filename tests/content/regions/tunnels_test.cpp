#include <catch2/catch_test_macros.hpp>
#include <set>

#include "core/run/phases.hpp"
#include "core/siege/arrivals.hpp"
#include "core/siege/muster.hpp"
#include "support/arena.hpp"
#include "text/shop.hpp"

namespace molehold {
namespace {

constexpr int kTunnelWave = 6;

// A run in the shop before a wave whose deep tunnel is this one.
Run before_tunnel(std::string_view key) {
  const Catalog& catalog = standard_catalog();
  REQUIRE(catalog.hazards.find(key));
  std::uint64_t seed = 0;
  while (catalog.key(hazard_of(seed, kTunnelWave, catalog)) != key) ++seed;
  Run run = start_run({.seed = seed}, catalog);
  run.wave = kTunnelWave - 1;
  return run;
}

// As that wave begins.
struct TunnelArena : Arena {
  explicit TunnelArena(std::string_view key)
      : numbers(catalog[catalog.hazards.find(key)].values()) {
    game.run = before_tunnel(key);
    start_next_wave(game.run, Tunnel::Deep, catalog, &events);
  }

  // Clears the field, and lets one come up from a mound.
  Creature& arrival(std::string_view key) {
    battle().creatures.clear();
    battle().terrain.clear();
    battle().lanes = {};
    battle().lane(0).mound = catalog.enemies.find(key);
    wait_rounds();
    return battle().creatures[0];
  }
  [[nodiscard]] Creature usual(std::string_view key) const {
    return build_creature(catalog.enemies.find(key), kTunnelWave, Difficulty::Normal, catalog);
  }

  Values numbers;
};

TEST_CASE("A run's deep tunnels all differ, and a shallow one has no hazard") {
  const Catalog& catalog = standard_catalog();
  const Run run = start_run({.seed = 4}, catalog);
  std::set<std::string_view> keys;
  for (int wave = 2; wave <= kLastWave; ++wave) {
    keys.insert(catalog.key(compose_wave(run, wave, Tunnel::Deep, catalog).hazard));
    CHECK_FALSE(compose_wave(run, wave, Tunnel::Shallow, catalog).hazard);
  }
  CHECK(std::ssize(keys) == kLastWave - 1);
}

TEST_CASE("The tunnels leave from 9 to 12 relics before the last wave") {
  const Run run = start_run({}, standard_catalog());
  KeyedArray<Tunnel, int> relics;
  for (const Tunnel tunnel : all_values<Tunnel>()) {
    for (int wave = 1; wave < kLastWave; ++wave) {
      relics[tunnel] +=
          reward_of(run, wave, wave > 1 ? tunnel : Tunnel::Shallow, standard_catalog()).relics;
    }
  }
  CHECK(relics[Tunnel::Shallow] == 9);
  CHECK(relics[Tunnel::Deep] == 12);
}

TEST_CASE("Each tunnel is named before it is taken, and pays its prize") {
  const Catalog& catalog = standard_catalog();
  for (const Hazard* hazard : catalog.hazards) {
    CAPTURE(hazard->key);
    CHECK(describe_tunnel(before_tunnel(hazard->key), Tunnel::Deep, catalog).find(hazard->name) !=
          std::string::npos);
    TunnelArena arena(hazard->key);
    arena.battle().lanes = {};
    arena.battle().creatures.clear();
    const int gold = arena.hero().gold;
    arena.let_wave_end().attack(1);

    const Prize& prize = hazard->prize;
    const RewardTuning& tuning = catalog.tuning.rewards;
    CHECK(arena.hero().gold - gold ==
          tuning.wave_gold + percent_of(tuning.deep_gold.after(kTunnelWave), prize.gold_percent));
    if (!prize.family && !prize.rare) continue;
    const Pedigree& first = catalog[arena.game.run.relic_offer[0]].pedigree;
    CHECK(first.rare == prize.rare);
    CHECK(first.family == prize.family.value_or(first.family));
  }
}

TEST_CASE("Hazards that change who arrives") {
  TunnelArena steep("steep");
  const int runner = steep.arrival("skeleton").serial;
  steep.battle().patches.clear();
  steep.wait_rounds();
  CHECK(steep.creature(runner).tile.column == kEntryColumn - 2);

  TunnelArena hallowed("hallowed");
  CHECK(hallowed.arrival("archer").ward ==
        percent_of(hallowed.usual("archer").max_health, hallowed.numbers[0]));
  CHECK(hallowed.arrival("mudmaw").ward == 0);

  TunnelArena low("low-roofed");
  const Knock knock{low.arrival("skeleton").tile, Direction::Down};
  CHECK(check(low.game, command_for(knock), low.catalog) == Refusal::Braced);

  TunnelArena sulphurous("sulphurous");
  CHECK(sulphurous.arrival("skeleton").weapon_damage ==
        percent_of(sulphurous.usual("skeleton").weapon_damage, 100 + sulphurous.numbers[0]));

  TunnelArena draughty("draughty");
  CHECK(draughty.arrival("archer").cooldown_ticks ==
        percent_of(draughty.usual("archer").cooldown_ticks, 100 - draughty.numbers[0]));
}

TEST_CASE("Hazards that change the wave") {
  const Catalog& catalog = standard_catalog();
  const auto orders = [&](std::string_view key, Tunnel tunnel) {
    return orders_for(before_tunnel(key), kTunnelWave, tunnel, catalog);
  };
  CHECK(orders("teeming", Tunnel::Deep).budget ==
        percent_of(orders("teeming", Tunnel::Shallow).budget,
                   100 + TunnelArena("teeming").numbers[0]));
  CHECK(orders("flooded", Tunnel::Deep).ranged_percent >
        orders("flooded", Tunnel::Shallow).ranged_percent);
  const TunnelArena flooded("flooded");
  for (int lane = 0; lane < kLanes; ++lane) CHECK(flooded.ground_at({lane, 3}) == "mud");

  const auto ground_covered = [](const Catalog& rules) {
    Run run = before_tunnel("short-cut");
    start_next_wave(run, Tunnel::Deep, rules, nullptr);
    int tiles = 0;
    for (const Creature& each : run.battle.creatures) tiles += kEntryColumn - each.tile.column;
    return tiles;
  };
  Catalog plain = catalog;
  plain.hazards.clear();
  CHECK(ground_covered(catalog) > ground_covered(plain));
}

TEST_CASE("Hazards that hinder the hero") {
  TunnelArena airless("airless");
  CHECK(airless.hero().magic == 0);
  CHECK(airless.battle().knocks == 0);

  TunnelArena cobwebbed("cobwebbed");
  cobwebbed.arrival("skeleton");
  cobwebbed.attack(2);
  CHECK(check(cobwebbed.game, {CommandKind::Attack, 1}, cobwebbed.catalog) == Refusal::LaneBarred);
  cobwebbed.attack(2);
  CHECK(check(cobwebbed.game, {CommandKind::Attack, 1}, cobwebbed.catalog) == Refusal::None);
}

}  // namespace
}  // namespace molehold
