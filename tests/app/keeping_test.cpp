#include <catch2/catch_test_macros.hpp>

#include "app/transfer.hpp"
#include "support/flaky_storage.hpp"
#include "support/player.hpp"
#include "support/samples.hpp"

namespace molehold {
namespace {

constexpr std::int64_t kTickMicros = 16'667;

std::uint64_t hash_in(const App& app) { return hash_of(app.run(), App::catalog()); }

void play_to_end(App& app, BotKind kind) {
  Player player(1, kind);
  while (!app.run().is_over())
    REQUIRE(app.submit(player.next(app.session().game())) == Refusal::None);
}

bool was_told(App& app, std::string_view words) {
  for (const std::string& notice : app.take_notices()) {
    if (notice.find(words) != std::string::npos) return true;
  }
  return false;
}

// Gives the app a run that its next attack wins, with no need to play ten waves.
void bring_to_victory(App& app) {
  Game game = Session({.seed = 1}, App::catalog()).game();
  game.run.wave = kLastWave;
  game.run.battle = {};
  app.adopt(Session(game, {}, App::catalog()), RunKind::Ordinary);
  app.continue_run();
  app.submit({CommandKind::Attack, 0});
  REQUIRE(app.screen() == Screen::Victory);
}

TEST_CASE("a new visit continues from the very last command, with its seed as typed") {
  FlakyStorage storage;
  App first(storage, {.seed_text = " Mole Hill "});
  first.start_run(ClassId{1});
  for (int lane = 0; lane < kLanes; ++lane) {
    first.submit({CommandKind::Attack, lane});
    const App next(storage, {});
    REQUIRE(next.can_continue());
    CHECK(hash_in(next) == hash_in(first));
    CHECK(next.session().log() == first.session().log());
    CHECK(next.run_label().seed_text == "Mole Hill");
  }
}

TEST_CASE("a seed that cannot be used is reported") {
  FlakyStorage storage;
  App app(storage, {.seed_text = std::string(41, 'a')});
  app.start_run(ClassId{0});
  CHECK(was_told(app, "at most 40 characters"));
}

TEST_CASE("a Live run is saved at each round's end and on pausing, and not on every tick") {
  FlakyStorage storage;
  App app(storage, {});
  app.start_run(Setup{.seed = 1, .tempo = Tempo::Live});
  const auto saved_tick = [&] { return App(storage, {}).run().battle.tick; };
  while (app.run().battle.tick < kRoundTicks + 20) app.advance(kTickMicros);
  CHECK(saved_tick() == kRoundTicks);
  app.interrupt();
  CHECK(saved_tick() == kRoundTicks + 20);
}

TEST_CASE("starting over a saved run asks first") {
  FlakyStorage storage;
  App(storage, {}).start_run(Setup{.seed = 1});
  App app(storage, {});
  app.start_run(Setup{.seed = 2});
  REQUIRE(app.question());
  app.answer(false);
  CHECK(App(storage, {}).run().setup.seed == 1);
}

TEST_CASE("a defeat is scored once, even if it is rewound and comes again") {
  FlakyStorage storage;
  App app(storage, {});
  app.start_run(Setup{.seed = 3});
  while (!app.run().is_over()) app.submit({CommandKind::Attack, app.run().battle.stance.lane});
  REQUIRE(app.screen() == Screen::Defeat);
  CHECK(App(storage, {}).can_continue());
  REQUIRE(app.submit({CommandKind::Rewind}) == Refusal::None);
  play_to_end(app, BotKind::Stayer);

  const App next(storage, {});
  const Scores& scores = next.keeper.profile().scores;
  REQUIRE(scores.history.size() == 1);
  CHECK(scores.history[0].points == app.run().score);
  CHECK(scores.best.size() == 1);
  CHECK(app.placing().is_new_best());
}

TEST_CASE("a victory can go on after a reload, until the player leaves it") {
  FlakyStorage storage;
  App app(storage, {});
  bring_to_victory(app);
  CHECK(App(storage, {}).can_continue());
  app.go(Screen::Title);
  const App next(storage, {});
  CHECK_FALSE(next.can_continue());
  CHECK(next.keeper.profile().progress.omens_unlocked == 1);
}

TEST_CASE("a practice run is not scored") {
  FlakyStorage storage;
  App app(storage, {});
  app.start_run(Setup{.seed = 3, .difficulty = Difficulty::Hard}, RunKind::Practice);
  play_to_end(app, BotKind::Stayer);
  CHECK(app.keeper.profile() == Profile{});
}

TEST_CASE("a stale tab's move is not made, and it is offered the newer run") {
  FlakyStorage storage;
  App stale(storage, {});
  stale.start_run(Setup{.seed = 1});
  App fresh(storage, {});
  fresh.continue_run();
  fresh.submit({CommandKind::Attack, 0});

  CHECK(stale.submit({CommandKind::Attack, 2}) == Refusal::NotNow);
  CHECK(stale.screen() == Screen::Title);
  CHECK(was_told(stale, "another tab"));
  CHECK(hash_in(stale) == hash_in(fresh));
  CHECK(hash_in(App(storage, {})) == hash_in(fresh));
}

TEST_CASE("a stale tab cannot play on in a run that another has ended") {
  FlakyStorage storage;
  App stale(storage, {});
  stale.start_run(Setup{.seed = 3});
  App fresh(storage, {});
  fresh.continue_run();
  play_to_end(fresh, BotKind::Stayer);
  fresh.go(Screen::Title);

  CHECK(stale.submit({CommandKind::Attack, 2}) == Refusal::NotNow);
  CHECK(was_told(stale, "another tab"));
  CHECK_FALSE(App(storage, {}).can_continue());
  stale.start_run(Setup{.seed = 4});
  CHECK(App(storage, {}).run().setup.seed == 4);
}

TEST_CASE("a run without a replay still earns the badges that need none") {
  FlakyStorage storage;
  App app(storage, {});
  bring_to_victory(app);
  CHECK(app.keeper.profile().progress.has_badge("first-light"));
  CHECK_FALSE(app.keeper.profile().progress.has_badge("plain-steel"));
}

TEST_CASE("practice keeps the seed as it was typed") {
  FlakyStorage storage;
  App app(storage, {.seed_text = "Mole Hill"});
  app.start_run(ClassId{0});
  app.adopt(Session(app.session()), RunKind::Practice);
  CHECK(app.run_label().seed_text == "Mole Hill");
}

TEST_CASE("settings are kept, and those of every format open") {
  FlakyStorage storage;
  storage.entries["settings"] = sample(1, "settings.json");
  App app(storage, {});
  CHECK(app.settings.music_volume == 3);
  CHECK(app.settings.tips_seen == std::vector<std::string>{"attack"});
  app.settings.text_size = TextSize::Largest;
  app.keeper.keep(app.settings);
  CHECK(App(storage, {}).settings == app.settings);
}

TEST_CASE("with blocked storage an export still carries everything to another device") {
  FlakyStorage blocked;
  blocked.blocked = true;
  App here(blocked, {});
  bring_to_victory(here);
  here.keeper.award_badge("first");
  here.settings.shake = false;
  CHECK(here.keeper.health() == WriteResult::Unavailable);

  FlakyStorage storage;
  App there(storage, {});
  open_file(there, export_everything(here));
  CHECK(there.screen() == Screen::Data);
  CHECK(storage.entries.empty());
  accept_import(there, {.run = true, .settings = true});
  CHECK(there.settings == here.settings);
  const App later(storage, {});
  CHECK(later.keeper.profile() == here.keeper.profile());
  CHECK(hash_in(later) == hash_in(here));
}

TEST_CASE("a refused file, a replay and an import without its run all leave the run alone") {
  FlakyStorage storage;
  App app(storage, {});
  app.start_run(Setup{.seed = 1});
  const auto before = storage.entries;

  open_file(app, R"({"molehold":"export","format":1,"rules":1})");
  accept_import(app, {.run = true, .settings = true});
  open_file(app, sample(1, "link-siege.txt"));
  CHECK(app.screen() == Screen::Replay);
  CHECK(storage.entries == before);

  open_file(app, sample(1, "export.json"));
  accept_import(app, {});
  CHECK(app.keeper.profile().progress.has_badge("sample-badge"));
  CHECK(storage.entries["run"] == before.at("run"));
}

}  // namespace
}  // namespace molehold
