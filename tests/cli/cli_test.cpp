#include <catch2/catch_test_macros.hpp>
#include <cerrno>
#include <filesystem>
#include <sstream>

#include "bots/play.hpp"
#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "cli/tool.hpp"
#include "content/catalog.hpp"
#include "core/run/choices.hpp"
#include "core/shop/rows.hpp"
#include "core/siege/route.hpp"
#include "save/formats/replay.hpp"
#include "save/playback/timeline.hpp"
#include "support/samples.hpp"
#include "text/encounter.hpp"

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

Json parsed(std::string_view text) {
  const Read<Json> value = read_json(text);
  INFO(value.failure().cause);
  REQUIRE(value);
  return *value;
}

const Json& member(const Json& object, std::string_view name) {
  INFO(name);
  const Json* found = object.find(name);
  REQUIRE(found != nullptr);
  return *found;
}

std::int64_t number_in(const Json& object, std::string_view name) {
  REQUIRE(member(object, name).kind == Json::Kind::Integer);
  return member(object, name).number;
}

std::string text_in(const Json& object, std::string_view name) {
  REQUIRE(member(object, name).kind == Json::Kind::Text);
  return member(object, name).text;
}

Json json_of(Lines words, const std::string& typed = "") {
  words.emplace_back("--json");
  const Outcome outcome = invoke(words, typed);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return parsed(outcome.out);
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
    case CommandKind::Knock: {
      const Knock knock = knock_in(command);
      return concat("k ", knock.tile.lane + 1, " ", knock.tile.column, " ",
                    key_of(knock.direction));
    }
    default: return concat(place);
  }
}

