// Studies, which are hidden because they are slow: build/native/tests_regions "[study]"

#include <catch2/catch_test_macros.hpp>
#include <iostream>
#include <map>

#include "bots/play.hpp"
#include "bots/turns.hpp"
#include "content/catalog.hpp"
#include "core/siege/route.hpp"
#include "support/chaos.hpp"

namespace molehold {
namespace {

struct RegionTally {
  int rounds = 0;
  int changed = 0;
};

bool rule_changes_the_turn(const Siege& siege, const Catalog& catalog) {
  Siege bare = siege;
  bare.battle.terrain.clear();
  const Turn with = best_turn(siege, {}, catalog);
  const Turn without = best_turn(bare, {}, catalog);
  return with.knock != without.knock || with.move != without.move;
}

TEST_CASE("Each rule of the field changes the planner's best turn in 15% of its rounds",
          "[.][study]") {
  const Catalog& catalog = standard_catalog();
  std::map<std::string_view, RegionTally> tallies;
  for (int i = 0; i < seeded_runs(24); ++i) {
    const auto seed = static_cast<std::uint64_t>(i);
    Session session({.seed = seed, .hero_class = ClassId{i % catalog.classes.size()}}, catalog);
    Bot bot = make_bot(BotKind::Greedy, seed);
    play_out(bot, session, [&](const Game& game, Command command) {
      if (!starts_turn(game.run, command) || game.run.battle.terrain.empty()) return;
      RegionTally& tally = tallies[region_of(game.run, catalog)->trait.key];
      ++tally.rounds;
      tally.changed += rule_changes_the_turn(game.run, catalog) ? 1 : 0;
    });
  }
  CHECK(tallies.size() == 5);
  for (const auto& [key, tally] : tallies) {
    const int percent = scaled(100, tally.changed, tally.rounds);
    std::cout << key << ": " << percent << "% of " << tally.rounds << " rounds\n";
    CHECK(percent >= 15);
  }
}

TEST_CASE("In 95% of rounds the field holds at most 12 enemies, and in few only one",
          "[.][study]") {
  const Catalog& catalog = standard_catalog();
  for (const Difficulty difficulty : {Difficulty::Normal, Difficulty::Hard}) {
    int all = 0;
    int crowded = 0;
    int lonely = 0;
    for (int i = 0; i < seeded_runs(24) * 2; ++i) {
      const auto seed = static_cast<std::uint64_t>(i);
      Session session({.seed = seed,
                       .difficulty = difficulty,
                       .hero_class = ClassId{i % catalog.classes.size()}},
                      catalog);
      Bot bot = make_bot(BotKind::Greedy, seed);
      play_out(bot, session, [&](const Game& game, Command command) {
        if (!starts_turn(game.run, command)) return;
        int enemies = 0;
        for (const Creature& each : game.run.battle.creatures) {
          enemies += catalog[each.kind].side == Side::Enemy ? 1 : 0;
        }
        ++all;
        crowded += enemies > 12 ? 1 : 0;
        lonely += enemies <= 1 ? 1 : 0;
      });
    }
    std::cout << key_of(difficulty) << ": of " << all << " rounds, " << crowded
              << " held over 12 enemies and " << lonely << " at most one\n";
    CHECK(20 * crowded <= all);
    CHECK(5 * lonely <= all);
  }
}

}  // namespace
}  // namespace molehold
