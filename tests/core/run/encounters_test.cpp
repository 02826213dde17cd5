#include "core/run/encounters.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "core/hero/build.hpp"
#include "core/run/phases.hpp"
#include "support/trial.hpp"
#include "text/encounter.hpp"

namespace molehold {
namespace {

// A wounded hero with some gold and three relics, at the encounter's choice.
Trial meeting(std::string_view key) {
  Trial trial;
  trial.give("tinderbox").give("acorn-cap").give("powder-horn");
  trial.hero().gold = 100;
  trial.hero().health = 500;
  trial.game.run.encounter = trial.catalog.encounters.find(key);
  trial.game.run.phase = Phase::Choice;
  return trial;
}

Trial charmed(std::string_view key) {
  Trial trial;
  trial.hero().charms.push_back({trial.catalog.charms.find(key), 1});
  REQUIRE(trial.hero().charms[0]);
  return trial;
}

int first_number(const Trial& trial) {
  return trial.catalog[trial.game.run.hero.charms[0].id].numbers[0].at(1);
}

int words_in(std::string_view text) { return 1 + static_cast<int>(std::ranges::count(text, ' ')); }

bool gives_all_of(const Bargain& one, const Bargain& other) {
  const bool cursed = one.charm != nullptr && one.charm->curse;
  const bool other_blessed = other.charm != nullptr && !other.charm->curse;
  const bool mixed = one.waves == kForGood || one.trade != Trade::None;
  return one.gold >= other.gold && one.health_percent >= other.health_percent &&
         one.max_health >= other.max_health && one.strength >= other.strength &&
         one.potions >= other.potions && !cursed && !mixed && other.trade == Trade::None &&
         (!other_blessed || (one.charm == other.charm && one.waves >= other.waves));
}

TEST_CASE("A run meets three or four events from wave 2 on, and none twice") {
  const Catalog& catalog = standard_catalog();
  std::set<std::size_t> counts;
  std::set<int> ever;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    std::vector<int> met;
    for (int wave = 1; wave <= 2 * kLastWave; ++wave) {
      const EncounterId id = encounter_after(seed, wave, catalog);
      if (!id) continue;
      CHECK((wave >= 2 && wave < kLastWave && std::ranges::count(met, id.index) == 0));
      met.push_back(id.index);
      CHECK_FALSE(encounter_after(seed, wave, catalog_for(1)));
    }
    counts.insert(met.size());
    ever.insert(met.begin(), met.end());
  }
  CHECK(counts == std::set<std::size_t>{3, 4});
  CHECK(std::ssize(ever) == catalog.encounters.size());
}

TEST_CASE("Every event is short, and no choice gives all that another does") {
  for (const Encounter* event : standard_catalog().encounters) {
    CAPTURE(event->trait.key);
    const std::span choices(event->bargains.data(), static_cast<std::size_t>(event->choices()));
    int words = words_in(event->trait.text);
    for (const Bargain& one : choices) {
      words += words_in(one.label.english);
      // So that it can always be paid.
      CHECK(-one.gold <= standard_catalog().tuning.rewards.wave_gold);
      for (const Bargain& other : choices) CHECK((&one == &other || !gives_all_of(one, other)));
    }
    CHECK(words <= 40);
  }
}

TEST_CASE("No choice of any event is empty for a hero at full health") {
  for (const Encounter* event : standard_catalog().encounters) {
    Trial trial = meeting(event->trait.key);
    trial.hero().health = trial.stats().max_health;
    for (int option = 0; option < event->choices(); ++option) {
      CAPTURE(event->trait.key, option);
      CHECK_FALSE(results_of(trial.game.run, option, trial.catalog).empty());
    }
  }
}

TEST_CASE("Each choice of each event does what its bargain holds, and leads to the shop") {
  for (const Encounter* event : standard_catalog().encounters) {
    for (int option = 0; option < event->choices(); ++option) {
      CAPTURE(event->trait.key, option);
      const Bargain& bargain = event->bargains.at(static_cast<std::size_t>(option));
      Trial trial = meeting(event->trait.key);
      const std::string stated = describe_bargain(trial.game.run, option, trial.catalog);
      trial.play({CommandKind::Choose, option});
      const Hero& hero = trial.hero();
      CHECK(trial.game.run.phase == Phase::Shop);
      CHECK(hero.gold == 100 + bargain.gold);
      CHECK(hero.relics.size() == (bargain.trade == Trade::Sell ? 2 : 3));
      CHECK(hero.charms.size() == (bargain.charm != nullptr ? 1 : 0));
      if (bargain.health_percent != 0) {
        CHECK((hero.health > 500) == (bargain.health_percent > 0));
        CHECK(stated.find("health, to " + std::to_string(hero.health)) != std::string::npos);
      }
      if (bargain.gold != 0)
        CHECK(stated.find("gold, to " + std::to_string(hero.gold)) != std::string::npos);
      if (bargain.trade != Trade::ForKin && bargain.trade != Trade::ForRare) continue;
      const Relic& gained = trial.catalog[hero.relics.back().id];
      CHECK(stated.find(gained.name) != std::string::npos);
      CHECK(gained.pedigree.rare == (bargain.trade == Trade::ForRare));
      CHECK(gained.pedigree.family == bargain.family.value_or(gained.pedigree.family));
      CHECK_FALSE(
          holds(hero, trial.catalog.relics.find(bargain.family ? "acorn-cap" : "powder-horn")));
    }
  }
}

TEST_CASE("An event never takes the last point of health") {
  Trial trial = meeting("fairy-ring");
  trial.hero().health = 2;
  trial.play({CommandKind::Choose, 0});
  CHECK(trial.hero().health == 1);
}

TEST_CASE("A charm lasts its waves, or for good") {
  Trial trial = meeting("tinker");
  trial.play({CommandKind::Choose, 0});
  trial.hero().charms.push_back({trial.catalog.charms.find("stone-skin"), kForGood});
  make_camp(trial.game.run, trial.catalog, nullptr);
  CHECK(trial.hero().charms.size() == 2);
  make_camp(trial.game.run, trial.catalog, nullptr);
  REQUIRE(trial.hero().charms.size() == 1);
  CHECK(trial.hero().charms[0].rank == kForGood);
}

TEST_CASE("Every charm changes how a wave opens, or how its first rounds go") {
  const auto outcome = [](Trial trial) {
    trial.battle().lane(2).mound = trial.catalog.enemies.find("skeleton");
    const int target = trial.post({1, 6});
    trial.swinger(0);
    trial.start_wave();
    trial.attack(1);
    trial.attack(1);
    const Stats stats = trial.stats();
    return std::array{trial.damage_to(target),
                      trial.total(EventKind::Struck),
                      trial.damage_taken(),
                      trial.battle().knocks,
                      trial.hero().magic,
                      trial.count("keg"),
                      trial.count(EventKind::GroundLaid),
                      trial.hero().meters.critical.charge,
                      stats.opening_marches,
                      stats.price_percent,
                      stats.skill_cost,
                      stats.rounds_per_knock};
  };
  for (const Charm* charm : standard_catalog().charms) {
    CAPTURE(charm->key);
    CHECK(outcome(charmed(charm->key)) != outcome(Trial()));
  }
}

TEST_CASE("A freed prisoner fights beside the hero") {
  Trial trial = charmed("sworn-sword");
  const int near = trial.post({0, 2});
  const int far = trial.post({2, 6});
  trial.attack(1);
  CHECK(trial.damage_to(near) == first_number(trial));
  CHECK(trial.damage_to(far) == 0);
}

}  // namespace
}  // namespace molehold
