#include <catch2/catch_test_macros.hpp>

#include "content/catalog.hpp"
#include "headless/playing.hpp"
#include "support/samples.hpp"

namespace molehold::test {
namespace {

std::uint64_t hash_in(const Visit& visit) {
  return hash_of(visit.run(), visit.model().run.catalog());
}

// What a new tab would find.
struct LaterVisit : Visit {
  explicit LaterVisit(FlakyStorage& storage)
      : Visit({.address = {.entropy = 9}, .storage = &storage}) {}

  [[nodiscard]] bool can_continue() const { return model().run.can_continue(); }
};

void win_stored_run(Visit& visit) {
  visit.press_all({"continue", "lane-0", "skip"});
  REQUIRE(visit.screen() == "victory");
}

TEST_CASE("a new visit continues from the very last command, with its seed as typed") {
  FlakyStorage storage;
  Visit first({.address = {.seed = " Mole Hill "}, .storage = &storage});
  begin_run(first);
  for (int lane = 0; lane < kLanes; ++lane) {
    make_move(first, {MoveKind::Attack, lane});
    const LaterVisit next(storage);
    REQUIRE(next.can_continue());
    CHECK(hash_in(next) == hash_in(first));
    CHECK(next.model().run.session().log() == first.model().run.session().log());
    CHECK(next.model().run.label().seed_text == "Mole Hill");
  }
}

TEST_CASE("a seed that cannot be used is reported") {
  Visit visit({.address = {.seed = std::string(41, 'a')}});
  begin_run(visit);
  CHECK(was_told(visit, "at most 40 characters"));
}

TEST_CASE("a defeat is scored once, even if it is rewound and comes again") {
  FlakyStorage storage;
  Visit visit({.address = {.seed = "3"}, .storage = &storage});
  begin_run(visit, "hard");
  play_to_the_end(visit, BotKind::Stayer);
  REQUIRE(visit.screen() == "defeat");
  CHECK(LaterVisit(storage).can_continue());

  visit.press("rewind");
  REQUIRE(visit.screen() == "siege");
  play_to_the_end(visit, BotKind::Stayer);
  const Scores scores = LaterVisit(storage).model().profile.scores;
  REQUIRE(scores.history.size() == 1);
  CHECK(scores.history[0].points == visit.run().score);
  CHECK(scores.best.size() == 1);
  CHECK(visit.model().run.placing().is_new_best());
}

TEST_CASE("Continue leads to a victory after a reload, until the player leaves it") {
  FlakyStorage storage;
  store_run(storage, run_one_move_from_victory());
  LaterVisit visit(storage);
  win_stored_run(visit);
  CHECK(LaterVisit(storage).can_continue());

  visit.press("menu");
  const LaterVisit next(storage);
  CHECK_FALSE(next.can_continue());
  CHECK(next.model().profile.progress.omens_unlocked == 1);
}

TEST_CASE("a run without a replay still earns the badges that need none") {
  FlakyStorage storage;
  store_run(storage, run_one_move_from_victory());
  LaterVisit visit(storage);
  win_stored_run(visit);
  CHECK(visit.model().profile.progress.has_badge("first-light"));
  CHECK_FALSE(visit.model().profile.progress.has_badge("plain-steel"));
}

TEST_CASE("a practice run is not scored") {
  FlakyStorage storage;
  store_run(storage, Session({.seed = 3, .difficulty = Difficulty::Hard}, standard_catalog()),
            RunKind::Practice);
  LaterVisit visit(storage);
  visit.press("continue");
  play_to_the_end(visit, BotKind::Stayer);
  Profile but_for_meetings = visit.model().profile;
  but_for_meetings.progress.met = {};
  CHECK(but_for_meetings == Profile{});
}

TEST_CASE("practice keeps the seed as it was typed") {
  Visit visit({.address = {.seed = "Mole Hill"}});
  begin_run(visit, "hard");
  play_to_the_end(visit, BotKind::Stayer);
  while (visit.state("way_out") == "searching") visit.wait(1);
  visit.press("practise");
  CHECK(visit.model().run.label().kind == RunKind::Practice);
  CHECK(visit.model().run.label().seed_text == "Mole Hill");
}

TEST_CASE("a stale tab's move is not made, and it is offered the newer run") {
  FlakyStorage storage;
  Visit stale({.storage = &storage});
  begin_run(stale);
  LaterVisit fresh(storage);
  fresh.press_all({"continue", "lane-0"});

  make_move(stale, {MoveKind::Attack, 2});
  CHECK(stale.screen() == "title");
  CHECK(was_told(stale, "another tab"));
  CHECK(hash_in(stale) == hash_in(fresh));
  CHECK(hash_in(LaterVisit(storage)) == hash_in(fresh));
}

TEST_CASE("a stale tab cannot play on in a run that another has ended") {
  FlakyStorage storage;
  Visit stale({.address = {.seed = "3"}, .storage = &storage});
  begin_run(stale, "hard");
  LaterVisit fresh(storage);
  fresh.press_all({"continue", "lane-0", "rewind"});
  play_to_the_end(fresh, BotKind::Stayer);
  fresh.press("menu");

  make_move(stale, {MoveKind::Attack, 2});
  CHECK(was_told(stale, "another tab"));
  CHECK_FALSE(LaterVisit(storage).can_continue());

  begin_run(stale);
  CHECK(hash_in(LaterVisit(storage)) == hash_in(stale));
}

TEST_CASE("settings are kept, and those of every format open") {
  FlakyStorage storage;
  storage.entries["settings"] = sample(1, "settings.json");
  LaterVisit visit(storage);
  const Settings& settings = visit.model().settings;
  CHECK(settings.music_volume == 3);
  CHECK(settings.tips_seen == std::vector<std::string>{"attack"});

  visit.press_all({"settings", "music-volume-more"});
  CHECK(settings.music_volume == 4);
  CHECK(LaterVisit(storage).model().settings == settings);
}

TEST_CASE("storage that is cleared in mid-visit gets everything back when the player plays on") {
  FlakyStorage storage;
  store_run(storage, run_one_move_from_victory());
  LaterVisit visit(storage);
  win_stored_run(visit);
  visit.press_all({"try-again", "pause", "settings", "music", "back", "resume"});
  storage.entries.clear();
  visit.game().deliver({Delivery::Kind::StorageChanged, {}});
  CHECK(storage.entries.empty());

  SECTION("by a move") { make_move(visit, {}); }
  SECTION("by a setting") { visit.press_all({"pause", "settings", "effects"}); }
  const LaterVisit next(storage);
  CHECK(next.model().profile == visit.model().profile);
  CHECK(next.model().settings == visit.model().settings);
  CHECK(next.model().run.other().has_value());
  REQUIRE(next.can_continue());
  CHECK(hash_in(next) == hash_in(visit));
}

TEST_CASE("with blocked storage an export still carries everything to another device") {
  FlakyStorage blocked;
  blocked.blocked = true;
  Visit here({.address = {.seed = "3"}, .storage = &blocked});
  begin_run(here, "hard");
  play_to_the_end(here, BotKind::Stayer);
  here.press_all({"try-again", "lane-0", "pause", "settings", "music", "data", "export"});
  CHECK(here.model().stores.health() == WriteResult::Unavailable);
  REQUIRE(here.model().profile.scores.history.size() == 1);

  FlakyStorage storage;
  LaterVisit there(storage);
  there.game().deliver({Delivery::Kind::File, here.platform().given_files.at(0).second});
  CHECK(there.screen() == "data");
  CHECK(storage.entries.empty());
  for (const char* part : {"take-run", "take-settings"}) {
    if (!there.control(part)->selected) there.press(part);
  }
  there.press("confirm");
  CHECK(there.model().settings == here.model().settings);

  const LaterVisit later(storage);
  CHECK(later.model().profile == here.model().profile);
  CHECK(hash_in(later) == hash_in(here));
}

TEST_CASE("a refused file, a replay and an import without its run all leave the run alone") {
  FlakyStorage storage;
  LaterVisit visit(storage);
  begin_run(visit);
  const auto before = storage.entries;
  const auto drop = [&](std::string file) {
    visit.game().deliver({Delivery::Kind::File, std::move(file)});
  };
  drop(R"({"molehold":"export","format":1,"rules":1})");
  CHECK(visit.control("confirm") == nullptr);
  drop(sample(1, "link-siege.txt"));
  CHECK(visit.screen() == "replay");
  CHECK(storage.entries == before);

  drop(sample(1, "export.json"));
  visit.press("confirm");
  CHECK(visit.model().profile.progress.has_badge("sample-badge"));
  CHECK(storage.entries["run"] == before.at("run"));
}

}  // namespace
}  // namespace molehold::test
