#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>
#include <string>

#include "core/run/choices.hpp"
#include "core/run/phases.hpp"
#include "core/siege/muster.hpp"
#include "support/arena.hpp"
#include "text/route.hpp"

namespace molehold {
namespace {

constexpr std::uint64_t kRouteSeeds = 100;

// Its later regions are picked at random, as the bots pick them.
Siege whole_route(std::uint64_t seed) {
  Siege siege{.setup = {.seed = seed}};
  siege.route = first_route(siege.setup, standard_catalog());
  Random random = make_stream(seed, Stream::Bot);
  for (int act = 1; act < kActs; ++act) {
    const Regions regions = regions_of_act(act, standard_catalog());
    siege.route.at(static_cast<std::size_t>(act)) = regions[random.below(regions.size())];
  }
  return siege;
}

TEST_CASE("Every enemy and boss that a region names is in the catalog") {
  const Catalog& catalog = standard_catalog();
  for (const Region* region : catalog.regions) {
    for (const std::string_view key : region->enemies) {
      CAPTURE(key);
      CHECK(catalog.enemies.find(key));
    }
    CAPTURE(region->boss);
    CHECK((region->boss.empty() || catalog.enemies.find(region->boss)));
  }
}

TEST_CASE("Rules 1 have no regions, hazards or patterns") {
  const Catalog& catalog = catalog_for(1);
  Run run = start_run({.seed = 3}, catalog);
  start_next_wave(run, Tunnel::Deep, catalog, nullptr);
  CHECK(region_of(run, catalog) == nullptr);
  CHECK_FALSE(run.battle.hazard);
  CHECK(run.battle.pattern == 0);
  CHECK(describe_route(run, run.wave, catalog).empty());
}

TEST_CASE("The seed picks the first region, and a first run starts in the Meadow") {
  const Catalog& catalog = standard_catalog();
  std::map<std::string_view, int> starts;
  for (std::uint64_t seed = 0; seed < kRouteSeeds; ++seed) {
    ++starts[region_of(start_run({.seed = seed}, catalog), catalog)->trait.key];
    CHECK(region_of(start_run({.seed = seed, .lesson = true}, catalog), catalog)->trait.key ==
          "meadow");
  }
  CHECK(starts["meadow"] >= 35);
  CHECK(starts["millrace"] >= 35);
}

TEST_CASE("The player picks the second and third regions, last before the shop") {
  for (const auto& [wave, picked] : {std::pair{3, "ice-cellar"}, {7, "royal-burrow"}}) {
    Arena arena({.wave = wave});
    Run& run = arena.game.run;
    run.route = first_route(run.setup, arena.catalog);
    arena.let_wave_end().spawn("skeleton", {1, 7}, 1);
    arena.attack(1);
    if (run.phase == Phase::Raid) arena.play({CommandKind::SkipRaid});
    while (pending_choice(run, arena.catalog).kind != ChoiceKind::Region) {
      arena.play({CommandKind::Choose, 0});
    }
    CHECK(pending_choice(run, arena.catalog).options.size() == 2);
    arena.play({CommandKind::Choose, 1});
    arena.play({CommandKind::NextWave});
    CHECK(region_of(run, arena.catalog)->trait.key == picked);
    CHECK_FALSE(run.battle.terrain.empty());
  }
}

TEST_CASE("A hundred seeds bring 60 sequences of regions and bosses, and no opening 15 times") {
  const Catalog& catalog = standard_catalog();
  std::set<std::string> sequences;
  std::map<const Squad*, int> openings;
  for (std::uint64_t seed = 0; seed < kRouteSeeds; ++seed) {
    const Siege siege = whole_route(seed);
    sequences.insert(joined(describe_route(siege, 1, catalog), " "));
    Random random = make_stream(seed, Stream::Waves, 2);
    ++openings[pick_squads(orders_for(siege, 1, Tunnel::Shallow, catalog), random, catalog)[0]];
  }
  CHECK(sequences.size() >= 60);
  for (const auto& [squad, count] : openings) {
    CAPTURE(squad->formation->key);
    CHECK(count <= 15);
  }
}

TEST_CASE("A wave brings the boss that the route showed, and nobody from another region") {
  const Catalog& catalog = standard_catalog();
  std::set<int> patterns;
  for (std::uint64_t seed = 0; seed < kRouteSeeds; ++seed) {
    const Siege siege = whole_route(seed);
    const std::vector<Leg> shown = legs_of(first_route(siege.setup, catalog), 1, catalog);
    for (int wave = 1; wave <= kLastWave; ++wave) {
      const WavePlan plan = compose_wave(siege, wave, Tunnel::Deep, catalog);
      const auto bosses =
          bosses_in(siege, shown.at(static_cast<std::size_t>(act_of(wave))), wave, catalog);
      CHECK((plan.boss ? std::ranges::count(bosses, plan.boss) == 1 : bosses.empty()));
      CHECK(plan.pattern == compose_wave(siege, wave, Tunnel::Shallow, catalog).pattern);
      patterns.insert(plan.pattern);
      for (const Column& column : plan.schedule) {
        for (const EnemyId kind : column.kinds) {
          const Region* home = kind ? home_of(catalog[kind], catalog) : nullptr;
          if (home != nullptr) CHECK(home == region_in(siege.route, wave, catalog));
        }
      }
    }
  }
  CHECK(patterns == std::set{0, 1});
}

TEST_CASE("Endless goes through every region by its second lap, and draws on every boss") {
  const Catalog& catalog = standard_catalog();
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Siege siege = whole_route(seed);
    std::set<const Region*> regions;
    Kinds bosses;
    for (int wave = 1; wave <= 6 * kLastWave; ++wave) {
      if (wave <= 2 * kLastWave) regions.insert(region_in(siege.route, wave, catalog));
      bosses |= only_kind(boss_of(siege, wave, catalog));
    }
    CHECK(std::ssize(regions) == catalog.regions.size());
    CHECK(count_of(bosses) == std::ranges::count_if(catalog.enemies, &Enemy::is_boss));
  }
}

TEST_CASE("The mounds wait while the field is full, and the soft clock still starts") {
  Arena arena;
  const WaveTuning& tuning = arena.catalog.tuning.waves;
  arena.hero().ward = kLargestAmount;
  for (int i = 0; i < tuning.most_on_field; ++i) arena.spawn("archer", tile_at(kLanes + i), 1);
  arena.battle().schedule[0] = {{arena.catalog.enemies.find("skeleton")}};
  arena.wait_rounds(tuning.longest_rounds);
  CHECK(arena.count("skeleton") == 0);
  CHECK(arena.battle().enrage_tick > 0);
  arena.attack(0);
  arena.wait_rounds();
  CHECK(arena.count("skeleton") == 1);
}

}  // namespace
}  // namespace molehold
