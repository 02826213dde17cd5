#include "screens/review/words.hpp"

#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "text/field.hpp"
#include "text/names.hpp"
#include "text/preview_outline.hpp"

namespace molehold::review {
namespace {

std::string mistake_verdict(const Opinion& opinion) {
  if (opinion.played.is_doomed()) return tr("Mistake: you could hold out longer.");
  if (!opinion.costs(kMistakePercent)) return tr("Mistake: it is far too slow.");
  return tr("Mistake: it costs {health} health over {rounds} {rounds|round|rounds}.",
            {{"health", opinion.health_lost()}, {"rounds", kPlannerRounds}});
}

}  // namespace

std::string name_of(Grade grade) {
  switch (grade) {
    case Grade::Brilliant: return tr_in("grade", "Brilliant");
    case Grade::Best: return tr_in("grade", "Best");
    case Grade::Good: return tr_in("grade", "Good");
    case Grade::Mistake: return tr_in("grade", "Mistake");
    case Grade::Blunder: return tr_in("grade", "Blunder");
  }
  return {};
}

std::string meaning_of(Grade grade) {
  switch (grade) {
    case Grade::Brilliant: return tr("The only good turn among many, and not the obvious one.");
    case Grade::Best: return tr("The planner finds nothing better.");
    case Grade::Good: return tr("The planner prefers another turn, but little is lost.");
    case Grade::Mistake: return tr("It costs a tenth of your health, or much time.");
    case Grade::Blunder: return tr("It costs a third of your health, or the run.");
  }
  return {};
}

std::string verdict_on(const Opinion& opinion) {
  switch (opinion.grade) {
    case Grade::Brilliant:
      return tr_n("Brilliant: the only good turn of {count}.",
                  "Brilliant: the only good turn of {count}.", opinion.choices);
    case Grade::Best:
      return opinion.played.is_doomed() ? tr("Best, but all looks lost.")
                                        : tr("Best: nothing looks better.");
    case Grade::Good:
      return opinion.played.is_doomed() ? tr("Good, but all looks lost.")
                                        : tr("Good: little is lost.");
    case Grade::Mistake: return mistake_verdict(opinion);
    case Grade::Blunder: break;
  }
  if (opinion.played.is_doomed()) return tr("Blunder: it looks fatal.");
  return tr("Blunder: it costs {health} health over {rounds} {rounds|round|rounds}.",
            {{"health", opinion.health_lost()}, {"rounds", kPlannerRounds}});
}

std::string place_of(const ReviewedTurn& turn) {
  return tr("Wave {wave}, round {round}", {{"wave", turn.wave}, {"round", turn.round}});
}

std::string describe_turn(const Turn& turn, const Siege& siege, const Catalog& catalog) {
  Lines sentences;
  Preview before_move{siege, {}};
  if (turn.knock) {
    sentences.push_back(describe_knock(siege, *turn.knock, catalog));
    before_move = preview_knock(siege, *turn.knock, catalog);
    const Lines outline = outline_knock_preview(before_move, catalog);
    if (!outline.empty()) sentences.push_back(outline.front());
    if (before_move.after.has_fallen()) return join_sentences(sentences);
    if (clears_the_wave(before_move, catalog)) {
      return join_sentences({sentences.front(), tr("That clears the wave.")});
    }
  }
  const Lines outline =
      outline_preview(preview_move(before_move.after, turn.move, catalog), catalog);
  // TRANSLATORS: {move} is the name of an attack, such as "Bow". {result} is whole sentences, which
  // often start with a number: "4 hits deal 20."
  sentences.push_back(tr("{move} in lane {lane}: {result}",
                         {{"move", move_name(before_move.after, turn.move, catalog)},
                          {"lane", lane_number(turn.move.lane)},
                          {"result", outline.front()}}));
  return join_sentences(sentences);
}

std::string as_played(const std::string& words) { return tr("Played: {turn}", {{"turn", words}}); }
std::string as_better(const std::string& words) { return tr("Better: {turn}", {{"turn", words}}); }

std::string count_of(Grade grade, const RunReview& review) {
  return tr("{name}: {value}", {{"name", name_of(grade)}, {"value", review.count(grade)}});
}

std::string tally_of(const RunReview& review) {
  Lines counts;
  for (const Grade grade : all_values<Grade>()) counts.push_back(count_of(grade, review));
  return comma_listed(counts);
}

std::string note_on_the_judge() {
  return tr_n(
      "These grades are a bot’s opinion, and it can be wrong. The planner sees only what the "
      "player saw, and looks {count} round ahead. The graph is the health that it expects by then.",
      "These grades are a bot’s opinion, and it can be wrong. The planner sees only what the "
      "player saw, and looks {count} rounds ahead. The graph is the health that it expects by "
      "then.",
      kPlannerRounds);
}

std::string note_on_live() {
  return tr("In Live only the choice of move is graded: not knocks, nor the time taken.");
}

}  // namespace molehold::review
