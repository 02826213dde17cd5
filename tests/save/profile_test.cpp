#include "helpers.hpp"
#include "save/formats/export.hpp"
#include "save/playback/verify.hpp"
#include "save/storage/profile_store.hpp"
#include "support/flaky_storage.hpp"

namespace molehold {
namespace {

Score scored(int run, int points, const Table& table = {}) {
  Score score;
  score.id = static_cast<std::uint64_t>(run);
  score.table = table;
  score.points = points;
  score.date = run;
  score.seed = "1";
  if (!is_rush(table.mode)) score.hero_class = "mage";
  return score;
}

std::vector<int> points_in(const Scores& scores, const Table& table = {}) {
  std::vector<int> points;
  for (const Score* score : scores_in(scores, table)) points.push_back(score->points);
  return points;
}

struct ProfileTab {
  explicit ProfileTab(Storage& storage) : documents(storage) {}
  DocumentStore documents;
  ProfileStore store{documents};
};

TEST_CASE("a table keeps its ten best, and the history the latest runs") {
  Scores scores;
  for (int run = 1; run <= 60; ++run) record(scores, scored(run, run * 7 % 61));
  CHECK(points_in(scores) == std::vector{60, 59, 58, 57, 56, 55, 54, 53, 52, 51});
  CHECK(scores.history.size() == kRunsInHistory);
  CHECK(scores.history.front().id == 60);
  CHECK(record(scores, scored(61, 5)).rank == 0);
  CHECK(record(scores, scored(62, 60)).rank == 2);
  const Placing best = record(scores, scored(63, 99));
  CHECK(best.is_new_best());
  CHECK(best.best_before == 60);
}

TEST_CASE("every mode, tempo, difficulty, level and rule set has a table of its own") {
  const std::vector<Table> tables{{},
                                  {.tempo = Tempo::Live},
                                  {.difficulty = Difficulty::Hard},
                                  {.mode = Mode::Endless},
                                  {.mode = Mode::Daily},
                                  table_of(RushSetup{}),
                                  table_of(RushSetup{}, 1),
                                  table_of(RushSetup{.level = RushLevel::Insane}),
                                  table_of(RushSetup{.rules = RushRules::Mayhem}),
                                  table_of(RushSetup{.assisted = true})};
  Scores scores;
  int run = 0;
  for (const Table& table : tables) {
    ++run;
    record(scores, scored(run, run, table));
  }
  const Scores read = must(read_scores(write_scores(scores)));
  CHECK(read == scores);
  run = 0;
  for (const Table& table : tables) CHECK(points_in(read, table) == std::vector{++run});
}

TEST_CASE("a run that ends again replaces its entry, even with a lower score") {
  Scores scores;
  record(scores, scored(1, 50));
  const Scores before = scores;
  record(scores, scored(1, 40));
  merge(scores, before);
  CHECK(points_in(scores) == std::vector{40});
  CHECK(scores.history.size() == 1);

  record(scores, scored(1, 90, {.mode = Mode::Endless}));
  CHECK(points_in(scores) == std::vector{40});
  REQUIRE(scores.history.size() == 1);
  CHECK(scores.history[0].points == 90);
}

TEST_CASE("a score carries the facts of its run, and a link that verifies") {
  Session session({.seed = 9, .difficulty = Difficulty::Hard, .omens = 2}, catalog());
  session.submit({CommandKind::Hint});
  Player player(9, BotKind::Random);
  play(player, session);
  const Score score = score_of({.id = 5, .kind = RunKind::Daily, .seed_text = {}}, session, 1000);
  CHECK(score.table == Table{.mode = Mode::Daily});
  CHECK(score.hinted);
  CHECK(score.omens == 2);
  CHECK(verify(must(read_replay(score.link))).result.score == score.points);
}

TEST_CASE("two tabs keep each other's scores, badges and omens") {
  FlakyStorage storage;
  ProfileTab one(storage);
  ProfileTab two(storage);
  Score win = scored(1, 10);
  win.won = true;
  win.omens = 2;
  one.store.merge({{}, {{}, win.omens}});
  one.store.record(win);
  CHECK(one.store.award_badge("first"));
  two.store.record(scored(2, 20));
  CHECK(two.store.award_badge("second"));
  CHECK_FALSE(two.store.award_badge("first"));

  const Profile profile = ProfileTab(storage).store.profile();
  CHECK(points_in(profile.scores) == std::vector{20, 10});
  CHECK(profile.progress ==
        Progress{{"first", "second"}, 3, {}, {{"mage", "", Difficulty::Normal}}});
}

TEST_CASE("a win under omens that are locked unlocks none") {
  FlakyStorage storage;
  ProfileTab tab(storage);
  Score win = scored(1, 10);
  win.won = true;
  win.omens = 1;
  tab.store.record(win);
  CHECK(tab.store.profile().progress.omens_unlocked == 0);
}

TEST_CASE("each day has a daily table, and past days keep only what is best of all") {
  constexpr int kDays = 30;
  Scores scores;
  for (int day = 1; day <= kDays; ++day) {
    for (int i = 1; i <= 12; ++i) {
      Score score = scored(day * 100 + i, (kDays - day) * 100 + i);
      score.table = {.mode = Mode::Daily, .day = day};
      record(scores, score);
    }
  }
  CHECK(best_in(scores, {.mode = Mode::Daily, .day = kDays}) == 12);
  CHECK(best_in(scores, {.mode = Mode::Daily, .day = kDays - 1}) == 112);
  CHECK(best_in(scores, {.mode = Mode::Daily}) == (kDays - 1) * 100 + 12);
  CHECK(scores_in(scores, {.mode = Mode::Daily}).size() == kScoresPerTable);
  CHECK(scores.best.size() == 3 * kScoresPerTable);
  CHECK(must(read_scores(write_scores(scores))) == scores);
}

TEST_CASE("a daily score of format 1 belongs to the day of its date") {
  const Scores scores = must(read_scores(must(read_json(
      R"({"molehold":"scores","format":1,"rules":1,"best":[{"table":{"mode":"daily"},"score":5,
          "rules":1,"date":864001,"seed":"1","class":"mage"}]})"))));
  CHECK(best_in(scores, {.mode = Mode::Daily, .edition = 1, .day = 10}) == 5);
}

TEST_CASE("damaged scores are set aside, and the badges still load") {
  FlakyStorage storage;
  ProfileTab(storage).store.award_badge("first");
  storage.entries["scores"] = "{";
  ProfileTab tab(storage);
  CHECK(tab.store.profile().progress.has_badge("first"));
  tab.store.record(scored(1, 10));
  CHECK(storage.entries["scores.aside.1"] == "{");
  CHECK(tab.documents.take_notices().size() == 1);
}

TEST_CASE("scores that were set aside are merged by a release that can read them") {
  FlakyStorage storage;
  ProfileTab(storage).store.record(scored(1, 10));
  const std::string aside = storage.entries["scores"];
  storage.entries.clear();
  ProfileTab(storage).store.record(scored(2, 20));
  storage.entries["scores.aside.1"] = aside;
  CHECK(points_in(ProfileTab(storage).store.profile().scores) == std::vector{20, 10});
  CHECK_FALSE(storage.entries.contains("scores.aside.1"));
  CHECK(points_in(ProfileTab(storage).store.profile().scores) == std::vector{20, 10});
}

TEST_CASE("an export holds everything, and one bad part refuses it all") {
  const Session session = played_run({.seed = 2}, 12);
  Export all;
  record(all.profile.scores, scored(1, 10));
  all.profile.progress.award("first");
  all.run = SavedRun{{}, session.game(), session.log()};
  all.set_aside = {{"run.aside.1", "\xff"}, {"run.aside.2", std::string(kLargestFileBytes, 'x')}};
  CHECK(take_overflow(all).at(0).key == "run.aside.2");
  const std::string file = write_export(all);
  const auto read = [](const std::string& text) { return read_export(must(read_json(text))); };

  const Export back = must(read(file));
  CHECK(back.profile == all.profile);
  CHECK(must(back.run).log == session.log());
  CHECK(back.set_aside.size() == 1);
  CHECK(summary_of(back.profile, nullptr, catalog())[0] == "1 high score and 1 past run");
  CHECK(cause_of(read(replaced(file, "\"score\": 10", "\"score\": -1"))) ==
        "in its scores, best[0].score should be from 0 to 999999999");
  CHECK_THAT(cause_of(read(replaced(file, "\"first\"", "\"<b>\""))), ContainsSubstring("badges"));
  CHECK_THAT(cause_of(read(replaced(file, "\"phase\": \"", "\"phase\": \"x"))),
             ContainsSubstring("in its run"));
}

TEST_CASE("a score past a limit is refused with the limit") {
  const auto cause = [](const Score& score, std::size_t copies = 1) {
    return cause_of(read_scores(write_scores({.history = std::vector<Score>(copies, score)})));
  };
  const Score sound{.seed = "1", .hero_class = "mage"};
  CHECK(cause(sound, 2001) == "history should hold at most 2000 items");
  Score score = sound;
  score.link = std::string(2501, 'a');
  CHECK(cause(score) == "history[0].link should have at most 2500 characters");
  score.seed = std::string(41, 'a');
  CHECK(cause(score) == "history[0].seed cannot be used: a seed has at most 40 characters");
  score.date = 1'798'000'000'000;
  CHECK(cause(score) == "history[0].date should be from 0 to 253402300799");
  score.revision = -1;
  CHECK(cause(score) == "history[0].revision should be from 0 to 1000000");
}

TEST_CASE("dates are written by UTC") {
  CHECK(date_text(0) == "1970-01-01");
  CHECK(date_text(1'709'251'199) == "2024-02-29");
  CHECK(date_text(INT64_MAX) == "9999-12-31");
}

}  // namespace
}  // namespace molehold
