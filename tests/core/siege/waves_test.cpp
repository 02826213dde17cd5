#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <set>

#include "content/catalog.hpp"
#include "core/base/percent.hpp"
#include "core/siege/muster.hpp"

namespace molehold {
namespace {

constexpr std::uint64_t kSeeds = 100;

// The seeds take turns at the regions of the later acts.
Siege routed(std::uint64_t seed) {
  Siege siege;
  siege.setup.seed = seed;
  siege.route = first_route(siege.setup, standard_catalog());
  const Regions second = regions_of_act(1, standard_catalog());
  const Regions third = regions_of_act(2, standard_catalog());
  const int turn = static_cast<int>(seed);
  siege.route[1] = second[turn % second.size()];
  siege.route[2] = third[turn / second.size() % third.size()];
  return siege;
}

struct Census {
  Kinds kinds = 0;
  int enemies = 0;
  int ranged = 0;
  int threat = 0;
  int rounds = 0;
};

// Of the ordinary enemies.
void count_into(Census& census, const WavePlan& plan) {
  for (const Column& column : plan.schedule) {
    census.rounds += column.delay;
    for (const EnemyId id : column.kinds) {
      if (!id) continue;
      const Enemy& kind = standard_catalog()[id];
      if (kind.side != Side::Enemy || kind.is_boss()) continue;
      census.kinds |= only_kind(id);
      ++census.enemies;
      census.ranged += fights_at_wall(kind.reach) ? 0 : 1;
      census.threat += kind.threat;
    }
  }
}

Census census_of(std::uint64_t seed, int wave, Tunnel tunnel) {
  Census census;
  count_into(census, compose_wave(routed(seed), wave, tunnel, standard_catalog()));
  return census;
}

Census over_all_seeds(int wave, Tunnel tunnel = Tunnel::Shallow) {
  Census census;
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    count_into(census, compose_wave(routed(seed), wave, tunnel, standard_catalog()));
  }
  return census;
}

int ranged_percent(const Census& census) { return scaled(100, census.ranged, census.enemies); }

TEST_CASE("The first wave is Skeletons and a few Archers, on bare ground") {
  const Catalog& catalog = standard_catalog();
  const Kinds both =
      only_kind(catalog.enemies.find("skeleton")) | only_kind(catalog.enemies.find("archer"));
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    const Census census = census_of(seed, 1, Tunnel::Shallow);
    CHECK(census.kinds == both);
    CHECK(2 * census.ranged < census.enemies);
    CHECK(compose_wave(routed(seed), 1, Tunnel::Shallow, catalog).features.empty());
  }
}

TEST_CASE("A wave spends its budget to within half an enemy") {
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    for (const int wave : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 20, 1000}) {
      for (const Tunnel tunnel : all_values<Tunnel>()) {
        INFO("seed " << seed << ", wave " << wave << ", " << key_of(tunnel));
        const int budget = orders_for(routed(seed), wave, tunnel, standard_catalog()).budget;
        CHECK(std::abs(census_of(seed, wave, tunnel).threat - budget) <= 8);
      }
    }
  }
}

TEST_CASE("Waves grow, and move from melee to ranged") {
  const Census first = over_all_seeds(1);
  const Census middle = over_all_seeds(6);
  const Census late = over_all_seeds(9);
  CHECK(first.enemies < middle.enemies);
  CHECK(middle.enemies < late.enemies);
  CHECK(ranged_percent(first) < ranged_percent(middle));
  CHECK(ranged_percent(middle) < ranged_percent(late));
}

TEST_CASE("Either tunnel introduces the same kinds, two at most, and a run meets about half") {
  const Catalog& catalog = standard_catalog();
  Kinds all;
  for (const Enemy* kind : catalog.enemies) {
    if (kind->side != Side::Enemy || kind->first_wave == 0) continue;
    all |= only_kind(catalog.enemies.id_of(*kind));
  }
  Kinds met_by_any_run = 0;
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    Kinds met = 0;
    for (int wave = 1; wave <= kLastWave; ++wave) {
      INFO("seed " << seed << ", wave " << wave);
      const Kinds fresh = census_of(seed, wave, Tunnel::Shallow).kinds & ~met;
      CHECK(fresh == (census_of(seed, wave, Tunnel::Deep).kinds & ~met));
      CHECK(fresh == roster_of(routed(seed), wave, catalog).fresh);
      CHECK(count_of(fresh) <= 2);
      met |= fresh;
    }
    CHECK((met & only_kind(catalog.enemies.find("mage"))) != 0);
    CHECK(2 * count_of(met) >= count_of(all));
    CHECK(3 * count_of(met) <= 2 * count_of(all));
    met_by_any_run |= met;
  }
  CHECK(met_by_any_run == all);
}

TEST_CASE("No formation comes twice in a row, and every one comes in some campaign") {
  const Catalog& catalog = standard_catalog();
  std::set<const Squad*> seen;
  for (std::uint64_t seed = 0; seed < 5 * kSeeds; ++seed) {
    Random random{seed};
    for (int wave = 1; wave <= kLastWave; ++wave) {
      const Squads squads =
          pick_squads(orders_for(routed(seed), wave, Tunnel::Shallow, catalog), random, catalog);
      CHECK(std::adjacent_find(squads.begin(), squads.end()) == squads.end());
      seen.insert(squads.begin(), squads.end());
    }
  }
  for (const Squad& squad : catalog.squads) {
    INFO("formation " << squad.formation->key);
    CHECK(seen.contains(&squad));
  }
}

TEST_CASE("The deep tunnel sends its enemies faster") {
  // Wave 2 is so short that its enemies come at once by either tunnel.
  for (int wave = 3; wave <= kLastWave; ++wave) {
    CAPTURE(wave);
    const Census shallow = over_all_seeds(wave);
    const Census deep = over_all_seeds(wave, Tunnel::Deep);
    CHECK(deep.threat >= shallow.threat);
    CHECK(scaled(100, deep.enemies, deep.rounds) > scaled(100, shallow.enemies, shallow.rounds));
  }
}

TEST_CASE("Six waves have a boss, which comes once and early, and so again in Endless") {
  const Catalog& catalog = standard_catalog();
  int wave = 0;
  for (const int boss_wave : {0, 2, 3, 4, 5, 0, 7, 0, 0, 10, 0, 2}) {
    const WavePlan plan = compose_wave(routed(7), ++wave, Tunnel::Shallow, catalog);
    CHECK((plan.boss ? catalog[plan.boss].boss_wave : 0) == boss_wave);
    const auto brings_boss = [&](const Column& column) {
      return plan.boss && column.kinds[1] == plan.boss;
    };
    const auto* middle = plan.schedule.begin() + plan.schedule.size() / 2;
    CHECK(std::count_if(plan.schedule.begin(), middle, brings_boss) == (boss_wave == 0 ? 0 : 1));
    CHECK(std::none_of(middle, plan.schedule.end(), brings_boss));
  }
}

TEST_CASE("From the second wave the field has features, never two in a lane") {
  std::set<std::string_view> seen;
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    const WavePlan plan = compose_wave(routed(seed), 2, Tunnel::Shallow, standard_catalog());
    CHECK_FALSE(plan.features.empty());
    Lanes taken = kNoLanes;
    for (const Placement& feature : plan.features) {
      CHECK_FALSE(covers(taken, feature.tile.lane));
      taken |= only_lane(feature.tile.lane);
      seen.insert(feature.key);
    }
  }
  CHECK(seen == std::set<std::string_view>{"barricade", "keg", "mud", "thorns"});
}

}  // namespace
}  // namespace molehold
