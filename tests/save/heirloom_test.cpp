#include "helpers.hpp"
#include "save/formats/export.hpp"
#include "save/formats/met.hpp"
#include "save/playback/verify.hpp"
#include "save/storage/profile_store.hpp"
#include "support/flaky_storage.hpp"
#include "support/samples.hpp"

namespace molehold {
namespace {

Session run_with_clogs(int commands) {
  return played_run({.seed = 4, .heirloom = catalog().heirlooms.find("stone-clogs")}, commands);
}

Profile profile_stored_in(FlakyStorage& storage) {
  DocumentStore documents(storage);
  return ProfileStore(documents).profile();
}

Score win_of(std::uint64_t id, const char* heirloom, Difficulty difficulty) {
  return {.id = id,
          .table = {.difficulty = difficulty},
          .points = 1,
          .seed = "1",
          .hero_class = "mage",
          .heirloom = heirloom,
          .won = true};
}

TEST_CASE("an heirloom comes back from a replay, a link, a save and a score") {
  const Session session = run_with_clogs(40);
  const Score score = score_of({}, session, 1);
  for (const std::string& text : {write_replay(replay_of(session)), score.link}) {
    const Replay read = must(read_replay(text));
    CHECK(must(read.siege).heirloom == "stone-clogs");
    CHECK(must(read.result.build).heirloom == "stone-clogs");
    CHECK(verify(read).verdict == Verdict::Verified);
  }
  const SavedRun saved = must(read_run(write_run({}, session.game(), session.log(), catalog())));
  CHECK(catalog().key(saved.game.run.hero.heirloom.id) == "stone-clogs");
  CHECK(must(read_scores(write_scores({{}, {score}}))).history.at(0).heirloom == "stone-clogs");
}

TEST_CASE("an unknown heirloom is refused by name, and another one fails to verify") {
  const Session session = run_with_clogs(40);
  const std::string file = write_replay(replay_of(session));
  CHECK(cause_of(read_replay(replaced(file, "stone-clogs", "glass-clogs"))) ==
        "siege.heirloom is the unknown \"glass-clogs\"");
  CHECK(cause_of(read_replay(replaced(file, "stone-clogs", "<b>"))) ==
        "siege.heirloom is not a known name");
  CHECK(verify(must(read_replay(replaced(file, "stone-clogs", "dancing-shoes")))).verdict ==
        Verdict::Mismatch);

  const std::string save =
      write_json(write_run({}, session.game(), {}, catalog()), Layout::Compact);
  const auto cause = [&](const char* key) {
    return cause_of(read_run(must(read_json(replaced(save, "stone-clogs", key)))));
  };
  CHECK(cause("glass-clogs") == "state.setup.heirloom is the unknown \"glass-clogs\"");
  CHECK(cause("dancing-shoes") == "its heirloom is not one that a game could have");
}

TEST_CASE("nothing of rules 1 names an heirloom") {
  const Session session({.seed = 4}, catalog_for(1));
  CHECK_THAT(write_replay(replay_of(session)), !ContainsSubstring("heirloom"));
  CHECK_THAT(write_json(write_scores({{}, {score_of({}, session, 1)}}), Layout::Compact),
             !ContainsSubstring("heirloom"));
}

TEST_CASE("a save is refused if a creature's phase ends outside its health") {
  Game game = run_with_clogs(2).game();
  REQUIRE_FALSE(game.run.battle.creatures.empty());
  Creature& creature = game.run.battle.creatures[0];
  for (const int floor : {-1, creature.max_health}) {
    creature.health_floor = floor;
    CHECK(cause_of(read_run(write_run({}, game, {}, catalog()))) ==
          "its field is not one that a game could have");
  }
}

TEST_CASE("a pairing keeps its hardest win, across tabs and after its score is gone") {
  FlakyStorage storage;
  DocumentStore documents(storage);
  DocumentStore other_documents(storage);
  ProfileStore one(documents);
  ProfileStore two(other_documents);
  one.record(win_of(1, "stone-clogs", Difficulty::Hard));
  two.record(win_of(2, "stone-clogs", Difficulty::Easy));
  two.record(win_of(3, "", Difficulty::Normal));
  Score loss = win_of(4, "dancing-shoes", Difficulty::Hard);
  loss.won = false;
  one.record(loss);

  storage.entries.erase("scores");
  const Progress progress = profile_stored_in(storage).progress;
  CHECK(progress.best_win("mage", "stone-clogs") == Difficulty::Hard);
  CHECK(progress.best_win("mage", "") == Difficulty::Normal);
  CHECK(progress.stamps.size() == 2);
}

TEST_CASE("what was met and stamped is exported and merged, with the keys of later releases") {
  Export all;
  all.profile.progress.meet("region forge");
  all.profile.progress.stamp({"bard", "lute", Difficulty::Hard});
  const std::string file = write_export(all);
  const auto read = [](const std::string& text) { return read_export(must(read_json(text))); };

  Profile profile;
  const Relic& relic = catalog()[RelicId{0}];
  CHECK(is_new(profile.progress, relic));
  profile.progress.meet(met_entry(relic));
  merge(profile, must(read(file)).profile);
  CHECK_FALSE(is_new(profile.progress, relic));
  CHECK_FALSE(is_new(profile.progress, "region", "forge"));
  CHECK(profile.progress.best_win("bard", "lute") == Difficulty::Hard);
  CHECK(cause_of(read(replaced(file, "region forge", "forge"))) ==
        "in its progress, met holds something that is not a key");
  CHECK(cause_of(read(replaced(file, "lute", "<b>"))) ==
        "in its progress, stamps holds something that is not a key");
}

TEST_CASE("the scores of release 1 tell what was met and won, stored or imported") {
  FlakyStorage stored;
  stored.entries["scores"] = sample(1, "scores.json");
  stored.entries["progress"] = sample(1, "progress.json");
  FlakyStorage imported;
  DocumentStore documents(imported);
  ProfileStore(documents).merge(
      must(read_export(must(read_json(sample(1, "export.json"))))).profile);

  for (FlakyStorage* storage : {&stored, &imported}) {
    const auto [scores, progress] = profile_stored_in(*storage);
    const Score& win = scores.history.at(0);
    REQUIRE(win.won);
    CHECK(progress.has_badge("sample-badge"));
    CHECK(progress.best_win(win.hero_class, "") == Difficulty::Easy);
    const Build build = must(must(read_link(win.link)).result.build);
    CHECK_FALSE(is_new(progress, "subclass", build.subclass));
    CHECK_FALSE(is_new(progress, "relic", build.relics.at(0)));
    CHECK_FALSE(is_new(progress, "item", build.gear.at(0)));
    CHECK_FALSE(is_new(progress, "enemy", "skeleton"));
    CHECK_FALSE(is_new(progress, catalog_for(1)[boss_of({}, kLastWave, catalog_for(1))]));
    CHECK(is_new(progress, catalog()[HeirloomId{0}]));
  }
}

}  // namespace
}  // namespace molehold
