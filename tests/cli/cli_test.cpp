#include <catch2/catch_test_macros.hpp>
#include <filesystem>
#include <sstream>

#include <nlohmann/json.hpp>

#include "bots/play.hpp"
#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "cli/tool.hpp"
#include "content/catalog.hpp"
#include "core/shop/rows.hpp"
#include "support/samples.hpp"

namespace molehold::cli {
namespace {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

Outcome invoke(const Lines& words, const std::string& typed = "") {
  std::istringstream in(typed);
  std::ostringstream out;
  std::ostringstream err;
  const int status = run(words, {in, out, err});
  return {status, out.str(), err.str()};
}

Result json_of(Lines words, const std::string& typed = "") {
  words.emplace_back("--json");
  const Outcome outcome = invoke(words, typed);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return Result::parse(outcome.out);
}

std::string scratch_file(std::string_view name) {
  return (std::filesystem::current_path() / concat("cli-test-", name)).string();
}

// What a player would type for it.
std::string typed_for(Command command, const Catalog& catalog) {
  const int place = command.value + 1;
  switch (command.kind) {
    case CommandKind::Skill: return concat("s ", place);
    case CommandKind::Ability: return concat("ability ", place);
    case CommandKind::Potion: return concat("p ", command.slot + 1, " ", place);
    case CommandKind::Learn: return concat("learn ", catalog.key(TalentId{command.value}));
    case CommandKind::BuyGood: return concat(kCountOf<Upgrade> + place);
    case CommandKind::NextWave: return command.value == 0 ? "next" : "DEEP";
    default: return concat(place);
  }
}

TEST_CASE("Bad input exits 2 and names its cause") {
  const std::vector<std::pair<Lines, std::string>> cases{
      {{}, "no command given"},
      {{"sound", "kazoo"}, "unknown sound 'kazoo'"},
      {{"rush-model", "--games", "0"}, "--games"},
      {{"dance"}, "unknown command 'dance'"},
      {{"spawn"}, "spawn needs a KEY"},
      {{"spawn", "dragon"}, "unknown creature 'dragon'"},
      {{"spawn", "ghost", "mage"}, "unexpected argument 'mage'"},
      {{"spawn", "ghost", "--wave", "0"}, "--wave must be a whole number from 1"},
      {{"spawn", "ghost", "--wave=2x"}, "not '2x'"},
      {{"simulate", "--runs"}, "--runs needs a value"},
      {{"simulate", "--runs", "1", "--runs", "2"}, "--runs is given twice"},
      {{"simulate", "--bot", "clever"}, "unknown --bot 'clever'"},
      {{"simulate", "--class", "bard"}, "unknown class 'bard'"},
      {{"simulate", "--delay", "600"}, "--delay needs --tempo live"},
      {{"simulate", "--runs", "1", "--save-replay", "no/such/folder/x"}, "cannot write"},
      {{"content", "--json=yes"}, "--json takes no value"},
      {{"bench", "--fast"}, "unknown option --fast"},
      {{"replay", "missing.json"}, "cannot read 'missing.json'"},
      {{"replay", "."}, "cannot read '.'"},
      {{"replay", "#replay=1.abc"}, "cannot open the link"},
      {{"play", "--tempo", "live"}, "Tactics tempo only"},
  };
  for (const auto& [words, cause] : cases) {
    const Outcome outcome = invoke(words);
    INFO(outcome.err);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.find(cause) != std::string::npos);
  }
}

TEST_CASE("--help lists the commands, and a command's options") {
  CHECK(invoke({"--help"}).out.find("simulate") != std::string::npos);
  CHECK(invoke({"simulate", "--help"}).out.find("--save-replay FILE") != std::string::npos);
}

TEST_CASE("spawn shows a creature after difficulty") {
  const Result hard = json_of({"spawn", "skeleton", "--difficulty", "hard", "--wave", "1"});
  CHECK(std::array<int, 5>{hard["health"], hard["damage"], hard["cooldown_ticks"],
                           hard["windup_ticks"], hard["gold"]} == std::array{10, 3, 48, 84, 5});
  CHECK(invoke({"spawn", "Skeleton"}).out.find("health: 7\n") != std::string::npos);
}

TEST_CASE("content lists everything with a key, a name and a finished text") {
  const Result content = json_of({"content"});
  for (const auto& [list, least] : {std::pair{"classes", 6U},
                                    {"subclasses", 12U},
                                    {"abilities", 18U},
                                    {"talents", 145U},
                                    {"enemies", 18U},
                                    {"bosses", 6U},
                                    {"items", 34U},
                                    {"relics", 24U},
                                    {"omens", 10U}}) {
    CHECK(content[list].size() >= least);
    for (const Result& entry : content[list]) {
      const std::string text = entry["text"];
      INFO(entry.dump());
      CHECK((!entry["key"].empty() && !entry["name"].empty() && !text.empty()));
      CHECK(text.find_first_of("{}") == std::string::npos);
    }
  }
}

TEST_CASE("A simulated run's replay verifies, as a file and as a link, unless it is altered") {
  const std::string file = scratch_file("replay.json");
  const Result study = json_of(
      {"simulate", "--bot", "novice", "--runs", "1", "--seed", "Mole", "--save-replay", file});
  const Result replayed = json_of({"replay", file});
  CHECK(study["runs"] == 1);
  CHECK(replayed["score"] == study["mean_score"]);
  CHECK(json_of({"replay", replayed["link"]})["hash"] == replayed["hash"]);

  Result altered = Result::parse(read_file(file, 1'000'000));
  altered["result"]["score"] = 1;
  write_file(file, altered.dump());
  CHECK(invoke({"replay", file}).status == 2);
  std::filesystem::remove(file);
}

TEST_CASE("data lists what an export holds, and refuses any other file") {
  const Result all = json_of({"data", sample_path(1, "export.json")});
  CHECK(all["scores"][0]["table"] == "siege/tactics/easy");
  CHECK(all["scores"][0]["score"] == 4200);
  CHECK(all["run"]["wave"] == 1);
  const Outcome replay = invoke({"data", sample_path(1, "replay-rush.json")});
  CHECK(replay.status == 2);
  CHECK(replay.err.find("replay file") != std::string::npos);
}

TEST_CASE("play reads moves until its input ends, and survives nonsense") {
  const Outcome outcome =
      invoke({"play", "--seed", "7"}, "?\n1\nsing\n9\ns 1\nlook\nhero\ntalents\nhint\nr\n");
  CHECK(outcome.status == 0);
  for (const char* part : {"Wave 1, round 2", "'sing' is no command", "no such choice",
                           "Not enough Magic", "Tier 4", "You take back the last round"}) {
    CHECK(outcome.out.find(part) != std::string::npos);
  }
}

TEST_CASE("A whole run can be won by typing") {
  const Catalog& catalog = standard_catalog();
  Terminal terminal({.seed = 1, .difficulty = Difficulty::Easy}, catalog);
  const Session& session = terminal.session();
  Bot bot = make_bot(BotKind::Greedy, 1);
  std::string page;
  while (!session.run().is_over()) {
    const Command command = next_command(bot, session.game(), catalog);
    const std::size_t place = session.log().size();
    page = terminal.respond(typed_for(command, catalog));
    REQUIRE(session.log().at(place) == command);
  }
  CHECK(page.find("Victory!") != std::string::npos);
}

TEST_CASE("sound writes a WAV file as long as it says") {
  const std::string path = scratch_file("whack.wav");
  const Result result = json_of({"sound", "whack", "--out", path, "--rate", "16000"});
  const std::string wav = read_file(path, 1'000'000);
  std::filesystem::remove(path);
  CHECK(wav.starts_with("RIFF"));
  CHECK(wav.size() / 6400 == static_cast<std::size_t>(result["seconds"].get<double>() * 10));
  CHECK(json_of({"sound", "list"})["sounds"].dump().find("\"battle\"") != std::string::npos);
}

TEST_CASE("rush-model gives a row for each level") {
  const Result rows = json_of({"rush-model", "--reaction", "400", "--games", "2"})["rows"];
  REQUIRE(rows.size() == 3);
  CHECK(rows[2]["level"] == "insane");
  CHECK(rows[2]["caught_percent"] < rows[0]["caught_percent"]);
}

}  // namespace
}  // namespace molehold::cli
