#include "cli/study_report.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

namespace molehold::cli {
namespace {

using Runs = std::span<const RunSummary>;

double sum(Runs runs, auto RunSummary::* field) {
  double total = 0;
  for (const RunSummary& run : runs) total += run.*field;
  return total;
}

double ratio(double part, double whole) {
  return whole > 0 ? std::round(1000 * part / whole) / 1000 : 0;
}

// Over the runs that cleared each wave.
Result medians(Runs runs, std::array<int, kLastWave> RunSummary::* field) {
  Result by_wave = Result::array();
  for (std::size_t wave = 0; wave < kLastWave; ++wave) {
    std::vector<int> values;
    for (const RunSummary& run : runs) {
      if ((run.*field)[wave] > 0) values.push_back((run.*field)[wave]);
    }
    std::sort(values.begin(), values.end());
    by_wave.push_back(values.empty() ? Result() : Result(values[values.size() / 2]));
  }
  return by_wave;
}

std::array<int, kLastWave> defeats_by_wave(Runs runs) {
  std::array<int, kLastWave> defeats{};
  for (const RunSummary& run : runs) {
    if (!run.won) ++defeats.at(static_cast<std::size_t>(run.wave - 1));
  }
  return defeats;
}

template <class Record>
Result wins_by(Runs runs, Id<Record> RunSummary::* field, const Catalog& catalog) {
  Result table = Result::array();
  for (int i = 0; i < catalog.shelf(Id<Record>{}).size(); ++i) {
    int played = 0;
    int wins = 0;
    for (const RunSummary& run : runs) {
      if (run.*field != Id<Record>{i}) continue;
      ++played;
      wins += run.won ? 1 : 0;
    }
    if (played > 0)
      table.push_back({{"key", catalog.key(Id<Record>{i})}, {"runs", played}, {"wins", wins}});
  }
  return table;
}

}  // namespace

Result summarise(Runs runs, bool with_greedy_errors, const Catalog& catalog) {
  const auto mean = [&](auto field) {
    return ratio(sum(runs, field), static_cast<double>(runs.size()));
  };
  const auto share = [&](auto field) {
    return ratio(sum(runs, field), sum(runs, &RunSummary::rounds));
  };
  Result report{{"runs", runs.size()},
                {"wins", static_cast<int>(sum(runs, &RunSummary::won))},
                {"mean_wave", mean(&RunSummary::wave)},
                {"mean_rounds", mean(&RunSummary::rounds)},
                {"mean_score", mean(&RunSummary::score)},
                {"mean_gold_spent", mean(&RunSummary::gold_spent)},
                {"mean_enemy_types", mean(&RunSummary::enemy_types)},
                {"no_threat_share", share(&RunSummary::quiet_rounds)}};
  if (with_greedy_errors) report["greedy_error_share"] = share(&RunSummary::greedy_errors);
  report["defeats_by_wave"] = defeats_by_wave(runs);
  report["median_level_by_wave"] = medians(runs, &RunSummary::level_after);
  report["median_rounds_by_wave"] = medians(runs, &RunSummary::rounds_in);
  report["classes"] = wins_by(runs, &RunSummary::hero_class, catalog);
  report["subclasses"] = wins_by(runs, &RunSummary::subclass, catalog);
  report["abilities"] = wins_by(runs, &RunSummary::ability, catalog);
  return report;
}

Result list_runs(Runs runs, const Catalog& catalog) {
  Result list = Result::array();
  for (const RunSummary& run : runs) {
    list.push_back({{"class", catalog.key(run.hero_class)},
                    {"subclass", catalog.key(run.subclass)},
                    {"ability", catalog.key(run.ability)},
                    {"won", run.won},
                    {"wave", run.wave},
                    {"rounds", run.rounds},
                    {"score", run.score},
                    {"no_threat_rounds", run.quiet_rounds},
                    {"greedy_errors", run.greedy_errors},
                    {"enemy_types", run.enemy_types},
                    {"level_by_wave", run.level_after},
                    {"rounds_by_wave", run.rounds_in}});
  }
  return list;
}

}  // namespace molehold::cli
