// bench_review: what it costs to review the runs of the novice, the greedy bot and the planner on
// Easy, under each edition of the rules. It prints, as JSON, the most that any run took,
// and a link to the run that had the most slices.

#include "bots/review.hpp"

#include <algorithm>
#include <cstdio>
#include <string>

#include "bench/cpu_time.hpp"
#include "bots/play.hpp"
#include "content/catalog.hpp"
#include "save/formats/replay.hpp"

namespace molehold::bench {
namespace {

constexpr double kMillisPerSecond = 1e3;

struct Cost {
  int slices = 0;
  double whole = 0;
  double longest_slice = 0;
  double to_first_grade = 0;
};

Cost cost_of(const Session& session) {
  RunReview review(session.run().setup, session.log(), session.catalog());
  Cost cost;
  while (!review.done()) {
    const bool has_grade = !review.turns().empty();
    const double millis = kMillisPerSecond * seconds_of([&] { review.work(); });
    ++cost.slices;
    cost.whole += millis;
    cost.longest_slice = std::max(cost.longest_slice, millis);
    if (!has_grade) cost.to_first_grade = cost.whole;
  }
  return cost;
}

void measure() {
  Cost most;
  std::string link;
  for (int rules = 1; rules <= kRulesVersion; ++rules) {
    const Catalog& catalog = catalog_for(rules);
    for (const BotKind kind : {BotKind::Novice, BotKind::Greedy, BotKind::Planner}) {
      for (int i = 0; i < catalog.classes.size(); ++i) {
        Session session({.seed = 1, .difficulty = Difficulty::Easy, .hero_class = ClassId{i}},
                        catalog);
        Bot bot = make_bot(kind, 1);
        play_out(bot, session);
        const Cost cost = cost_of(session);
        if (cost.slices > most.slices) link = write_link(replay_of(session));
        most = {std::max(most.slices, cost.slices), std::max(most.whole, cost.whole),
                std::max(most.longest_slice, cost.longest_slice),
                std::max(most.to_first_grade, cost.to_first_grade)};
      }
    }
  }
  std::printf(R"({"slices": %d, "whole_ms": %.1f, "slice_ms": %.1f, "first_ms": %.1f, )",
              most.slices, most.whole, most.longest_slice, most.to_first_grade);
  std::printf("\"link\": \"%s\"}\n", link.c_str());
}

}  // namespace
}  // namespace molehold::bench

int main() { molehold::bench::measure(); }
