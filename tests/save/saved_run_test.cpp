#include "save/formats/saved_run.hpp"

#include "helpers.hpp"
#include "save/formats/game_check.hpp"
#include "save/playback/verify.hpp"

namespace molehold {
namespace {

std::string saved(const Game& game, std::span<const Command> log = {}) {
  return write_json(write_run({}, game, log, catalog()), Layout::Compact);
}

Read<SavedRun> loaded(const std::string& text) { return read_run(must(read_json(text))); }

TEST_CASE("saving and loading at every command ends where playing straight through does") {
  for (int hero = 0; hero < catalog().classes.size(); ++hero) {
    const Setup setup{.seed = 100U + static_cast<unsigned>(hero),
                      .difficulty = Difficulty::Easy,
                      .tempo = hero % 3 == 2 ? Tempo::Live : Tempo::Tactics,
                      .hero_class = ClassId{hero}};
    const Session straight = played_run(setup);
    Game game = Session(setup, catalog()).game();
    for (const Command command : straight.log()) {
      REQUIRE(apply(game, command, catalog()) == Refusal::None);
      game = must(read_run(write_run({.log_is_whole = false}, game, {}, catalog()))).game;
    }
    CHECK(hash_of(game.run, catalog()) == hash_of(straight.run(), catalog()));
    CHECK(straight.run().wave > 3);
  }
}

TEST_CASE("no state of real play is taken for a damaged one") {
  for (int i = 0; i < 36; ++i) {
    Session session({.seed = static_cast<std::uint64_t>(i),
                     .difficulty = static_cast<Difficulty>(i / 12),
                     .tempo = static_cast<Tempo>(i / 6 % 2),
                     .hero_class = ClassId{i % catalog().classes.size()},
                     .omens = i % 4 == 3 ? catalog().omens.size() : 0},
                    catalog());
    Player player(session.run().setup.seed, i % 5 == 4 ? BotKind::Random : BotKind::Greedy);
    while (!session.run().is_over() && session.run().wave < 2 * kLastWave) {
      play(player, session, 1);
      CAPTURE(i, session.log().size());
      const std::string_view fault = fault_in(session.game(), catalog());
      CAPTURE(fault);
      REQUIRE(fault.empty());
      session.submit({CommandKind::GoEndless});
    }
  }
}

TEST_CASE("a wave that starts under any charm and every omen can be saved") {
  Session session({.difficulty = Difficulty::Easy, .omens = catalog().omens.size()}, catalog());
  Bot bot = make_bot(BotKind::Greedy, 0);
  while (session.run().phase != Phase::Shop) {
    REQUIRE(session.submit(next_command(bot, session.game(), catalog())) == Refusal::None);
  }
  for (int charm = 0; charm < catalog().charms.size(); ++charm) {
    Game game = session.game();
    game.run.hero.charms.push_back({CharmId{charm}, kForGood});
    REQUIRE(apply(game, {CommandKind::NextWave}, catalog()) == Refusal::None);
    INFO(catalog().key(CharmId{charm}));
    CHECK(fault_in(game, catalog()).empty());
  }
}

TEST_CASE("a state that the rules could not go on from is refused") {
  const Game sound = Session({}, catalog()).game();
  const auto fault = [&](void (*damage)(Run&)) {
    Game game = sound;
    damage(game.run);
    CHECK_FALSE(loaded(saved(game)));
    return std::string(fault_in(game, catalog()));
  };
  CHECK(fault([](Run& run) { run.setup.hero_class = {}; }) == "setup");
  CHECK(fault([](Run& run) { run.wave = 0; }) == "tally");
  CHECK(fault([](Run& run) { run.hero.hero_class = {}; }) == "hero");
  CHECK(fault([](Run& run) { run.hero.level = 31; }) == "hero");
  CHECK(fault([](Run& run) { run.hero.talents.push_back({}); }) == "hero");
  CHECK(fault([](Run& run) { run.hero.potions.push_back({}); }) == "pack");
  CHECK(fault([](Run& run) { run.battle.stance.lane = 3; }) == "field");
  CHECK(fault([](Run& run) { run.battle.creatures[0].tile.column = 8; }) == "field");
  CHECK(fault([](Run& run) { run.battle.creatures.push_back(run.battle.creatures[0]); }) ==
        "field");
  CHECK(fault([](Run& run) { run.route[1] = run.route[0]; }) == "route");
  CHECK(fault([](Run& run) { run.battle.pattern = 2; }) == "route");
  CHECK(fault([](Run& run) { run.battle.terrain.push_back({{3, 0}, {}}); }) == "route");
  CHECK(fault([](Run& run) { run.stall.push_back({}); }) == "shop");
  CHECK(fault([](Run& run) { run.raid.tick = -1; }) == "raid");
  CHECK(fault([](Run& run) { run.phase = Phase::Choice; }) == "phase");
  CHECK(fault([](Run& run) { run.hero.health = 0; }) == "phase");
  CHECK(fault([](Run& run) { run.battle.stance.ready_tick = 5; }) == "phase");

  Game bad_rewind = sound;
  bad_rewind.before_move.emplace();
  CHECK(fault_in(bad_rewind, catalog()) == "Rewind");
}

TEST_CASE("a run saved under newer rules is left for a newer release") {
  const std::string rules = "\"rules\":" + std::to_string(kRulesVersion);
  CHECK(loaded(replaced(saved(Session({}, catalog()).game()), rules, rules + "0")).failure().newer);
}

TEST_CASE("a saved run opens as the replay of its game so far") {
  const Session session = played_run({.seed = 3}, 20);
  const Replay replay = must(read_replay(saved(session.game(), session.log())));
  CHECK(replay.commands == session.log());
  CHECK(verify(replay).verdict == Verdict::Verified);
}

}  // namespace
}  // namespace molehold
