#include <catch2/catch_test_macros.hpp>
#include <set>

#include "bots/play.hpp"
#include "core/run/choices.hpp"
#include "core/run/phases.hpp"
#include "core/run/raid.hpp"
#include "core/run/relic_offer.hpp"
#include "support/arena.hpp"

namespace molehold {
namespace {

constexpr std::int64_t kTickMicros = 16'667;

void clear_the_wave(Arena& arena) {
  arena.let_wave_end().spawn("skeleton", {1, 7}, 1);
  arena.attack(1);
}

TEST_CASE("A whole run has raids after waves 3, 6 and 9, and its two great choices after 5 and 7") {
  Session session({.seed = 1, .difficulty = Difficulty::Easy}, standard_catalog());
  Bot bot = make_bot(BotKind::Greedy, 1);
  std::vector<int> raids;
  KeyedArray<ChoiceKind, std::vector<int>> choices;
  play_out(bot, session, [&](const Game& game, Command command) {
    if (command.kind == CommandKind::SkipRaid) raids.push_back(game.run.wave);
    if (command.kind == CommandKind::Choose) {
      choices[pending_choice(game.run, standard_catalog()).kind].push_back(game.run.wave);
    }
  });
  REQUIRE(session.run().phase == Phase::Victory);
  CHECK(session.run().wave == 10);
  CHECK(raids == std::vector{3, 6, 9});
  CHECK(choices[ChoiceKind::Subclass] == std::vector{5});
  CHECK(choices[ChoiceKind::Ability] == std::vector{7});
  CHECK(choices[ChoiceKind::Relic].size() >= 5);

  REQUIRE(session.submit({CommandKind::GoEndless}) == Refusal::None);
  play_out(bot, session);
  CHECK(session.run().phase == Phase::Defeat);
  CHECK(session.run().wave > 10);
  CHECK(session.run().has_won());
}

TEST_CASE("Rewind takes back one round a wave, a fatal one too, and all but its own charge") {
  Arena arena;
  const Command rewind{CommandKind::Rewind};
  CHECK(check(arena.game, rewind, standard_catalog()) == Refusal::NothingToRewind);
  arena.hero().health = 1;
  arena.spawn("archer", {0, 7}, 100);
  arena.take_aim();
  Run expected = arena.game.run;
  arena.attack(0);
  REQUIRE(arena.game.run.phase == Phase::Defeat);

  arena.play(rewind);
  expected.battle.rewinds = 0;
  CHECK(hash_of(arena.game.run, standard_catalog()) == hash_of(expected, standard_catalog()));
  arena.attack(1);
  CHECK(check(arena.game, rewind, standard_catalog()) == Refusal::NoRewindLeft);
}

TEST_CASE("The round that clears a wave cannot be rewound, and the next wave has a new charge") {
  Arena arena;
  clear_the_wave(arena);
  CHECK(check(arena.game, {CommandKind::Rewind}, standard_catalog()) == Refusal::NotNow);
  arena.battle().rewinds = 0;
  arena.play({CommandKind::Choose, 0});
  arena.play({CommandKind::NextWave});
  CHECK(check(arena.game, {CommandKind::Rewind}, standard_catalog()) == Refusal::NothingToRewind);
}

TEST_CASE("The clock waits in Tactics") {
  Session session({}, standard_catalog());
  session.advance(200'000);
  CHECK(session.run().battle.tick == 0);
  session.submit({CommandKind::Attack, 0});
  CHECK(session.run().battle.tick == kRoundTicks);
}

TEST_CASE("In Live the clock runs, one early press is kept, and there is no Rewind") {
  Session session({.tempo = Tempo::Live}, standard_catalog());
  for (int i = 0; i < 10; ++i) session.advance(kTickMicros);
  session.submit({CommandKind::Attack, 0});
  CHECK(session.run().battle.tick == 10);
  session.submit({CommandKind::Attack, 1});
  session.submit({CommandKind::Attack, 2});
  for (int i = 0; i < 200; ++i) session.advance(kTickMicros);
  CHECK(session.log() == std::vector<Command>{{CommandKind::Wait, 10},
                                              {CommandKind::Attack, 0},
                                              {CommandKind::Wait, 90},
                                              {CommandKind::Attack, 2},
                                              {CommandKind::Wait, 110}});
  CHECK(session.check({CommandKind::Rewind}) == Refusal::TacticsOnly);
}

TEST_CASE("A cleared wave scores for itself and for health left, and the hero rests") {
  Arena hale;
  Arena hurt;
  hurt.hero().health = 10;
  clear_the_wave(hale);
  clear_the_wave(hurt);
  CHECK(hale.game.run.score == 10 + 200 + 500);
  CHECK(hurt.game.run.score == 10 + 200 + 250);
  CHECK(hurt.hero().health == 10 + percent_of(20, hurt.stats().rest_percent));
}

TEST_CASE("Skipping a raid pays in full, and playing it perfectly adds a quarter") {
  Arena skipped({.wave = 3});
  Arena played({.wave = 3});
  clear_the_wave(skipped);
  clear_the_wave(played);
  const int gold = skipped.hero().gold;
  const int bonus = raid_bonus(skipped.game.run, standard_catalog());
  skipped.play({CommandKind::SkipRaid});
  CHECK(skipped.hero().gold == gold + bonus);

  played.play({CommandKind::StartRaid});
  int ticks = 0;
  for (; played.game.run.phase == Phase::Raid; ++ticks) {
    for (const Mole& mole : played.game.run.raid.moles) {
      if (is_visible(mole)) played.play({CommandKind::Whack, mole.hole});
    }
    played.play({CommandKind::Wait, 1});
  }
  CHECK(ticks == 15 * kTicksPerSecond);
  CHECK(played.hero().gold == gold + bonus + bonus / 4);
}

TEST_CASE("The deep tunnel pays gold and a second choice of three relics") {
  Arena shallow;
  Arena deep;
  deep.game.run.tunnel = Tunnel::Deep;
  clear_the_wave(shallow);
  clear_the_wave(deep);
  shallow.play({CommandKind::Choose, 0});
  deep.play({CommandKind::Choose, 0});
  CHECK(shallow.game.run.phase == Phase::Shop);
  CHECK(deep.hero().gold > shallow.hero().gold);
  const Choice choice = pending_choice(deep.game.run, standard_catalog());
  REQUIRE(choice.options.size() == 3);
  deep.play({CommandKind::Choose, 2});
  CHECK(&standard_catalog()[deep.hero().relics[1].id] == choice.options[2]);
  CHECK(deep.game.run.phase == Phase::Shop);
}

TEST_CASE("A relic that is held is never offered again") {
  Arena arena;
  std::set<int> offered;
  for (Run& run = arena.game.run; !run.hero.relics.full(); choose(run, 0, standard_catalog())) {
    run.relics_owed = 1;
    offer_relics(run, standard_catalog());
    for (const Held<Relic>& held : run.hero.relics) CHECK_FALSE(run.relic_offer.contains(held.id));
    offered.insert(run.relic_offer[0].index);
  }
  CHECK(std::ssize(offered) == arena.hero().relics.size());
}

}  // namespace
}  // namespace molehold
