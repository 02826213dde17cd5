// That what an offer promises comes true in the wave itself.
#include "text/consequences.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "bots/bot.hpp"
#include "content/catalog.hpp"
#include "core/run/session.hpp"
#include "core/run/trial_field.hpp"
#include "core/siege/round.hpp"
#include "core/siege/spawn.hpp"
#include "i18n/pseudo.hpp"
#include "text/format.hpp"
#include "text/summaries.hpp"

namespace molehold::test {
namespace {

// Calls `visit(session)` as each shop of a bot's run opens.
void in_each_shop(const Setup& setup, const Catalog& catalog, int last_wave, auto visit) {
  Session session(setup, catalog);
  Bot bot = make_bot(BotKind::Greedy, 1);
  for (int seen = 0; !session.run().is_over() && seen < last_wave;) {
    if (session.run().phase == Phase::Shop && session.run().wave > seen) {
      seen = session.run().wave;
      visit(session);
    }
    session.submit(next_command(bot, session.game(), catalog));
  }
}

Run first_shop(const Catalog& catalog, ClassId hero_class = ClassId{0}) {
  Run run;
  in_each_shop({.seed = 1, .difficulty = Difficulty::Easy, .hero_class = hero_class}, catalog, 1,
               [&](const Session& session) { run = session.run(); });
  run.hero.relics.clear();
  run.hero.talents.clear();
  run.hero.gold = 1000;
  return run;
}

// The next wave as the run itself starts it, but with one enemy in the place of its own.
Run facing(Run run, EnemyId kind, Tile tile, const Catalog& catalog) {
  start_next_wave(run, Tunnel::Shallow, catalog, nullptr);
  run.battle.creatures.clear();
  run.battle.patches.clear();
  run.battle.schedule.clear();
  run.battle.lanes = {};
  run.battle.terrain = {};
  Fight fight(run, catalog, nullptr);
  REQUIRE(spawn(fight, kind, tile) != nullptr);
  return run;
}

int attacks_needed(const Run& camp, EnemyId kind, const Catalog& catalog) {
  Run run = facing(camp, kind, kTrialTile, catalog);
  int attacks = 0;
  for (; run.kills == camp.kills && attacks < 20; ++attacks) {
    run.hero.meters = {};
    play_round(run, {MoveKind::Attack, kTrialTile.lane}, catalog, nullptr);
  }
  return attacks;
}

TEST_CASE("A row that promises a quicker kill gives it in the wave") {
  const Catalog& catalog = catalog_for(GENERATE(1, 2));
  int promises = 0;
  for (int index = 0; index < catalog.classes.size(); ++index) {
    Run run = first_shop(catalog, ClassId{index});
    for (; check_row(run, Upgrade::Damage, catalog) == Refusal::None;) {
      const Consequence lead = Appraiser(run, Tunnel::Shallow, catalog).of_row(Upgrade::Damage)[0];
      const Run before = run;
      buy_row(run, Upgrade::Damage, catalog);
      if (!lead.is_decisive) continue;
      ++promises;
      Lines truths;
      const WavePlan plan = compose_wave(run, 2, Tunnel::Shallow, catalog);
      for (const Headcount& each : headcount(plan, catalog)) {
        const int hits = attacks_needed(run, each.kind, catalog);
        truths.push_back(concat(catalog[each.kind].name, " dies in ", hits,
                                hits == 1 ? " hit (" : " hits (",
                                attacks_needed(before, each.kind, catalog), " now)."));
      }
      INFO(lead.words << " among " << joined(truths, " "));
      CHECK(std::ranges::count(truths, lead.words) == 1);
    }
  }
  CHECK(promises > 0);
}

TEST_CASE("The blows that a trial counts are those that the hero survives at the wall") {
  const Catalog& catalog = standard_catalog();
  const EnemyId kind = plainest_kind(catalog);
  Run camp = first_shop(catalog);
  for (const Upgrade row : {Upgrade::MaxHealth, Upgrade::Defence, Upgrade::Evasion}) {
    buy_row(camp, row, catalog);
    WavePlan plan;
    plan.schedule.push_back({.kinds = {kind}});
    const int promised = run_trials(camp, plan, catalog).duels[kind.index].blows_survived;

    Run run = facing(camp, kind, {1, kWallColumn}, catalog);
    run.battle.enrage_tick = rounds(1000);
    Events events;
    Fight fight(run, catalog, &events);
    advance(fight, rounds(200));
    REQUIRE(run.has_fallen());
    CHECK(std::ranges::count(events, EventKind::Attacked, &Event::kind) == promised + 1);
  }
}

TEST_CASE("Every row on sale has a figure to lead with, in whole messages") {
  const LanguageScope scope(pseudo_language());
  const Catalog& catalog = catalog_for(GENERATE(1, 2));
  int labels = 0;
  in_each_shop({.seed = 2, .difficulty = Difficulty::Easy}, catalog, 6,
               [&](const Session& session) {
                 const Appraiser appraiser(session.run(), Tunnel::Deep, catalog);
                 Consequences all;
                 for (const Upgrade row : all_values<Upgrade>()) {
                   const Consequences own = appraiser.of_row(row);
                   INFO(key_of(row) << " after wave " << session.run().wave);
                   REQUIRE(own.empty() == is_spent(check_row(session.run(), row, catalog)));
                   if (!own.empty()) CHECK(own[0].words != row_meaning(row, catalog));
                   all.insert(all.end(), own.begin(), own.end());
                 }
                 for (const Good& good : session.run().stall) {
                   for (const Consequence& each : appraiser.of_good(good)) all.push_back(each);
                 }
                 for (const Consequence& each : all) {
                   INFO(each.words);
                   CHECK_FALSE((has_untranslated_word(each.words) || is_glued(each.words)));
                   ++labels;
                 }
               });
  CHECK(labels > 50);
}

TEST_CASE("A trial finds the lane from which an heirloom's attack lands") {
  const Catalog& catalog = standard_catalog();
  Run run = first_shop(catalog);
  run.hero.heirloom = {catalog.heirlooms.find("forked-branch")};
  CHECK(run_trials(run, {}, catalog).attack_damage > 0);
}

TEST_CASE("A potion is tried by drinking it, even with a full belt") {
  const Catalog& catalog = catalog_for(1);
  Run run = first_shop(catalog);
  const ItemId healing = catalog.items.find("healing-draught");
  REQUIRE(healing);
  while (run.hero.potions.push_back(healing)) {
  }
  const Consequences all = Appraiser(run, Tunnel::Shallow, catalog).of_good({{healing}});
  REQUIRE(all.size() == 1);

  Run wave = facing(run, plainest_kind(catalog), kTrialTile, catalog);
  wave.hero.health = 1;
  play_round(wave, {MoveKind::Potion, 1, 0}, catalog, nullptr);
  CHECK(all[0].words == concat("Heals you up to ", wave.hero.health - 1, "."));
}

TEST_CASE("Every subclass and ability of every edition has a summary of one line") {
  const Catalog& catalog = catalog_for(GENERATE(1, 2));
  const auto check = [](const Trait& trait) {
    INFO(trait.key);
    CHECK(!summary_of(trait, standard_catalog()).empty());
    CHECK(summary_of(trait, standard_catalog()).size() <= 50);
  };
  for (const Subclass* subclass : catalog.subclasses) check(subclass->trait);
  for (const Ability* ability : catalog.abilities) check(ability->trait);
}

}  // namespace
}  // namespace molehold::test
