#include "bots/review.hpp"

#include "bots/hint.hpp"
#include "cli/replay_operand.hpp"
#include "cli/tool.hpp"
#include "save/playback/timeline.hpp"

namespace molehold::cli {
namespace {

Json row_of(const ReviewedTurn& turn, const Timeline& timeline, const Catalog& catalog) {
  Json row =
      Json::object({{"wave", turn.wave}, {"round", turn.round}, {"grade", key_of(turn.grade)}});
  if (!is_error(turn.grade)) return row;
  row.set("health_lost", turn.health_lost());
  const Reenactment before = timeline.state_before(turn.command);
  row.set("better", explain_turn(turn.best.turn, before.game.run, catalog).why);
  return row;
}

Json review(const Arguments& arguments, Console& /*console*/) {
  const auto [replay, verification] = open_replay(arguments.operand);
  if (verification.verdict != Verdict::Verified) {
    throw BadInput(concat("cannot review it: ", verification.cause));
  }
  if (!replay.siege) throw BadInput("cannot review it: Mole Rush has no turns to grade");

  const Catalog& catalog = catalog_of(replay);
  const RunReview graded =
      review_run(setup_of(*replay.siege, replay.seed, catalog), replay.commands, catalog);
  Json result = Json::object(
      {{"note", replay.siege->tempo == Tempo::Live
                    ? "a bot's opinion, of the moves alone: not of knocks, nor of the time taken"
                    : "a bot's opinion"}});
  for (const Grade grade : all_values<Grade>()) result.set(key_of(grade), graded.count(grade));
  const Timeline timeline(replay);
  Json turns = Json::list();
  for (const ReviewedTurn& turn : graded.turns()) turns.push(row_of(turn, timeline, catalog));
  result.set("turns", std::move(turns));
  return result;
}

}  // namespace

Tool review_tool() {
  return {"review", "FILE", "let the planner grade each turn of a replay file or link", {}, review};
}

}  // namespace molehold::cli
