// The corpus of an edition was recorded by the release that froze it, and never changes. A failure
// here means that released links, saves or positions are broken: see docs/editions.md.

#include <algorithm>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_container_properties.hpp>
#include <sstream>

#include "census.hpp"
#include "helpers.hpp"
#include "position_census.hpp"
#include "puzzles/solver.hpp"
#include "record_list.hpp"
#include "save/formats/saved_run.hpp"
#include "save/log/command_words.hpp"
#include "save/playback/verify.hpp"
#include "support/corpus.hpp"

namespace molehold {
namespace {

struct CorpusGame {
  int score = 0;
  std::string hash;
  std::string link;
};

std::vector<CorpusGame> corpus_games(int rules) {
  std::istringstream lines(corpus_file(rules, "links.txt"));
  std::vector<CorpusGame> games;
  for (CorpusGame game; lines >> game.score >> game.hash >> game.link;) games.push_back(game);
  return games;
}

TEST_CASE("rules 1 and 2 are frozen", "[corpus]") { CHECK(last_frozen_rules() >= 2); }

TEST_CASE("every released link is verified with its old score and hash", "[corpus]") {
  const int rules = GENERATE(range(1, last_frozen_rules() + 1));
  const std::vector<CorpusGame> games = corpus_games(rules);
  REQUIRE(games.size() >= 100);
  int line = 0;
  for (const CorpusGame& game : games) {
    ++line;
    const Replay replay = must(read_link(game.link));
    const Verification verification = verify(replay);
    CAPTURE(rules, line, verification.cause);
    CHECK((verification.verdict == Verdict::Verified && replay.rules == rules &&
           verification.result.score == game.score &&
           hex_of(verification.result.hash) == game.hash));
    CHECK(write_link(replay) == game.link);
  }
}

TEST_CASE("the corpus uses every part of its edition", "[corpus]") {
  const int rules = GENERATE(range(1, last_frozen_rules() + 1));
  census::Uses used;
  for (const CorpusGame& game : corpus_games(rules))
    used.merge(census::uses_of(must(read_link(game.link))));
  CAPTURE(rules);
  CHECK_THAT(census::left_out(census::all_parts_of_games(catalog_for(rules)), used),
             Catch::Matchers::IsEmpty());
}

TEST_CASE("the corpus of rules 1 holds games that its stopped chains decide", "[corpus]") {
  Catalog unstopped = catalog_for(1);
  unstopped.tuning.combat.chain_limit_for_hero = 1000;
  unstopped.tuning.combat.chain_limit_for_creatures = 1000;
  const Replay replay = must(read_link(corpus_games(1).back().link));
  Reenactment state = begin_reenactment(replay, unstopped);
  for (const Command command : replay.commands) reenact(state, command, unstopped);
  CHECK(result_of(state.game.run, unstopped) != replay.result);
}

TEST_CASE("every released record has its old place and numbers", "[corpus]") {
  const int rules = GENERATE(range(1, last_frozen_rules() + 1));
  std::istringstream lines(corpus_file(rules, "records.txt"));
  std::string released;
  for (const std::string& now : census::records_of(catalog_for(rules))) {
    std::getline(lines, released);
    CHECK(now == released);
  }
  CHECK_FALSE(std::getline(lines, released));
}

TEST_CASE("released replay files are the games of their links", "[corpus]") {
  const int rules = GENERATE(range(1, last_frozen_rules() + 1));
  const std::vector<CorpusGame> games = corpus_games(rules);
  for (const char* name : {"replay-tactics.json", "replay-live.json", "replay-mayhem.json"}) {
    CAPTURE(rules, name);
    const Replay replay = must(read_replay(corpus_file(rules, name)));
    CHECK(verify(replay).verdict == Verdict::Verified);
    CHECK(std::ranges::count(games, write_link(replay), &CorpusGame::link) == 1);
  }
}

// Each was saved part of the way through the game on some line of links.txt.
TEST_CASE("released saves of every phase play on to their games' old ends", "[corpus]") {
  const int rules = GENERATE(range(1, last_frozen_rules() + 1));
  const std::vector<CorpusGame> games = corpus_games(rules);
  std::istringstream saves(corpus_file(rules, "saves.txt"));
  census::Uses used;
  std::size_t line = 0;
  for (std::string text; std::getline(saves >> line, text);) {
    CAPTURE(rules, line);
    const SavedRun first = must(read_run(must(read_json(text))));
    used.merge(census::uses_of(first.game, catalog_for(rules)));
    const Json again = write_run(first.label, first.game, first.log, resume(first).catalog());
    CHECK(must(read_heading(again, "run")).rules == rules);

    Session session = resume(must(read_run(again)));
    const Replay whole = must(read_link(games.at(line - 1).link));
    for (std::size_t i = first.log.size(); i < whole.commands.size(); ++i) {
      session.submit(whole.commands[i]);
    }
    const Replay finished = must(replay_of(first.label, session));
    CHECK(finished.rules == rules);
    CHECK(finished.result == whole.result);
    CHECK((finished.commands == whole.commands));
  }
  CHECK_THAT(census::left_out(census::all_parts_of_saves(catalog_for(rules)), used),
             Catch::Matchers::IsEmpty());
}

TEST_CASE("released positions come to their old ends, and name all that one can", "[corpus]") {
  const int rules = GENERATE(range(2, last_frozen_rules() + 1));  // release 1 had no positions
  std::istringstream lines(corpus_file(rules, "positions.txt"));
  census::Uses used;
  int line = 0;
  for (std::string text; std::getline(lines, text);) {
    ++line;
    CAPTURE(rules, line);
    const Json entry = must(read_json(text));
    const Position position = must(read_position(*entry.find("position")));
    CHECK(position.rules == rules);
    std::vector<Command> commands;
    for (const Json& words : entry.find("line")->items)
      commands.push_back(must(read_command(words.text, catalog_of(position))));

    const census::Outcome end = census::outcome_of(position, commands);
    CHECK(key_of(end.state) == entry.find("outcome")->text);
    CHECK(hex_of(end.hash) == entry.find("hash")->text);
    const Json* solutions = entry.find("solutions");
    if (solutions != nullptr) CHECK(solve(position).count == solutions->number);
    used.merge(census::uses_of(position, end.state, solutions != nullptr));
  }
  CHECK_THAT(census::left_out(census::all_parts_of_positions(catalog_for(rules)), used),
             Catch::Matchers::IsEmpty());
}

}  // namespace
}  // namespace molehold
