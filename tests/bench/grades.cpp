// bench_grades: whether the review's grades mean something, as JSON. It reviews the runs of
// four bots on Hard. Then it checks each grade against what the review could not see: the planner
// plays the real wave out, once from the turn that was played and once from the better one.

#include <cstdio>
#include <string>

#include "bots/play.hpp"
#include "bots/review.hpp"
#include "content/catalog.hpp"
#include "core/run/phases.hpp"

namespace molehold::bench {
namespace {

constexpr int kRuns = 24;

// Sums over turns, of what each cost beyond the planner's.
struct Hindsight {
  int turns = 0;
  int wound_percent = 0;  // of the most health
  int defeats = 0;
};

struct Sequel {
  int wounds = 0;
  int defeats = 0;
};

Sequel rest_of_wave(Game game, const Turn& turn, const Catalog& catalog) {
  Events events;
  if (turn.knock) apply(game, command_for(*turn.knock), catalog, {&events});
  apply(game, command_for(turn.move), catalog, {&events});
  Bot planner = make_bot(BotKind::Planner, 0);
  while (game.run.phase == Phase::Siege) {
    apply(game, choose_action(planner, game.run, catalog), catalog, {&events});
  }
  Sequel sequel{.defeats = game.run.phase == Phase::Defeat ? 1 : 0};
  for (const Event& event : events) {
    if (event.kind == EventKind::HeroHurt) sequel.wounds += event.amount;
  }
  return sequel;
}

void look_back(KeyedArray<Grade, Hindsight>& all, const Session& session, const RunReview& review) {
  const Catalog& catalog = session.catalog();
  Game game{start_run(session.run().setup, catalog), {}};
  std::size_t applied = 0;
  for (const ReviewedTurn& turn : review.turns()) {
    while (applied < turn.command) apply(game, session.log()[applied++], catalog);
    if (turn.grade < Grade::Good) continue;
    const Sequel played = rest_of_wave(game, turn.played.turn, catalog);
    const Sequel best = rest_of_wave(game, turn.best.turn, catalog);
    Hindsight& hindsight = all[turn.grade];
    ++hindsight.turns;
    hindsight.wound_percent += 100 * (played.wounds - best.wounds) / turn.max_health;
    hindsight.defeats += played.defeats - best.defeats;
  }
}

void study() {
  const Catalog& catalog = standard_catalog();
  KeyedArray<Grade, Hindsight> hindsight;
  std::printf(R"({"bots": {)");
  for (const BotKind kind : {BotKind::Planner, BotKind::Greedy, BotKind::Novice, BotKind::Random}) {
    KeyedArray<Grade, int> counts;
    for (int i = 0; i < kRuns; ++i) {
      const Setup setup{.seed = static_cast<std::uint64_t>(i) + 1,
                        .difficulty = Difficulty::Hard,
                        .hero_class = ClassId{i % catalog.classes.size()}};
      Session session(setup, catalog);
      Bot bot = make_bot(kind, setup.seed);
      play_out(bot, session);
      const RunReview review = review_run(setup, session.log(), catalog);
      for (const Grade grade : all_values<Grade>()) counts[grade] += review.count(grade);
      if (kind == BotKind::Greedy || kind == BotKind::Novice) look_back(hindsight, session, review);
    }
    std::printf(R"(%s"%s": [%d, %d, %d, %d, %d])", kind == BotKind::Planner ? "" : ", ",
                std::string(key_of(kind)).c_str(), counts[Grade::Brilliant], counts[Grade::Best],
                counts[Grade::Good], counts[Grade::Mistake], counts[Grade::Blunder]);
  }
  std::printf(R"(}, "hindsight": {)");
  for (const Grade grade : {Grade::Good, Grade::Mistake, Grade::Blunder}) {
    const Hindsight& each = hindsight[grade];
    std::printf(R"(%s"%s": {"turns": %d, "wound_percent": %d, "defeats": %d})",
                grade == Grade::Good ? "" : ", ", std::string(key_of(grade)).c_str(), each.turns,
                each.wound_percent, each.defeats);
  }
  std::puts("}}");
}

}  // namespace
}  // namespace molehold::bench

int main() { molehold::bench::study(); }
