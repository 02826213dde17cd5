#include "bots/grade.hpp"

#include <algorithm>

#include "core/hero/attributes.hpp"
#include "core/siege/arrivals.hpp"

namespace molehold {
namespace {

// How far a turn falls short of the planner's, by the Judge.
constexpr int kLeastLoss = Judge::kOneHit / 10;
constexpr int kClearLoss = Judge::kOneHit / 2;
constexpr int kGreatLoss = 5 * Judge::kOneHit;
constexpr int kManyTurns = 6;

// A round costs about this much on an empty field, and 1 more for each creature and each relic.
constexpr int kWorkOfEmptyRound = 4;

bool compares_knocks(const Siege& siege) { return siege.setup.tempo == Tempo::Tactics; }

// A rating leans a little towards its first round, which lifts any later defeat well clear of this.
bool falls_at_once(const Prospect& prospect) {
  return prospect.turn.worth < Judge::kDefeat - Judge::kDefeat / 100;
}

// The Judge prizes speed as well as health, but a slower turn that is safer does no harm in real
// play. So its word alone never makes a blunder.
Grade grade_of(const Opinion& opinion) {
  const Prospect& played = opinion.played;
  const Prospect& best = opinion.best;
  const int loss = best.turn.worth - played.turn.worth;
  if (loss < kLeastLoss) return Grade::Best;
  // Where all is lost, the one error is not to hold out for another round.
  if (best.is_doomed()) {
    return falls_at_once(played) && !falls_at_once(best) ? Grade::Mistake : Grade::Good;
  }
  if (played.is_doomed()) return Grade::Blunder;
  if (loss < kClearLoss || opinion.health_lost() < 0) return Grade::Good;
  if (opinion.costs(kBlunderPercent)) return Grade::Blunder;
  return opinion.costs(kMistakePercent) || loss >= kGreatLoss ? Grade::Mistake : Grade::Good;
}

}  // namespace

TurnGrader::TurnGrader(const Siege& siege, const Turn& played, const Catalog& catalog)
    : catalog_(&catalog),
      seen_(siege),
      search_(siege, {}, catalog),
      lines_(siege, 0, catalog),
      opinion_{.played = {played}, .max_health = stats_of(siege.hero, catalog).max_health} {
  forget_the_unseen(seen_);
  if (!compares_knocks(seen_)) search_.leave_out_knocks();
}

void TurnGrader::step() {
  if (!search_.done()) {
    search_.step();
  } else if (!is_graded_) {
    grade();
  } else if (!rivals_.empty()) {
    try_rival();
  }
}

int TurnGrader::work() const {
  return (search_.rounds_played() + lines_.rounds_played()) *
         (kWorkOfEmptyRound + seen_.battle.creatures.size() + seen_.hero.relics.size());
}

Prospect TurnGrader::rate(Turn turn, int rounds_ahead) {
  trial_ = seen_;
  if (turn.knock) play_knock(trial_, *turn.knock, *catalog_, nullptr);
  turn.worth = lines_.rate(trial_, turn.move, rounds_ahead);
  return {turn, std::max(0, lines_.foreseen().hero.health)};
}

void TurnGrader::grade() {
  is_graded_ = true;
  opinion_.played = rate(opinion_.played.turn);
  opinion_.best = rate(search_.best());
  opinion_.grade = grade_of(opinion_);
  if (opinion_.grade != Grade::Best || opinion_.played.is_doomed()) return;
  if (!is_obvious(opinion_.played.turn)) list_rivals();
}

// It is the plain move whose preview looks best.
bool TurnGrader::is_obvious(const Turn& turn) {
  if (turn.knock) return false;
  const int at_once = rate(turn, 1).turn.worth;
  return std::ranges::all_of(legal_moves(seen_, *catalog_), [&](Move move) {
    return rate({.move = move}, 1).turn.worth <= at_once;
  });
}

// The plain moves are tried first, from the back, since one of them usually ends the matter.
void TurnGrader::list_rivals() {
  const Turn& played = opinion_.played.turn;
  const auto add = [&](const Turn& turn, bool is_as_played) {
    ++opinion_.choices;
    if (!is_as_played) rivals_.push_back(turn);
  };
  for (const Knock knock : compares_knocks(seen_) ? legal_knocks(seen_, *catalog_) : KnockList{}) {
    trial_ = seen_;
    play_knock(trial_, knock, *catalog_, nullptr);
    // No move follows a knock that clears the wave.
    if (is_wave_cleared(trial_.battle, *catalog_)) {
      add({knock, {}}, knock == played.knock);
      continue;
    }
    // A plain move is still the same turn after a knock that it does not need.
    for (const Move move : legal_moves(trial_, *catalog_)) {
      add({knock, move}, move == played.move && (!played.knock || knock == played.knock));
    }
  }
  for (const Move move : legal_moves(seen_, *catalog_)) {
    add({.move = move}, move == played.move && !played.knock);
  }
  if (opinion_.choices < kManyTurns) rivals_.clear();
}

void TurnGrader::try_rival() {
  const Opinion rival{
      .played = rate(rivals_.back()), .best = opinion_.played, .max_health = opinion_.max_health};
  rivals_.pop_back();
  if (!is_error(grade_of(rival))) {
    rivals_.clear();
  } else if (rivals_.empty()) {
    opinion_.grade = Grade::Brilliant;
  }
}

}  // namespace molehold
