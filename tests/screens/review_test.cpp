#include "bots/review.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <regex>

#include "headless/continued_run.hpp"
#include "i18n/phrases.hpp"
#include "save/playback/timeline.hpp"
#include "support/samples.hpp"
#include "text/format.hpp"

namespace molehold::test {
namespace {

// It soon falls, with errors on the way.
Session careless_run(int rules = kRulesVersion, Tempo tempo = Tempo::Tactics) {
  Session session({.seed = 1, .difficulty = Difficulty::Hard, .tempo = tempo}, catalog_for(rules));
  Bot bot = make_bot(BotKind::Random, 1);
  while (!session.run().is_over()) {
    session.submit(next_command(bot, session.game(), session.catalog()));
  }
  return session;
}

void finish_grading(Visit& visit) {
  REQUIRE(visit.screen() == "review");
  while (visit.state("review.progress") != "100") visit.wait(0.05F);
}

void review_link_of(Visit& visit, const Session& session) {
  visit.game().deliver({Delivery::Kind::Link, write_link(replay_of(session))});
  visit.press("review");
  finish_grading(visit);
}

int turn_shown(Visit& visit) { return std::stoi(visit.state("review.shown.turn")); }

void go_to_error(Visit& visit) {
  visit.press("summary");
  visit.press(visit.state("review.blunder") != "0" ? "grade-blunder" : "grade-mistake");
}

TEST_CASE("A review follows a run, says whose opinion it is, and leads back") {
  const Session session = careless_run();
  ContinuedRun run(session, {.window = kPhone, .touch = true});
  Visit& visit = run.visit;
  visit.press("review");
  finish_grading(visit);
  CHECK(visit.shows("a bot’s opinion"));
  CHECK(std::stoi(visit.state("review.turns")) == session.run().moves);
  CHECK(visit.state("review.shown.grade") != "best");
  visit.press("back");
  CHECK(visit.screen() == "defeat");
}

TEST_CASE("On a phone a review names the better turn, and keeps a lane apart from its hits") {
  Visit visit({.window = kPhone, .touch = true});
  review_link_of(visit, careless_run());
  go_to_error(visit);
  visit.press("show-better");
  const Lines& drawn = visit.game().ui().proof()->texts();
  const auto words = std::ranges::find_if(
      drawn, [](const std::string& text) { return text.starts_with("Better: "); });
  REQUIRE(words != drawn.end());
  CHECK(std::regex_search(*words, std::regex(R"( in lane \d: )")));
}

TEST_CASE("A link is reviewed under its own rules, a slice at a time") {
  Visit visit;
  visit.game().deliver({Delivery::Kind::Link, sample(1, "link-siege.txt")});
  visit.press("review");
  visit.wait(0.05F);
  const int progress = std::stoi(visit.state("review.progress"));
  CHECK(progress > 0);
  CHECK(progress < 100);
  CHECK(visit.shows("Grading"));
  CHECK(visit.control("try-it") != nullptr);
  visit.press("back");
  CHECK(visit.screen() == "replay");
}

TEST_CASE("The turns of a review are reached by its buttons, keys, pad and timeline") {
  const Session session = careless_run(1);
  const RunReview review = review_run(session.run().setup, session.log(), session.catalog());
  std::vector<int> marks;
  for (int i = 0; const ReviewedTurn& turn : review.turns()) {
    if (is_marked(turn.grade)) marks.push_back(i);
    ++i;
  }
  REQUIRE(marks.size() >= 3);
  Visit visit;
  review_link_of(visit, session);
  CHECK(turn_shown(visit) == marks[0]);
  visit.press("next-mark");
  CHECK(turn_shown(visit) == marks[1]);
  visit.pad(PadButton::RightShoulder);
  CHECK(turn_shown(visit) == marks[2]);
  visit.key(Hotkey::PreviousPage);
  CHECK(turn_shown(visit) == marks[1]);
  visit.press("previous-turn");
  CHECK(turn_shown(visit) == marks[1] - 1);

  const Rect graph = visit.control("scrubber")->box;
  visit.hold_at(graph.at(0.5F, 0.5F));
  visit.move_to(graph.at(1, 0.5F));
  visit.release_at(graph.at(1, 0.5F));
  CHECK(turn_shown(visit) == session.run().moves - 1);
  visit.key(Hotkey::Left);
  CHECK(turn_shown(visit) == session.run().moves - 2);

  visit.press_at(graph.at(0.002F, 0.5F));
  REQUIRE(turn_shown(visit) == 0);
  visit.press("play");
  while (visit.state("review.playing") == "true") visit.wait(1, 4);
  CHECK(turn_shown(visit) == (marks[0] > 0 ? marks[0] : marks[1]));
}

TEST_CASE("An error shows the better turn first, and the played one at a press") {
  Visit visit({.window = kPhone});
  review_link_of(visit, careless_run());
  go_to_error(visit);
  CHECK(visit.state("review.shown.better") == "true");
  CHECK(visit.platform().announcements.back().find("Better: ") != std::string::npos);
  visit.press("show-played");
  CHECK(visit.state("review.shown.better") == "false");
}

TEST_CASE("Trying the better turn grades it, and touches neither the saved run nor the scores") {
  const Session session = careless_run(GENERATE(1, kRulesVersion));
  const RunReview review = review_run(session.run().setup, session.log(), session.catalog());
  Visit visit;
  begin_run(visit);
  visit.press("lane-1");
  const std::string hash = visit.state("hash");
  review_link_of(visit, session);
  go_to_error(visit);
  const int index = turn_shown(visit);
  const ReviewedTurn& turn = review.turns()[static_cast<std::size_t>(index)];
  const auto stored = visit.platform().kept.entries;

  const auto grade_of = [&](const Turn& tried) {
    if (tried.knock) {
      const Siege before = Timeline(replay_of(session)).state_before(turn.command).game.run;
      visit.press_all({"mallet",
                       concat("target-", before.battle.creature_on(tried.knock->tile)->serial),
                       concat("knock-", key_of(tried.knock->direction))});
    }
    if (visit.control("confirm-knock") != nullptr) {
      visit.press("confirm-knock");
    } else {
      make_move(visit, tried.move);
    }
    while (visit.state("attempt.grade").empty()) visit.wait(0.05F);
    visit.wait(4, 4);
    return visit.state("attempt.grade");
  };
  const auto start_over = [&] {
    visit.press(visit.state("dialog") == "ending" ? "again" : "rewind");
  };
  visit.press("try-it");
  REQUIRE(visit.screen() == "attempt");
  CHECK(grade_of(turn.played.turn) == key_of(turn.grade));
  start_over();
  CHECK(visit.state("attempt.turns") == "0");
  const std::string grade = grade_of(turn.best.turn);
  CHECK((grade == "best" || grade == "brilliant"));

  // On to the end of the fight, whichever that is.
  while (visit.state("dialog") != "ending") {
    visit.key(Hotkey::Lane1);
    visit.wait(0.25F, 4);
  }
  CHECK(visit.shows("Nothing here is saved or scored."));
  visit.press("close");
  CHECK(turn_shown(visit) == index);
  CHECK(visit.platform().kept.entries == stored);
  visit.press_all({"back", "back"});
  CHECK(visit.screen() == "siege");
  CHECK(visit.state("hash") == hash);
}

TEST_CASE("A review says what it leaves out of Live, and is tried without the clock") {
  Visit visit;
  review_link_of(visit, careless_run(kRulesVersion, Tempo::Live));
  CHECK(was_told(visit, "only the choice of move"));
  visit.press("try-it");
  const std::string health = visit.state("hero.health");
  visit.wait(10, 4);
  CHECK(visit.state("hero.health") == health);
  visit.key(Hotkey::Lane1);
  CHECK(visit.state("attempt.turns") == "1");
}

TEST_CASE("A review of Mole Rush, or of a run with no move, says that there is nothing to grade") {
  Visit visit;
  visit.game().deliver({Delivery::Kind::File, sample(1, "replay-rush.json")});
  visit.press("review");
  CHECK(visit.shows("Mole Rush is a test of reflexes"));
  visit.press("close");
  review_link_of(visit, Session({.seed = 1}, standard_catalog()));
  CHECK(visit.shows("no turn to grade"));
}

}  // namespace
}  // namespace molehold::test
