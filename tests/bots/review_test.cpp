#include "bots/review.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <tuple>
#include <utility>

#include "bots/bot.hpp"
#include "core/run/phases.hpp"
#include "core/run/session.hpp"
#include "core/siege/round.hpp"
#include "support/arena.hpp"

namespace molehold {
namespace {

Opinion opinion_of(const Siege& siege, const Turn& turn) {
  TurnGrader grader(siege, turn, standard_catalog());
  while (!grader.done()) grader.step();
  return grader.opinion();
}

auto gist_of(const Opinion& opinion) {
  return std::tuple(opinion.grade, opinion.played.turn.worth, opinion.played.health,
                    opinion.best.turn.knock, opinion.best.turn.move, opinion.best.turn.worth,
                    opinion.best.health);
}

Session opening_of(BotKind kind, int moves, const Setup& setup, int rules = kRulesVersion) {
  Session session(setup, catalog_for(rules));
  Bot bot = make_bot(kind, 1);
  while (session.run().moves < moves && !session.run().is_over()) {
    session.submit(next_command(bot, session.game(), session.catalog()));
  }
  return session;
}

RunReview review_of(const Session& session) {
  return review_run(session.run().setup, session.log(), session.catalog());
}

int errors_in(const RunReview& review) {
  return review.count(Grade::Mistake) + review.count(Grade::Blunder);
}

constexpr Move attack_on(int lane) { return {MoveKind::Attack, lane}; }

// An Archer in the first lane, that cannot be killed in time, has taken aim at the middle one.
Arena under_fire() {
  Arena arena;
  arena.spawn("archer", {0, 5}, 9000);
  arena.battle().knocks = 0;
  while (arena.marks().empty() || arena.marks()[0].moves_away() > 1) arena.wait_rounds();
  arena.battle().creatures[0].aim = only_lane(1);
  REQUIRE(arena.marks()[0].lanes == only_lane(1));
  return arena;
}

TEST_CASE("the same wound is graded by the share of health that it costs") {
  const auto [hits, grade] = GENERATE(std::pair(2, Grade::Blunder), std::pair(6, Grade::Mistake));
  Arena arena = under_fire();
  Creature& archer = arena.battle().creatures[0];
  archer.weapon_damage = arena.stats().max_health / hits;
  const Opinion opinion = opinion_of(arena.game.run, {.move = attack_on(1)});
  CHECK(opinion.grade == grade);
  CHECK(opinion.best.turn.move.lane != 1);
  CHECK(opinion_of(arena.game.run, opinion.best.turn).grade <= Grade::Best);
}

TEST_CASE("walking into a defeat is a blunder, and stepping aside is not brilliant") {
  Arena arena = under_fire();
  arena.hero().health = 1;
  const Opinion fatal = opinion_of(arena.game.run, {.move = attack_on(1)});
  CHECK(fatal.grade == Grade::Blunder);
  CHECK(fatal.played.is_doomed());
  CHECK(opinion_of(arena.game.run, fatal.best.turn).grade == Grade::Best);
}

TEST_CASE("the judge sees neither the seed nor who is still to come") {
  const Catalog& rules = standard_catalog();
  Game game{start_run({.seed = 3}, rules), {}};
  Bot novice = make_bot(BotKind::Novice, 1);
  int turns_with_secrets = 0;
  while (game.run.phase == Phase::Siege && game.run.moves < 4) {
    const Command move = choose_action(novice, game.run, rules);
    Siege other = game.run;
    other.setup.seed += 99;
    for (Column& column : other.battle.schedule) {
      column.kinds.fill(rules.enemies.find("archer"));
      column.delay = 1;
    }
    const auto played_on = [&](Siege siege) {
      for (int i = 0; i < kPlannerRounds; ++i) play_round(siege, attack_on(1), rules, nullptr);
      return siege.battle.next_serial;
    };
    turns_with_secrets += played_on(other) != played_on(game.run) ? 1 : 0;
    CHECK(gist_of(opinion_of(other, {.move = move_in(move)})) ==
          gist_of(opinion_of(game.run, {.move = move_in(move)})));
    apply(game, move, rules);
  }
  // The change is one that the search would have met.
  CHECK(turns_with_secrets > 0);
}

TEST_CASE("a turn's grade owes nothing to what was played after it, nor to the size of a slice") {
  const Session session = opening_of(BotKind::Novice, 6, {.seed = 2});
  const RunReview whole = review_of(session);
  REQUIRE(whole.turns().size() == 6);
  std::vector<Command> start = session.log();
  start.resize(whole.turns()[3].command);
  RunReview sliced(session.run().setup, start, session.catalog());
  int slices = 0;
  for (int percent = 0; !sliced.done(); ++slices) {
    sliced.work(1);
    CHECK(std::exchange(percent, sliced.percent_done()) <= sliced.percent_done());
  }
  CHECK(slices > 10);
  REQUIRE(sliced.turns().size() == 3);
  for (std::size_t i = 0; i < 3; ++i)
    CHECK(gist_of(sliced.turns()[i]) == gist_of(whole.turns()[i]));
}

TEST_CASE("the planner's turns are all best, with their knocks, and random ones are not") {
  const int rules = GENERATE(1, kRulesVersion);
  const Setup setup{.seed = 1, .difficulty = Difficulty::Hard};
  const Session planned = opening_of(BotKind::Planner, 10, setup, rules);
  const RunReview review = review_of(planned);
  CHECK(std::ssize(review.turns()) >= planned.run().moves);
  CHECK(review.count(Grade::Best) + review.count(Grade::Brilliant) == std::ssize(review.turns()));
  CHECK(std::ranges::count_if(review.turns(), [](const ReviewedTurn& turn) {
          return turn.played.turn.knock.has_value();
        }) == std::ranges::count(planned.log(), CommandKind::Knock, &Command::kind));
  CHECK(errors_in(review_of(opening_of(BotKind::Random, 20, setup, rules))) > 0);
}

// Under rules 1, which never change.
TEST_CASE("a brilliant turn is the only one that is no error, unless a hint gave it away") {
  const Session session =
      opening_of(BotKind::Planner, 40, {.seed = 1, .difficulty = Difficulty::Hard}, 1);
  const Catalog& rules = session.catalog();
  const RunReview review = review_of(session);
  const auto found = std::ranges::find(review.turns(), Grade::Brilliant, &ReviewedTurn::grade);
  REQUIRE(found != review.turns().end());

  Session before(session.run().setup, rules);
  while (before.log().size() < found->command) before.submit(session.log()[before.log().size()]);
  const MoveList moves = legal_moves(before.run(), rules);
  CHECK(found->choices == moves.size());
  for (const Move move : moves) {
    TurnGrader grader(before.run(), {.move = move}, rules);
    while (!grader.done()) grader.step();
    CHECK(is_error(grader.opinion().grade) == (move != found->played.turn.move));
  }

  before.submit({CommandKind::Hint});
  before.submit(command_for(found->played.turn.move));
  CHECK(review_of(before).turns().back().grade == Grade::Best);
}

TEST_CASE("a turn that was taken back is left out") {
  Session session({.seed = 1}, standard_catalog());
  const KnockList knocks = legal_knocks(session.run(), session.catalog());
  REQUIRE_FALSE(knocks.empty());
  for (const Command command : {command_for(knocks[0]), command_for(attack_on(0)),
                                Command{CommandKind::Rewind}, command_for(attack_on(2))}) {
    REQUIRE(session.submit(command) == Refusal::None);
  }
  const RunReview review = review_of(session);
  REQUIRE(review.turns().size() == 1);
  CHECK(review.turns()[0].command == 3);
  CHECK(review.turns()[0].played.turn.move == attack_on(2));
}

TEST_CASE("in Live each move is a turn, and no knock is graded or advised") {
  const Session session = opening_of(BotKind::Greedy, 10, {.seed = 1, .tempo = Tempo::Live});
  REQUIRE(std::ranges::count(session.log(), CommandKind::Knock, &Command::kind) > 0);
  const RunReview review = review_of(session);
  CHECK(std::ssize(review.turns()) == session.run().moves);
  for (const ReviewedTurn& turn : review.turns()) {
    CHECK_FALSE(turn.played.turn.knock);
    CHECK_FALSE(turn.best.turn.knock);
  }
}

}  // namespace
}  // namespace molehold
