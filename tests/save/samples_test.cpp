// The samples of a released format never change, and must open in every later release. Those of a
// new format are written by `npm run samples`, and for the last time by `npm run freeze`.

#include "support/samples.hpp"

#include <algorithm>
#include <sstream>

#include "core/run/choices.hpp"
#include "fuzz/targets.hpp"
#include "helpers.hpp"
#include "puzzles/position_file.hpp"
#include "record_list.hpp"
#include "save/formats/export.hpp"
#include "save/json/document.hpp"
#include "save/playback/verify.hpp"
#include "save/storage/run_store.hpp"
#include "support/flaky_storage.hpp"
#include "text/format.hpp"

namespace molehold {
namespace {

constexpr std::string_view kSeed = "Taupinière 7";
constexpr std::int64_t kDate = 1'798'156'800;
constexpr int kDay = kDate / kSecondsPerDay;

struct RunSample {
  const char* name;
  const char* hero_class;
  Tempo tempo = Tempo::Tactics;
  int wave = 0;
  Phase phase = Phase::Siege;
  int commands_in = 0;  // since that phase began
  Difficulty difficulty = Difficulty::Easy;
  BotKind bot = BotKind::Planner;        // that plays the last wave
  ChoiceKind choice = ChoiceKind::None;  // for any
  int first_format = 1;
};

constexpr auto kRuns = std::to_array<RunSample>({
    {"run-siege.json", "mage", Tempo::Tactics, 7, Phase::Siege, 4},
    {"run-live.json", "cleric", Tempo::Live, 4, Phase::Siege, 4},
    {"run-raid-offer.json", "rogue", Tempo::Tactics, 3, Phase::Raid},
    {"run-raid.json", "rogue", Tempo::Tactics, 3, Phase::Raid, 4},
    {"run-choice.json", "warrior", Tempo::Tactics, 5, Phase::Choice},
    {"run-shop.json", "duelist", Tempo::Tactics, 6, Phase::Shop},
    {"run-victory.json", "huntress", Tempo::Tactics, 10, Phase::Victory},
    {"run-defeat.json", "warrior", Tempo::Tactics, 3, Phase::Defeat, 0, Difficulty::Hard,
     BotKind::Random},
    {.name = "run-event.json",
     .hero_class = "mage",
     .wave = 2,
     .phase = Phase::Choice,
     .choice = ChoiceKind::Encounter,
     .first_format = 2},
    {.name = "run-region.json",
     .hero_class = "cleric",
     .wave = 3,
     .phase = Phase::Choice,
     .choice = ChoiceKind::Region,
     .first_format = 2},
    {.name = "run-endless.json",
     .hero_class = "rogue",
     .wave = 11,
     .phase = Phase::Siege,
     .first_format = 2},
});

bool is_as_wanted(const Run& run, const RunSample& wanted, const Catalog& content) {
  return run.wave == wanted.wave && run.phase == wanted.phase &&
         (wanted.choice == ChoiceKind::None || pending_choice(run, content).kind == wanted.choice);
}

Progress sample_progress(int format) {
  if (format == 1) return {{"sample-badge"}, 1};
  return {.badges = {"sample-badge"},
          .omens_unlocked = 1,
          .met = {"enemy skeleton", "event prisoner", "region meadow"},
          .stamps = {{"mage", "stone-clogs", Difficulty::Hard}},
          .puzzles = {"step-aside"},
          .puzzle_days = {{kDay - 1, true, 1, 2}, {kDay, false, 3, 1}}};
}

Json document(int format, const std::string& name) { return must(read_json(sample(format, name))); }

// A missing field silently takes its default, so a renamed one would be lost without a word.
void check_nothing_lost(const Json& stored, const Json& rewritten) {
  CAPTURE(stored.name);
  if (stored.name == "format" || stored.name == "log") return;
  CHECK(rewritten.number == stored.number);
  CHECK(rewritten.text == stored.text);
  for (std::size_t i = 0; i < stored.items.size(); ++i) {
    const Json& item = stored.items[i];
    if (item.name == "first_rules") continue;  // in format 1, and always the same as "rules"
    const bool listed = stored.kind == Json::Kind::List && i < rewritten.items.size();
    const Json* again = listed ? &rewritten.items[i] : rewritten.find(item.name);
    REQUIRE(again != nullptr);
    check_nothing_lost(item, *again);
  }
}

// Those that a save may hold.
Lines content_keys() {
  Lines keys;
  census::for_each_record(catalog(), [&](std::string_view kind, const auto& record) {
    keys.push_back(concat(kind, " ", key_in(record)));
  });
  return keys;
}

TEST_CASE("every key of every format still names something") {
  const Lines known = content_keys();
  for (int format = 1; format <= kFormatVersion; ++format) {
    std::istringstream keys(sample(format, "keys.txt"));
    REQUIRE(keys.peek() != EOF);
    for (std::string key; std::getline(keys, key);) {
      CAPTURE(key);
      CHECK(std::ranges::count(known, key) == 1);
    }
  }
}

TEST_CASE("the saved runs of every format open, and play on to an end") {
  for (int format = 1; format <= kFormatVersion; ++format) {
    for (const RunSample& wanted : kRuns) {
      if (format < wanted.first_format) continue;
      CAPTURE(format, wanted.name);
      const SavedRun saved = must(read_run(document(format, wanted.name)));
      CHECK(saved.label.seed_text == kSeed);
      CHECK(catalog_for(saved.rules).key(saved.game.run.hero.hero_class.id) == wanted.hero_class);
      CHECK(is_as_wanted(saved.game.run, wanted, catalog_for(saved.rules)));
      CHECK(saved.game.run.hero.level > 1);
      check_nothing_lost(document(format, wanted.name),
                         write_run(saved.label, saved.game, saved.log, catalog_for(saved.rules)));

      Session session = resume(saved);
      // A good player would make Endless last.
      Player player(1, session.run().endless ? BotKind::Random : BotKind::Greedy);
      play(player, session);
      CHECK(session.run().is_over());
    }
  }
}

TEST_CASE("the replays and links of every format open with their results") {
  for (int format = 1; format <= kFormatVersion; ++format) {
    for (const std::string mode : {"siege", "rush"}) {
      const Replay file = must(read_replay(sample(format, "replay-" + mode + ".json")));
      const Replay link = must(read_replay(sample(format, "link-" + mode + ".txt")));
      CHECK(link.seed.text == kSeed);
      CHECK(link.result.score > 0);
      CHECK(link.result == file.result);
      CHECK(link.commands.size() == file.commands.size());
      CHECK(link.siege.has_value() == (mode == "siege"));
      CHECK(verify(link).verdict == Verdict::Verified);
      CHECK(verify(file).verdict == Verdict::Verified);
    }
  }
}

TEST_CASE("the scores, progress and exports of every format open") {
  for (int format = 1; format <= kFormatVersion; ++format) {
    const Export all = must(read_export(document(format, "export.json")));
    CHECK(all.profile.scores == must(read_scores(document(format, "scores.json"))));
    CHECK(all.profile.progress == must(read_progress(document(format, "progress.json"))));
    const Table easy{.difficulty = Difficulty::Easy, .edition = must(all.run).rules};
    CHECK(best_in(all.profile.scores, easy) == 4200);
    CHECK(best_in(all.profile.scores, table_of(RushSetup{.level = RushLevel::Insane})) == 900);
    CHECK(all.profile.progress == sample_progress(format));
    CHECK(must(all.run).game.run.wave == 1);
  }
}

TEST_CASE("an export since format 2 keeps daily scores, a second run and what was set aside") {
  for (int format = 2; format <= kFormatVersion; ++format) {
    const Json stored = document(format, "export.json");
    const Export all = must(read_export(stored));
    const Json again = must(read_json(write_export(all)));
    for (const char* list : {"best", "history"})
      check_nothing_lost(*stored.find("scores")->find(list), *again.find("scores")->find(list));
    for (const char* part : {"other_run", "set_aside"})
      check_nothing_lost(*stored.find(part), *again.find(part));

    const SavedRun daily = must(all.other_run);
    CHECK((daily.label.kind == RunKind::Daily && daily.label.day == kDay));
    CHECK(daily.label.draft.talents.size() == 1);
    CHECK(daily.label.draft.tunnel == Tunnel::Deep);
    const auto scores = scores_in(all.profile.scores, table_of(resume(daily), daily.label));
    REQUIRE(scores.size() == 1);
    CHECK(scores[0]->heirloom == "stone-clogs");
    CHECK(all.set_aside.size() == 1);
  }
}

TEST_CASE("a run stored in pages since format 2 loads with its whole log") {
  for (int format = 2; format <= kFormatVersion; ++format) {
    FlakyStorage storage;
    const Json entries = document(format, "storage.json");
    for (const Json& entry : entries.items) storage.entries[entry.name] = entry.text;
    REQUIRE(storage.entries.contains("run.log.0"));
    DocumentStore documents(storage);
    const SavedRun saved = must(RunStore(documents).load());
    const Replay file = must(read_replay(sample(format, "replay-siege.json")));
    CHECK(saved.log == file.commands);
    CHECK(result_of(saved.game.run, catalog_for(saved.rules)) == file.result);
  }
}

TEST_CASE("the positions of every format since 2 open, as files and as links") {
  for (int format = 2; format <= kFormatVersion; ++format) {
    for (const char* name : {"position.json", "link-position.txt"}) {
      CAPTURE(format, name);
      const Position position = must(open_position(sample(format, name)));
      check_nothing_lost(document(format, "position.json"), write_position(position));
      CHECK(position.creatures.size() == 6);
    }
  }
}

TEST_CASE("whatever the readers accept of damaged samples can be used") {
  constexpr int kTries = 60;
  const auto accepted = [](bool (*reader)(std::string_view), const std::string& name) {
    Random random{1};
    int count = 0;
    std::string text = sample(kFormatVersion, name);
    for (int i = 0; i < kTries; ++i) {
      std::string changed = fuzz::mutate_json(text, random);
      if (i % 10 == 9) changed[random.next() % changed.size()] = static_cast<char>(random.next());
      if (!reader(changed)) continue;
      text = changed;
      ++count;
    }
    return count;
  };
  for (const int count :
       {accepted(fuzz::try_save, "run-siege.json"), accepted(fuzz::try_save, "run-raid.json"),
        accepted(fuzz::try_import, "export.json"), accepted(fuzz::try_link, "replay-siege.json")}) {
    CHECK(count > 0);
    CHECK(count < kTries);
  }
}

// ---- `npm run samples`

void write(const std::string& name, const std::string& text) {
  std::ofstream file(sample_path(kFormatVersion, name), std::ios::binary);
  REQUIRE(file << text);
}

// The seed is fixed, so the players' whims are varied until one of them gets there.
Session played_until(const RunSample& wanted) {
  constexpr std::uint64_t kMostTries = 100;
  const std::uint64_t seed = must(read_seed(kSeed)).number;
  for (std::uint64_t whims = 1;; ++whims) {
    CAPTURE(wanted.name);
    REQUIRE(whims <= kMostTries);
    Session session(
        {seed, wanted.difficulty, wanted.tempo, catalog().classes.find(wanted.hero_class)},
        catalog());
    const Run& run = session.run();
    Player before(whims, BotKind::Planner);
    Player last(whims, wanted.bot);
    while (!is_as_wanted(run, wanted, catalog()) && !run.is_over() && run.wave <= wanted.wave) {
      play(run.wave < wanted.wave ? before : last, session, 1);
      if (wanted.wave > kLastWave) session.submit({CommandKind::GoEndless});  // refused until then
    }
    play(last, session, wanted.commands_in);
    if (is_as_wanted(run, wanted, catalog())) return session;
  }
}

// A daily run with an heirloom, and with choices that are not yet commands.
SavedRun drafted_daily(std::uint64_t seed) {
  const Session session =
      played_run({.seed = seed, .heirloom = catalog().heirlooms.find("stone-clogs")}, 10);
  const RunLabel label{.id = 3,
                       .kind = RunKind::Daily,
                       .seed_text = std::string(kSeed),
                       .day = kDay,
                       .draft = {{catalog().offers_in(1)[0].talent}, Tunnel::Deep}};
  return {label, session.game(), session.log()};
}

TEST_CASE("write the samples of the current format", "[.write-samples]") {
  const RunLabel label{.id = 1, .seed_text = std::string(kSeed)};
  for (const RunSample& wanted : kRuns) {
    const Session session = played_until(wanted);
    write(wanted.name,
          write_json(write_run(label, session.game(), session.log(), catalog()), Layout::Compact));
  }

  const std::uint64_t seed = must(read_seed(kSeed)).number;
  const Session siege = played_run({seed, Difficulty::Easy});
  const RushSession rush = played_rush({seed, RushLevel::Insane});
  for (const Replay& replay : {replay_of(siege, kSeed), replay_of(rush, kSeed)}) {
    const std::string mode = replay.siege ? "siege" : "rush";
    write("replay-" + mode + ".json", write_replay(replay));
    write("link-" + mode + ".txt", "https://example.org/molehold/" + write_link(replay) + "\n");
  }

  FlakyStorage storage;
  DocumentStore documents(storage);
  RunStore(documents).begin(label, siege);
  write("storage.json", write_json(storage.as_json(), Layout::Indented));

  std::ifstream written(MOLEHOLD_TESTS_DIR "/puzzles/samples/everything.json");
  const Position position =
      must(open_position(std::string(std::istreambuf_iterator<char>(written), {})));
  write("position.json", write_json(write_position(position), Layout::Compact));
  write("link-position.txt",
        "https://example.org/molehold/" + write_position_link(position) + "\n");

  const SavedRun daily = drafted_daily(seed);
  const Session begun = played_run({seed, Difficulty::Easy}, 2);
  Export all{
      kDate, {{}, sample_progress(kFormatVersion)}, SavedRun{label, begun.game(), begun.log()}};
  std::array scores{score_of(label, siege, kDate), score_of(2, rush, kSeed, 0, kDate)};
  scores[0].points = 4200;
  scores[1].points = 900;
  for (const Score& score : scores) record(all.profile.scores, score);
  for (const Score& score :
       {score_of(daily.label, resume(daily), kDate), score_of(4, rush, kSeed, kDay, kDate)})
    record(all.profile.scores, score);
  all.other_run = daily;
  all.set_aside = {{"scores.aside.0", "{\"molehold\":\"sco"}};
  all.settings = must(read_json(sample(kFormatVersion, "settings.json")));
  write("scores.json", write_json(write_scores(all.profile.scores), Layout::Compact));
  write("progress.json", write_json(write_progress(all.profile.progress), Layout::Compact));
  write("keys.txt", joined(content_keys(), "\n") + "\n");
  write("export.json", write_export(all));
}

}  // namespace
}  // namespace molehold
