// What relics do together, and how a run comes by them.

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "bots/play.hpp"
#include "core/hero/build.hpp"
#include "core/run/phases.hpp"
#include "core/run/relic_offer.hpp"
#include "core/siege/boss_phases.hpp"
#include "support/build_checks.hpp"

namespace molehold {
namespace {

int count_relics(const auto& relics, auto like) {
  return static_cast<int>(std::ranges::count_if(relics, like));
}

TEST_CASE("Each family starts, spreads and cashes in, and its starter feeds it") {
  const Catalog& catalog = standard_catalog();
  CHECK(catalog.relics.size() == 60);
  CHECK(catalog.heirlooms.size() == 12);
  CHECK(count_relics(catalog.relics, [](const Relic* each) { return each->pedigree.rare; }) >= 10);
  CHECK(count_relics(catalog.relics, [](const Relic* each) { return each->pedigree.on_mallet; }) >=
        10);
  for (const Family family : all_values<Family>()) {
    for (const Role role : {Role::Starts, Role::Spreads, Role::CashesIn}) {
      CHECK(count_relics(catalog.relics, [&](const Relic* each) {
              return each->pedigree.family == family && each->pedigree.role == role;
            }) > 0);
    }
  }
  for (const Relic* relic : catalog.relics) {
    CAPTURE(relic->key);
    const RelicId starter = catalog.relics.find(relic->pedigree.starter);
    REQUIRE(static_cast<bool>(starter) == (relic->pedigree.role != Role::Starts));
    if (starter)
      CHECK(includes(combining(catalog[starter].ties, relic->ties), relic->pedigree.family));
  }
}

TEST_CASE("Bonuses multiply") {
  Trial trial;
  trial.give("spiked-buckler").give("rusty-anchor").hero().ward = 1;
  const int target = trial.post({1, 0});
  lay(trial, "mud", {1, 0});
  trial.attack(1);
  CHECK(trial.damage_to(target) == percent_of(100 + trial.numbers("spiked-buckler")[0],
                                              100 + trial.numbers("rusty-anchor")[0]));
}

TEST_CASE("An effect inherits a critical hit once, and sets off other effects") {
  Trial trial;
  trial.give("thunder-egg").give("tuning-fork");
  trial.make_next_attack_critical();
  trial.post({1, 7});
  const int other = trial.post({0, 6});
  trial.attack(1);
  const int share = percent_of(percent_of(bow_at(trial, 7), 150), trial.numbers("thunder-egg")[0]);
  CHECK(trial.dealt_by("Thunder Egg", other) == share);
  CHECK(trial.dealt_by("Tuning Fork", other) == percent_of(share, trial.numbers("tuning-fork")[0]));
}

TEST_CASE("Kills carry one chain across a full field") {
  Trial trial;
  trial.give("tinderbox").give("powder-horn");
  for (int index = 0; index < kTiles; ++index)
    trial.afflict(trial.post(tile_at(index), 1), Status::Burning);
  trial.attack(1);
  CHECK(trial.dealt_by("Burning") == 0);
  CHECK(trial.count(EventKind::Died) == kTiles);
  CHECK(trial.count(EventKind::ChainStopped) == 0);
}

TEST_CASE("However hard it is hit, a boss loses one phase a round") {
  for (const Enemy* kind : standard_catalog().enemies) {
    if (!kind->is_boss()) continue;
    CAPTURE(kind->key);
    REQUIRE(kind->phases > 1);
    Trial trial;
    trial.hero().strength = 1'000'000;
    trial.give("tuning-fork").give("glass-crown").give("tinderbox");
    const int boss = trial.spawn(kind->key, {1, 5});
    for (int round = 0; round < 60 && trial.alive(boss); ++round) {
      const Creature before = trial.creature(boss);
      trial.hero().health = trial.stats().max_health;
      trial.battle().lanes = {};
      trial.attack(round % 2 == 0 ? before.tile.lane : round / 2 % kLanes);
      CHECK(before.health - trial.health(boss) <=
            before.max_health - end_of_phase(before, 0, kind->phases) + 1);
    }
    CHECK(trial.damage_to(boss) > 0);
  }
}

TEST_CASE("The first relics on offer start three families, and later at most one is rare") {
  const Catalog& catalog = standard_catalog();
  int rare_offers = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Run run = start_run({.seed = seed}, catalog);
    make_camp(run, catalog, nullptr);
    REQUIRE(run.phase == Phase::Choice);
    Families families = 0;
    for (const RelicId relic : run.relic_offer) {
      const Pedigree& pedigree = catalog[relic].pedigree;
      CHECK((pedigree.role == Role::Starts && !pedigree.rare &&
             !includes(families, pedigree.family)));
      families |= only_family(pedigree.family);
    }
    run.hero.relics.push_back({run.relic_offer[0]});
    run.wave = 6;
    const RelicOffer later = draw_relics(run, 3, {}, Random{seed}, catalog);
    const int rare = count_relics(later, [&](RelicId each) { return catalog[each].pedigree.rare; });
    CHECK((later.size() == 3 && rare <= 1 && !later.contains(run.relic_offer[0])));
    rare_offers += rare;
    const Pedigree& wished =
        catalog[draw_relics(run, 3, {Family::Fire, true}, Random{seed}, catalog)[0]].pedigree;
    CHECK((wished.rare && wished.family == Family::Fire));
  }
  CHECK(rare_offers > 5);
}

TEST_CASE("A run that is won holds 8 to 12 relics") {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    Session session({.seed = seed, .difficulty = Difficulty::Easy}, standard_catalog());
    Bot bot = make_bot(BotKind::Greedy, seed);
    play_out(bot, session);
    REQUIRE(session.run().has_won());
    CHECK(session.run().hero.relics.size() >= 8);
    CHECK(session.run().hero.relics.size() <= 12);
  }
}

}  // namespace
}  // namespace molehold
