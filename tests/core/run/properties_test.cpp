// What must hold in every seeded run, whoever plays it.

#include <algorithm>
#include <bitset>
#include <catch2/catch_test_macros.hpp>

#include "bots/play.hpp"
#include "core/run/phases.hpp"
#include "support/arena.hpp"
#include "support/chaos.hpp"

namespace molehold {
namespace {

constexpr int kMostCommands = 20'000;

const Catalog& newest_rules = standard_catalog();

void check_bounds(const Run& run) {
  std::bitset<kTiles> taken;
  for (const Creature& creature : run.battle.creatures) {
    const auto index = static_cast<std::size_t>(creature.tile.index());
    if (!creature.tile.on_field() || taken[index])
      FAIL("no tile of its own: " << newest_rules.key(creature.kind));
    taken.set(index);
    if (creature.gone || creature.health <= 0 || creature.health > creature.max_health) {
      FAIL("health out of bounds: " << newest_rules.key(creature.kind));
    }
  }
  const Hero& hero = run.hero;
  const Stats stats = stats_of(hero, newest_rules);
  const MoveCosts costs = costs_of(hero, newest_rules);
  REQUIRE((costs.skill == stats.skill_cost && costs.ability == stats.ability_cost));
  REQUIRE((hero.health >= 0 && hero.health <= stats.max_health));
  REQUIRE((hero.health == 0) == (run.phase == Phase::Defeat));
  REQUIRE((hero.gold >= 0 && hero.magic >= 0 && hero.energy >= 0 && hero.energy <= kFullEnergy));
  REQUIRE((run.battle.knocks >= 0 && run.battle.knocks <= stats.max_knocks));
}

void check_preview(const Preview& preview, const Events& happened, const Run& after) {
  REQUIRE(preview.events.size() <= happened.size());
  REQUIRE(std::equal(preview.events.begin(), preview.events.end(), happened.begin()));
  // Only the end of a wave may follow what was shown.
  if (preview.events.size() < happened.size()) {
    REQUIRE(happened[preview.events.size()].kind == EventKind::WaveCleared);
  } else {
    REQUIRE(preview.after.hero.health == after.hero.health);
  }
}

void check_attacks_were_marked(const Marks& marks, int start_tick, const Events& happened) {
  for (const Event& event : happened) {
    if (event.kind != EventKind::Attacked && event.kind != EventKind::Shielded) continue;
    const bool marked = std::any_of(marks.begin(), marks.end(), [&](const Mark& mark) {
      return mark.serial == event.serial && start_tick + mark.ticks == event.tick &&
             (mark.lanes & event.lanes) == event.lanes &&
             (event.kind == EventKind::Shielded || mark.damage >= event.amount);
    });
    INFO(newest_rules.key(event.enemy) << " for " << event.amount << " on tick " << event.tick);
    REQUIRE(marked);
  }
}

// Bots that would not knock do so at random in every other game.
Bot knocking_bot(BotKind kind, std::uint64_t seed) {
  Bot bot = make_bot(kind, seed);
  if (!searches(kind) && seed / 2 % 2 == 0) bot.knocks = Knocks::Random;
  return bot;
}

// Returns the field that the player is shown while the knock is pending.
Siege knock_checked(Game& game, Command command) {
  const Preview preview = preview_knock(game.run, knock_in(command), newest_rules);
  Events happened;
  REQUIRE(apply(game, command, newest_rules, {&happened}) == Refusal::None);
  check_preview(preview, happened, game.run);
  REQUIRE(clears_the_wave(preview, newest_rules) == (game.run.phase != Phase::Siege));
  return preview.after;
}

void play_checked(Game game, BotKind kind) {
  const Run& run = game.run;
  Bot bot = knocking_bot(kind, run.setup.seed);
  Siege shown;
  for (int commands = 0; !run.is_over(); ++commands) {
    if (commands == kMostCommands) FAIL("the run does not end");
    const Command command = next_command(bot, game, newest_rules);
    if (command.kind == CommandKind::Knock) {
      shown = knock_checked(game, command);
    } else if (!command.is_move()) {
      REQUIRE(apply(game, command, newest_rules) == Refusal::None);
      shown.hero = run.hero;  // a knock can earn a talent point
    } else {
      const int tick = run.battle.tick;
      if (!run.battle.has_knocked()) shown = run;
      const Marks marks = find_marks(shown, newest_rules);
      const Preview preview = preview_move(shown, move_in(command), newest_rules);
      Events happened;
      REQUIRE(apply(game, command, newest_rules, {&happened}) == Refusal::None);
      check_preview(preview, happened, run);
      check_attacks_were_marked(marks, tick, happened);
      REQUIRE(std::ranges::count(happened, EventKind::ChainStopped, &Event::kind) == 0);
    }
    check_bounds(run);
  }
}

Setup setup_for(int seed, Difficulty difficulty, Tempo tempo = Tempo::Tactics) {
  return {.seed = static_cast<std::uint64_t>(seed),
          .difficulty = difficulty,
          .tempo = tempo,
          .hero_class = ClassId{seed % newest_rules.classes.size()}};
}

TEST_CASE("Previews are exact, attacks are marked, bounds hold and runs end", "[property]") {
  constexpr std::array kBots{BotKind::Greedy, BotKind::Novice, BotKind::Random, BotKind::Greedy,
                             BotKind::Stayer};
  for (const Difficulty difficulty : all_values<Difficulty>()) {
    for (int seed = 0; seed < seeded_runs(12); ++seed) {
      INFO(key_of(difficulty) << ", seed " << seed);
      play_checked({start_run(setup_for(seed, difficulty), newest_rules), {}},
                   kBots.at(static_cast<std::size_t>(seed) % kBots.size()));
    }
  }
}

TEST_CASE("The same holds for random legal builds of every subclass", "[property]") {
  for (int i = 0; i < newest_rules.subclasses.size(); ++i) {
    for (int seed = 0; seed < seeded_runs(6); ++seed) {
      INFO(newest_rules.key(SubclassId{i}) << ", seed " << seed);
      const auto unique = static_cast<unsigned>(seed * newest_rules.subclasses.size() + i);
      play_checked(game_with_random_build(SubclassId{i}, unique, newest_rules),
                   seed % 2 == 0 ? BotKind::Greedy : BotKind::Random);
    }
  }
}

TEST_CASE("A refused command changes nothing, and a log of any others replays", "[property]") {
  for (int seed = 0; seed < seeded_runs(6); ++seed) {
    const Setup setup =
        setup_for(seed, Difficulty::Easy, seed % 2 == 0 ? Tempo::Tactics : Tempo::Live);
    Session session(setup, newest_rules);
    Bot bot = knocking_bot(BotKind::Novice, setup.seed);
    int refused = 0;
    while (!session.run().is_over()) {
      const Command wild = wild_command(bot.random);
      if (session.check(wild) == Refusal::None) {
        session.submit(wild);
      } else {
        Game game = session.game();
        REQUIRE(apply(game, wild, newest_rules) != Refusal::None);
        REQUIRE(hash_of(game.run, newest_rules) == hash_of(session.run(), newest_rules));
        ++refused;
        session.submit(next_command(bot, session.game(), newest_rules));
      }
      check_bounds(session.run());
    }
    CHECK(refused > 0);

    Game replayed{start_run(setup, newest_rules), {}};
    for (const Command command : session.log())
      REQUIRE(apply(replayed, command, newest_rules) == Refusal::None);
    CHECK(hash_of(replayed.run, newest_rules) == hash_of(session.run(), newest_rules));
  }
}

TEST_CASE("Live tempo, played on the beat, is the same game as Tactics", "[property]") {
  for (int seed = 0; seed < seeded_runs(6); ++seed) {
    Game tactics{start_run(setup_for(seed, Difficulty::Normal), newest_rules), {}};
    Session live(setup_for(seed, Difficulty::Normal, Tempo::Live), newest_rules);
    Bot bot = knocking_bot(BotKind::Novice, 0);
    while (!tactics.run.is_over()) {
      const Command command = next_command(bot, tactics, newest_rules);
      apply(tactics, command, newest_rules);
      REQUIRE(live.submit(command) == Refusal::None);
      // In uneven steps, as frames come.
      for (const int ticks : {1, 37, 52}) {
        if (command.is_move()) live.submit({CommandKind::Wait, ticks});
      }
      Run same = live.run();
      same.setup.tempo = Tempo::Tactics;
      same.battle.rewinds = tactics.run.battle.rewinds;
      REQUIRE(hash_of(same, newest_rules) == hash_of(tactics.run, newest_rules));
    }
  }
}

TEST_CASE("Numbers never overflow, however far Endless goes", "[property]") {
  for (const int wave : {11, 50, 999, kLastEndlessWave}) {
    Game game =
        game_with_random_build(SubclassId{wave % newest_rules.subclasses.size()}, 1, newest_rules);
    game.run.wave = wave;
    game.run.endless = true;
    game.run.score = game.run.hero.gold = kLargestAmount;
    start_next_wave(game.run, Tunnel::Deep, newest_rules, nullptr);
    play_checked(game, BotKind::Greedy);
  }
}

}  // namespace
}  // namespace molehold
