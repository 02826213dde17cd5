#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <numeric>

#include "bots/hint.hpp"
#include "bots/study.hpp"
#include "bots/way_out.hpp"
#include "support/arena.hpp"
#include "support/chaos.hpp"

namespace molehold {
namespace {

const Catalog& catalog = standard_catalog();

struct Record {
  int wins = 0;
  int rounds = 0;
  int quiet_rounds = 0;
};

Record play_normal(BotKind kind, int runs) {
  Record record;
  for (int i = 0; i < runs; ++i) {
    const Setup setup{.seed = static_cast<std::uint64_t>(i),
                      .hero_class = ClassId{i % catalog.classes.size()}};
    Session session(setup, catalog);
    Bot bot = make_bot(kind, setup.seed);
    const RunSummary run = study_run(bot, session);
    record.wins += run.won ? 1 : 0;
    record.rounds += run.rounds;
    record.quiet_rounds += run.quiet_rounds;
  }
  return record;
}

TEST_CASE("Changing hidden future spawns never changes the planner's move") {
  Session session({.seed = 5}, catalog);
  Bot greedy = make_bot(BotKind::Greedy, 5);
  Bot planner = make_bot(BotKind::Planner, 5);
  Random random{9};
  int compared = 0;
  play_out(greedy, session, [&](const Game& game, Command command) {
    if (!starts_turn(game.run, command) || game.run.battle.schedule.empty()) return;
    Siege other = game.run;
    other.setup.seed = random.next();
    for (Column& column : other.battle.schedule) {
      column.delay = random.between(1, 3);
      for (EnemyId& kind : column.kinds) kind = EnemyId{random.below(catalog.enemies.size())};
    }
    CHECK(choose_action(planner, other, catalog) == choose_action(planner, game.run, catalog));
    ++compared;
  });
  CHECK(compared >= 10);
}

TEST_CASE("On Normal mindless play loses, thought pays, and most rounds hold a threat") {
  const int runs = seeded_runs(36);
  for (const BotKind kind : {BotKind::Random, BotKind::Stayer, BotKind::Cycler}) {
    CHECK(play_normal(kind, runs).wins <= 1 + runs / 50);
  }
  const Record greedy = play_normal(BotKind::Greedy, runs);
  CHECK(greedy.wins >= play_normal(BotKind::Novice, runs).wins + runs / 6);
  CHECK(3 * greedy.quiet_rounds <= greedy.rounds);
}

TEST_CASE("A hint names the move that saves the hero, and says why") {
  Arena arena;
  arena.hero().health = 1;
  arena.battle().knocks = 0;
  arena.spawn("ghost", {2, 0}, 1);
  arena.spawn("skeleton", {0, 6});
  arena.take_aim().wait_rounds();
  const Hint hint = find_hint(arena.game.run, catalog);
  CHECK(hint.move == Move{MoveKind::Attack, 2});
  CHECK(hint.why == "Bow in lane 3: it kills Ghost and spares you 1 damage.");
}

TEST_CASE("A hint names the knock that saves the hero, and its move") {
  Arena arena;
  arena.hero().health = 1;
  arena.spawn("skeleton", {0, 0}, 100);
  arena.spawn("archer", {2, 7}, 1);
  arena.take_aim().wait_rounds();
  const Hint hint = find_hint(arena.game.run, catalog);
  CHECK(hint.knock == Knock{{0, 0}, Direction::Back});
  CHECK(hint.why.starts_with("Knock Skeleton back. It loses its attack. Bow in lane"));
}

TEST_CASE("A hint calls a collision deadly only if an enemy dies of it") {
  const auto why = [](int ogre_health) {
    Arena arena;
    arena.spawn("keg", {0, 4}, 1);
    arena.spawn("ogre", {0, 5}, ogre_health);
    arena.spawn("skeleton", {2, 7}, 100);
    return explain_turn({.knock = Knock{{0, 4}, Direction::Back}}, arena.game.run, catalog).why;
  };
  CHECK(why(1).find("is deadly") != std::string::npos);
  CHECK(why(1000).find("hurts both") != std::string::npos);
}

TEST_CASE("Greedy and planner knock, the others only when told, and nobody under rules 1") {
  const auto study = [](Bot bot, const Catalog& rules) {
    Session session({.seed = 1, .difficulty = Difficulty::Hard}, rules);
    return study_run(bot, session);
  };
  CHECK(study(make_bot(BotKind::Novice, 1), catalog).knocks == 0);
  CHECK(study({.kind = BotKind::Novice, .knocks = Knocks::Random}, catalog).knocks > 0);
  CHECK(study(make_bot(BotKind::Greedy, 1), catalog_for(1)).knocks == 0);

  const RunSummary run = study(make_bot(BotKind::Greedy, 1), catalog);
  CHECK(run.changed_moves > 0);
  CHECK(run.knocks > run.changed_moves);
  CHECK(run.charged_rounds >= run.knocks);
  CHECK(std::accumulate(run.purposes.values.begin(), run.purposes.values.end(), 0) == run.knocks);
}

TEST_CASE("A hint is the planner's own knock or move") {
  Session session({.seed = 5}, catalog);
  Bot planner = make_bot(BotKind::Planner, 5);
  while (session.run().wave < 3) {
    const Command command = next_command(planner, session.game(), catalog);
    if (command.is_move() || command.kind == CommandKind::Knock) {
      const Hint hint = find_hint(session.run(), catalog);
      CHECK((hint.knock ? command_for(*hint.knock) : command_for(hint.move)) == command);
    }
    REQUIRE(session.submit(command) == Refusal::None);
  }
}

TEST_CASE("After a defeat, the way out is a real point of the run from which the wave is won") {
  const Setup setup{.seed = 3};
  Session lost(setup, catalog);
  Bot careless = make_bot(BotKind::Stayer, 3);
  play_out(careless, lost);
  REQUIRE(lost.run().phase == Phase::Defeat);

  WayOutSearch search(setup, lost.log(), catalog);
  while (!search.done()) search.step();
  REQUIRE(search.found() != nullptr);

  Session again(setup, catalog);
  for (std::size_t i = 0; i < search.found()->commands; ++i) again.submit(lost.log()[i]);
  REQUIRE(hash_of(again.run(), catalog) == hash_of(search.found()->game.run, catalog));
  Bot planner = make_bot(BotKind::Planner, 3);
  while (again.run().phase == Phase::Siege)
    again.submit(choose_action(planner, again.run(), catalog));
  CHECK(again.run().phase != Phase::Defeat);
  CHECK(again.run().wave == lost.run().wave);
}

TEST_CASE("A bot keeps to its regimen") {
  Session session({.seed = 2, .difficulty = Difficulty::Easy}, catalog);
  Bot bot = make_bot(BotKind::Greedy, 2);
  bot.regimen = {.forbidden_row = Upgrade::Damage,
                 .favourite_row = Upgrade::Looting,
                 .forbidden_talent = catalog.talents.id_of(*catalog.classes[0]->talents[0])};
  play_out(bot, session);
  const Hero& hero = session.run().hero;
  CHECK(hero.upgrades[Upgrade::Damage] == 0);
  CHECK(hero.upgrades[Upgrade::Looting] == 3);
  CHECK(std::none_of(hero.talents.begin(), hero.talents.end(),
                     [&](const auto& held) { return held.id == bot.regimen.forbidden_talent; }));
}

}  // namespace
}  // namespace molehold
