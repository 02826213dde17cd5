// The samples of a released format never change, and must open in every later release. Those of the
// format under construction are written afresh by `npm run samples` when its rules change.

#include "support/samples.hpp"

#include <algorithm>
#include <sstream>

#include "fuzz/targets.hpp"
#include "helpers.hpp"
#include "save/formats/export.hpp"
#include "save/json/document.hpp"
#include "save/playback/verify.hpp"
#include "text/format.hpp"

namespace molehold {
namespace {

constexpr std::string_view kSeed = "Taupinière 7";
constexpr std::int64_t kDate = 1'798'156'800;

struct RunSample {
  const char* name;
  const char* hero_class;
  Tempo tempo;
  int wave;
  Phase phase;
  int commands_in = 0;  // since that phase began
  Difficulty difficulty = Difficulty::Easy;
  BotKind bot = BotKind::Planner;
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
     BotKind::Novice},
});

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
  const auto add = [&]<class Record>(std::string_view kind, Id<Record> none) {
    for (int i = 0; i < catalog().shelf(none).size(); ++i) {
      keys.push_back(concat(kind, " ", catalog().key(Id<Record>{i})));
    }
  };
  add("class", ClassId{});
  add("subclass", Id<Subclass>{});
  add("ability", Id<Ability>{});
  add("talent", TalentId{});
  add("item", ItemId{});
  add("relic", Id<Relic>{});
  add("heirloom", HeirloomId{});
  add("omen", Id<Omen>{});
  add("enemy", EnemyId{});
  add("ground", GroundId{});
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
      CAPTURE(format, wanted.name);
      const SavedRun saved = must(read_run(document(format, wanted.name)));
      CHECK(saved.label.seed_text == kSeed);
      CHECK(catalog_for(saved.rules).key(saved.game.run.hero.hero_class.id) == wanted.hero_class);
      CHECK(saved.game.run.wave == wanted.wave);
      CHECK(saved.game.run.phase == wanted.phase);
      CHECK(saved.game.run.hero.level > 1);
      check_nothing_lost(document(format, wanted.name),
                         write_run(saved.label, saved.game, saved.log, catalog_for(saved.rules)));

      Session session = resume(saved);
      Player player(1);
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
    CHECK(all.profile.progress == Progress{{"sample-badge"}, 1});
    CHECK(must(all.run).game.run.wave == 1);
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

Session played_until(const RunSample& wanted) {
  const std::uint64_t seed = must(read_seed(kSeed)).number;
  Session session(
      {seed, wanted.difficulty, wanted.tempo, catalog().classes.find(wanted.hero_class)},
      catalog());
  Player player(seed, wanted.bot);
  while (session.run().wave != wanted.wave || session.run().phase != wanted.phase) {
    INFO(wanted.name << " ended in wave " << session.run().wave);
    REQUIRE_FALSE(session.run().is_over());
    play(player, session, 1);
  }
  play(player, session, wanted.commands_in);
  return session;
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

  const Session begun = played_run({seed, Difficulty::Easy}, 2);
  Export all{kDate, {{}, {{"sample-badge"}, 1}}, SavedRun{label, begun.game(), begun.log()}};
  std::array scores{score_of(label, siege, kDate), score_of(2, rush, kSeed, 0, kDate)};
  scores[0].points = 4200;
  scores[1].points = 900;
  for (const Score& score : scores) record(all.profile.scores, score);
  all.settings = must(read_json(sample(kFormatVersion, "settings.json")));
  write("scores.json", write_json(write_scores(all.profile.scores), Layout::Compact));
  write("progress.json", write_json(write_progress(all.profile.progress), Layout::Compact));
  write("keys.txt", joined(content_keys(), "\n") + "\n");
  write("export.json", write_export(all));
}

}  // namespace
}  // namespace molehold