TEST_CASE("Bad input exits 2 and names its cause") {
  const std::vector<std::pair<Lines, std::string>> cases{
      {{}, "no command given"},
      {{"sound", "kazoo"}, "unknown sound 'kazoo'"},
      {{"rush-model", "--games", "0"}, "--games"},
      {{"puzzle"}, "puzzle list, puzzle solve"},
      {{"puzzle", "solve"}, "needs a KEY|LINK|FILE"},
      {{"puzzle", "solve", "riddle"}, "'riddle' is not a file"},
      {{"puzzle", "solve", "#position=1.AAAA"}, "the link is cut short"},
      {{"dance"}, "unknown command 'dance'"},
      {{"spawn"}, "spawn needs a KEY"},
      {{"spawn", "dragon"}, "unknown creature 'dragon'"},
      {{"spawn", "ghost", "mage"}, "unexpected argument 'mage'"},
      {{"spawn", "ghost", "--wave", "0"}, "--wave must be a whole number from 1"},
      {{"spawn", "ghost", "--wave=2x"}, "not '2x'"},
      {{"simulate", "--runs"}, "--runs needs a value"},
      {{"simulate", "--runs", "1", "--runs", "2"}, "--runs is given twice"},
      {{"simulate", "--save-replay", "--json"}, "--save-replay needs a value"},
      {{"simulate", "--seed=", "--json"}, "at least one character"},
      {{"simulate", "--seed", std::string(41, 'x')}, "at most 40 characters"},
      {{"simulate", "--seed", "caf\xe9"}, "UTF-8"},
      {{"spawn", "--wave=", "ghost"}, "not ''"},
      {{"content", "--json="}, "--json takes no value"},
      {{"content", "--json", "--json"}, "--json is given twice"},
      {{"spawn", "--", "ghost"}, "unknown option --"},
      {{"replay", "-house.json"}, "cannot read '-house.json'"},
      {{"simulate", "--bot", "clever"}, "unknown --bot 'clever'"},
      {{"simulate", "--class", "bard"}, "unknown class 'bard'"},
      {{"simulate", "--draft", "best"}, "unknown --draft 'best'"},
      {{"simulate", "--relic", "grail"}, "unknown relic 'grail'"},
      {{"simulate", "--relic", "tinderbox", "--relic", "tinderbox"}, "given twice"},
      {{"simulate", "--relic", "tinderbox", "--save-replay", "x"}, "has no replay"},
      {{"simulate", "--fault", "gremlins"}, "unknown --fault 'gremlins'"},
      {{"simulate", "--fault", "hordes", "--save-replay", "x"}, "has no replay"},
      {{"simulate", "--heirloom", "spoon"}, "unknown heirloom 'spoon'"},
      {{"simulate", "--rules", "1", "--heirloom", "spoon"}, "rules 1 have no heirlooms"},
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

TEST_CASE("Help is given wherever it is asked for") {
  for (const Lines& words : {Lines{"spawn", "--wave", "-h"}, Lines{"spawn", "--x", "--help"}}) {
    const Outcome outcome = invoke(words);
    CHECK(outcome.status == 0);
    CHECK(outcome.out.find("molehold-cli spawn KEY") != std::string::npos);
  }
}

TEST_CASE("A value is taken as it is written") {
  CHECK(number_in(json_of({"spawn", "--wave=010", "ghost"}), "wave") == 10);
  for (const std::string seed : {"-x", "-7", "{}", "[a,b]", "a=b", "++", "true", "spawn"}) {
    CHECK(text_in(json_of({"play", "--seed", seed}), "seed") == seed);
  }
  CHECK(text_in(json_of({"play", "--seed=--json"}), "seed") == "--json");
}

TEST_CASE("A seed is composed as it is entered, before its length counts") {
  const auto game = [](const std::string& seed) { return invoke({"play", "--seed", seed}).out; };
  CHECK(game("Vi\u1ec7t").starts_with("Molehold, seed Vi\u1ec7t."));
  CHECK(game("Vi\u00ea\u0323t") == game("Vi\u1ec7t"));
  CHECK(game("\u1112\u1161\u11ab") == game("\ud55c"));
  std::string decomposed;
  for (int i = 0; i < 40; ++i) decomposed += "e\u0301";
  CHECK(invoke({"play", "--seed", decomposed}).status == 0);
  CHECK(invoke({"play", "--seed", decomposed + "e"}).status == 2);
}

// Takes everything, and fails when it is flushed.
class FullDisk : public std::stringbuf {
  int sync() override {
    errno = ENOSPC;
    return -1;
  }
};

TEST_CASE("Output that cannot be written is an error") {
  for (const Lines& words : {Lines{"content"}, Lines{"spawn", "ghost", "--json"}, Lines{"--help"},
                             Lines{"play", "--help"}, Lines{"play"}}) {
    FullDisk disk;
    std::ostream out(&disk);
    std::istringstream in("1\n");
    std::ostringstream err;
    CHECK(run(words, {in, out, err}) == 2);
    CHECK(err.str() == "molehold-cli: cannot write the output: No space left on device\n");
  }
}

TEST_CASE("A file that cannot be written is an error") {
  if (!std::filesystem::exists("/dev/full")) SKIP("this system has no /dev/full");
  for (const Lines& words : {Lines{"sound", "whack", "--out", "/dev/full"},
                             Lines{"play", "--save-replay", "/dev/full"}}) {
    const Outcome outcome = invoke(words);
    CHECK(outcome.status == 2);
    CHECK(outcome.err == "molehold-cli: cannot write '/dev/full': No space left on device\n");
  }
}

TEST_CASE("spawn shows a creature after difficulty") {
  const Json hard = json_of({"spawn", "skeleton", "--difficulty", "hard", "--wave", "1"});
  CHECK(number_in(hard, "health") == 10);
  CHECK(number_in(hard, "damage") == 3);
  CHECK(number_in(hard, "cooldown_ticks") == 48);
  CHECK(number_in(hard, "windup_ticks") == 84);
  CHECK(number_in(hard, "gold") == 5);
  CHECK(invoke({"spawn", "Skeleton"}).out.find("health: 7\n") != std::string::npos);
}

TEST_CASE("content gives a relic's family, and the starter that it builds on") {
  const Json relics = member(json_of({"content"}), "relics");
  for (const Json& relic : relics.items) {
    INFO(text_in(relic, "key"));
    CHECK(member(relic, "rare").kind == Json::Kind::Bool);
    CHECK(member(relic, "mallet").kind == Json::Kind::Bool);
    CHECK((relic.find("starter") == nullptr) == (text_in(relic, "role") == "starts"));
    if (relic.find("starter") == nullptr) continue;
    CHECK(std::ranges::any_of(relics.items, [&](const Json& other) {
      return text_in(other, "key") == text_in(relic, "starter") &&
             text_in(other, "family") == text_in(relic, "family") &&
             text_in(other, "role") == "starts";
    }));
  }
  const Json older = json_of({"content", "--rules", "1"});
  CHECK(member(older, "heirlooms").items.empty());
  CHECK(member(older, "relics").items.at(0).find("family") == nullptr);
}

TEST_CASE("content lists everything with a key, a name and a finished text") {
  const Json content = json_of({"content"});
  for (const auto& [list, least] : {std::pair{"classes", 6U},
                                    {"subclasses", 12U},
                                    {"abilities", 18U},
                                    {"talents", 145U},
                                    {"enemies", 18U},
                                    {"bosses", 6U},
                                    {"items", 34U},
                                    {"relics", 24U},
                                    {"heirlooms", 12U},
                                    {"regions", 6U},
                                    {"events", 24U},
                                    {"charms", 18U},
                                    {"omens", 10U}}) {
    CHECK(member(content, list).items.size() >= least);
    for (const Json& entry : member(content, list).items) {
      const std::string text = text_in(entry, "text");
      INFO(write_json(entry, Layout::Compact));
      CHECK((!text_in(entry, "key").empty() && !text_in(entry, "name").empty() && !text.empty()));
      CHECK(text.find_first_of("{}") == std::string::npos);
    }
  }
}

TEST_CASE("A simulated run's replay verifies, as a file and as a link, unless it is altered") {
  const std::string file = scratch_file("#replay.json");
  const Json study = json_of(
      {"simulate", "--bot", "novice", "--runs", "1", "--seed", "Mole", "--save-replay", file});
  const Json replayed = json_of({"replay", file});
  CHECK(number_in(study, "runs") == 1);
  CHECK(number_in(replayed, "score") == number_in(study, "mean_score"));
  CHECK(text_in(json_of({"replay", text_in(replayed, "link")}), "hash") ==
        text_in(replayed, "hash"));
  const std::string escaped = "%23replay%3D" + text_in(replayed, "link").substr(8);
  CHECK(text_in(json_of({"replay", escaped}), "hash") == text_in(replayed, "hash"));

  Json altered = parsed(read_file(file, 1'000'000));
  altered.set("result", member(altered, "result")).set("score", 1);
  write_file(file, write_json(altered, Layout::Compact));
  CHECK(invoke({"replay", file}).status == 2);
  std::filesystem::remove(file);
}

TEST_CASE("data lists what an export holds, and refuses any other file") {
  const Json all = json_of({"data", sample_path(1, "export.json")});
  CHECK(text_in(member(all, "scores").items.at(0), "table") == "siege/tactics/easy");
  CHECK(number_in(member(all, "scores").items.at(0), "score") == 4200);
  CHECK(number_in(member(all, "run"), "wave") == 1);
  CHECK(number_in(member(all, "run"), "rules") == 1);
  CHECK(number_in(member(all, "scores").items.at(0), "rules") == 1);
  const Outcome replay = invoke({"data", sample_path(1, "replay-rush.json")});
  CHECK(replay.status == 2);
  CHECK(replay.err.find("replay file") != std::string::npos);
}

TEST_CASE("--rules chooses the edition, which is the newest by default") {
  for (const Lines& command : {Lines{"play"}, Lines{"simulate", "--runs=1", "--bot=random"}}) {
    CHECK(number_in(json_of(command), "rules") == kRulesVersion);
  }
  for (Lines words : {Lines{"play"}, Lines{"simulate"}, Lines{"spawn", "ghost"}, Lines{"content"},
                      Lines{"bench"}}) {
    words.push_back(concat("--rules=", kRulesVersion + 1));
    const Outcome newer = invoke(words);
    CHECK(newer.status == 2);
    CHECK(newer.err.find("newer than this program") != std::string::npos);
    words.back() = "--rules=0";
    CHECK(invoke(words).err.find(concat("from 1 to ", kRulesVersion)) != std::string::npos);
  }
}

TEST_CASE("Under --rules 1 the commands give what release 1 gave") {
  CHECK(text_in(json_of({"bench", "--rules", "1", "--runs", "1"}), "signature") ==
        "05f8b0212d222a80");
  CHECK(number_in(json_of({"spawn", "ghost", "--rules=1", "--wave=5"}), "health") == 24);

  const std::string file = scratch_file("rules-1.json");
  const Json played =
      json_of({"play", "--rules=1", "--seed=mole", "--save-replay", file}, "1\n2\n3\n");
  CHECK(text_in(played, "hash") == "48a029d9bc903013");
  const Json replayed = json_of({"replay", file});
  std::filesystem::remove(file);
  CHECK(number_in(replayed, "rules") == 1);
  CHECK(text_in(replayed, "verdict") == "verified");
  CHECK(text_in(replayed, "hash") == "48a029d9bc903013");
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

TEST_CASE("In the terminal a knock takes three steps, and is pending until its move") {
  Terminal terminal({.lesson = true}, standard_catalog());
  const Session& session = terminal.session();
  const auto says = [&](std::string_view typed, std::string_view part) {
    const std::string answer = terminal.respond(typed);
    INFO(answer);
    CHECK(answer.find(part) != std::string::npos);
  };
  const std::string untouched = terminal.screen();
  says("k", "[k 2 0] Skeleton, lane 2, at the wall");
  says("k 2 0", "[k 2 0 back] Knock Skeleton back into Powder Keg.");
  says("k 2 2", "There is nothing there to knock.");
  says("k 1 0 up", "The field ends there.");
  says("k 2 0 left", "A knock goes up, down or back.");
  says("k 2 0 back", "No attack is marked.");
  says("confirm", "Make your move, or undo.");
  says("a 1", "You have no armour ability yet.");
  CHECK(terminal.respond("undo") == untouched);
  CHECK(session.log().empty());

  says("k 2 0 back", "Pending:");
  says("2", "Skeleton collides with Powder Keg.");
  CHECK(session.log() ==
        std::vector{command_for(Knock{{1, 0}, Direction::Back}), Command{CommandKind::Attack, 1}});
  says("k", "The Mallet has no charge.");
  says("rewind", "Mallet 1/2");
}

TEST_CASE("simulate --knocks sets how the bot knocks") {
  const auto knocks = [](Lines words) {
    words.insert(words.begin(), {"simulate", "--runs", "1", "--difficulty", "hard", "--each"});
    return number_in(member(json_of(words), "each").items.at(0), "knocks");
  };
  CHECK(knocks({}) > 0);
  CHECK(knocks({"--knocks", "none"}) == 0);
  CHECK(knocks({"--bot", "novice"}) == 0);
  CHECK(knocks({"--bot", "novice", "--knocks", "random"}) > 0);
  CHECK(invoke({"simulate", "--knocks", "some"}).status == 2);
}

constexpr std::size_t kLongestScratch = 1'000'000;  // bytes

// The one line of `--each`, for a run on Easy.
Json simulated(Lines words) {
  words.insert(words.begin(), {"simulate", "--runs", "1", "--difficulty", "easy", "--each"});
  return member(json_of(words), "each").items.at(0);
}

TEST_CASE("simulate --fault spoils the rules for its own runs alone") {
  const auto knocks = [](const Lines& words) { return number_in(simulated(words), "knocks"); };
  CHECK(knocks({"--fault", "no-mallet"}) == 0);
  CHECK(knocks({}) > 0);
}

Lines keys_under(const Json& run, std::string_view name) {
  Lines keys;
  for (const Json& key : member(run, name).items) keys.push_back(key.text);
  return keys;
}

TEST_CASE("simulate --each lists the regions, bosses, relics and events of the run that it saves") {
  const std::string file = scratch_file("each.json");
  const Json listed = simulated({"--save-replay", file});
  const Read<Replay> replay = read_replay(read_file(file, kLongestScratch));
  std::filesystem::remove(file);
  REQUIRE(replay);

  const Catalog& catalog = standard_catalog();
  Timeline timeline(*replay);
  const Run& run = timeline.state().game.run;
  Lines regions;
  Lines bosses;
  Lines events;
  const auto note = [](Lines& keys, std::string_view key) {
    if (!key.empty() && std::ranges::count(keys, key) == 0) keys.emplace_back(key);
  };
  for (; !timeline.at_end(); timeline.step()) {
    note(regions, region_of(run, catalog)->trait.key);
    note(bosses, catalog.key(boss_of(run, run.wave, catalog)));
    note(events, catalog.key(run.encounter));
  }
  REQUIRE(!events.empty());
  CHECK(keys_under(listed, "regions") == regions);
  CHECK(keys_under(listed, "bosses") == bosses);
  CHECK(keys_under(listed, "events") == events);
  CHECK(keys_under(listed, "relics") == replay->result.build.value().relics);
}

TEST_CASE("simulate --relic, --heirloom and --draft each change the run") {
  const Json plain = simulated({});
  const Json given = simulated({"--relic", "tinderbox", "--relic", "salamander-skin"});
  CHECK(keys_under(given, "relics").at(0) == "tinderbox");
  CHECK(keys_under(given, "relics").at(1) == "salamander-skin");
  CHECK(keys_under(simulated({"--draft", "synergy"}), "relics") != keys_under(plain, "relics"));

  const std::string file = scratch_file("heirloom.json");
  const Json heir = simulated({"--heirloom", "sappers-satchel", "--save-replay", file});
  CHECK(number_in(heir, "score") != number_in(plain, "score"));
  CHECK(read_file(file, kLongestScratch).find("sappers-satchel") != std::string::npos);
  std::filesystem::remove(file);
}

TEST_CASE("content gives a region's act and dwellers, and an event's choices") {
  const Json content = json_of({"content"});
  const Json& last = member(content, "regions").items.back();
  CHECK(number_in(last, "act") == 3);
  CHECK(text_in(last, "boss") == "worm-prince");
  for (const Json& event : member(content, "events").items) {
    CHECK(member(event, "choices").items.size() >= 2);
    for (const Json& choice : member(event, "choices").items) {
      CHECK((!text_in(choice, "name").empty() && text_in(choice, "text").ends_with('.')));
    }
  }
  CHECK(member(json_of({"content", "--rules", "1"}), "events").items.empty());
}

TEST_CASE("In the terminal an event states each choice's results, and a charm its waves") {
  const Catalog& catalog = standard_catalog();
  Terminal terminal({.seed = 1, .difficulty = Difficulty::Easy}, catalog);
  const Run& run = terminal.session().run();
  Bot bot = make_bot(BotKind::Greedy, 1);
  bot.knocks = Knocks::None;
  while (run.hero.charms.empty()) {
    REQUIRE(!run.is_over());
    Command command = next_command(bot, terminal.session().game(), catalog);
    if (run.phase == Phase::Choice && pending_choice(run, catalog).kind == ChoiceKind::Encounter) {
      const Encounter& event = catalog[run.encounter];
      CHECK(terminal.screen().starts_with(concat(event.trait.name, ". ", event.trait.text)));
      for (int i = 0; i < event.choices(); ++i) {
        const std::string line = concat("[", i + 1, "] ", describe_bargain(run, i, catalog));
        CHECK(terminal.screen().find(line) != std::string::npos);
        if (event.offered()[static_cast<std::size_t>(i)].charm != nullptr) command.value = i;
      }
    }
    terminal.respond(typed_for(command, catalog));
  }
  const Charm& charm = catalog[run.hero.charms[0].id];
  CHECK(terminal.screen().find(concat("Charms: ", charm.name)) != std::string::npos);
  CHECK(terminal.respond("hero").find(text_of(charm)) != std::string::npos);
}

TEST_CASE("A whole run can be won by typing") {
  const Catalog& catalog = standard_catalog();
  Terminal terminal({.seed = 1, .difficulty = Difficulty::Easy}, catalog);
  const Session& session = terminal.session();
  Bot bot = make_bot(BotKind::Greedy, 1);
  std::string page;
  while (!session.run().is_over()) {
    Game game = session.game();
    Command command = next_command(bot, game, catalog);
    std::size_t place = session.log().size();
    page = terminal.respond(typed_for(command, catalog));
    if (command.kind == CommandKind::Knock) {
      apply(game, command, catalog);
      if (game.run.phase == Phase::Siege) {
        command = choose_action(bot, game.run, catalog);
        ++place;
      }
      page = terminal.respond(command.is_move() ? typed_for(command, catalog) : "confirm");
    }
    REQUIRE(session.log().at(place) == command);
  }
  CHECK(page.find("Victory!") != std::string::npos);
}

TEST_CASE("sound writes a WAV file as long as it says") {
  const std::string path = scratch_file("whack.wav");
  const Json result = json_of({"sound", "whack", "--out", path, "--rate", "16000"});
  const std::string wav = read_file(path, 1'000'000);
  std::filesystem::remove(path);
  CHECK(wav.starts_with("RIFF"));
  CHECK(wav.size() / 6400 == static_cast<std::size_t>(member(result, "seconds").real * 10));
  CHECK(invoke({"sound", "list", "--json"}).out.find("\"battle\"") != std::string::npos);
}

TEST_CASE("a listed puzzle is solved alike by its key, its link and its file") {
  const Json list = member(json_of({"puzzle", "list"}), "puzzles");
  REQUIRE(list.items.size() > 200);
  const Json& last = list.items.back();
  CHECK(number_in(last, "grade") == 5);
  const std::string file = scratch_file("position.json");
  const Json by_key = json_of({"puzzle", "solve", text_in(last, "key"), "--save-position", file});
  CHECK(number_in(by_key, "solutions") == 1);
  CHECK(std::ssize(member(by_key, "line").items) >= number_in(last, "rounds") - 1);
  for (const std::string& operand : {text_in(by_key, "link"), file}) {
    CHECK(write_json(json_of({"puzzle", "solve", operand}), Layout::Compact) ==
          write_json(by_key, Layout::Compact));
  }
  std::filesystem::remove(file);
}

TEST_CASE("mining gives the same puzzles from the same seed") {
  const std::string file = scratch_file("mined.json");
  const auto mine = [&] {
    CHECK(number_in(json_of({"puzzle", "mine", file, "--runs", "1"}), "rounds_searched") > 0);
    return read_file(file, kLargestFileBytes);
  };
  const std::string first = mine();
  CHECK(first == mine());
  std::filesystem::remove(file);
}

TEST_CASE("rush-model gives a row for each level") {
  const Json study = json_of({"rush-model", "--reaction", "400", "--games", "2"});
  const std::vector<Json>& rows = member(study, "rows").items;
  REQUIRE(rows.size() == 3);
  CHECK(text_in(rows[2], "level") == "insane");
  CHECK(number_in(rows[2], "caught_percent") < number_in(rows[0], "caught_percent"));
}

TEST_CASE("review grades each turn of a link, and says why it cannot grade Mole Rush") {
  Session session({.seed = 1, .difficulty = Difficulty::Hard}, catalog_for(1));
  Bot bot = make_bot(BotKind::Random, 1);
  play_out(bot, session);
  const Json result = json_of({"review", write_link(replay_of(session))});
  CHECK(text_in(result, "note") == "a bot's opinion");
  const std::vector<Json>& turns = member(result, "turns").items;
  CHECK(std::ssize(turns) == session.run().moves);
  const auto errors =
      std::ranges::count_if(turns, [](const Json& turn) { return turn.find("better") != nullptr; });
  CHECK(errors > 0);
  CHECK(errors == number_in(result, "mistake") + number_in(result, "blunder"));

  const Outcome rush = invoke({"review", sample(1, "link-rush.txt")});
  CHECK(rush.status == 2);
  CHECK(rush.err.find("Mole Rush has no turns") != std::string::npos);
}

}  // namespace
}  // namespace molehold::cli
