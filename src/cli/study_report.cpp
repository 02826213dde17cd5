#include "cli/study_report.hpp"

#include <algorithm>
#include <cmath>

namespace molehold::cli {
namespace {

using Runs = std::span<const RunSummary>;

double sum(Runs runs, auto RunSummary::* field) {
  double total = 0;
  for (const RunSummary& run : runs) total += run.*field;
  return total;
}

Json ratio(double part, double whole) {
  // Scaled before it is divided, so that an exact half always rounds up.
  return Json::decimal(whole > 0 ? std::round(1000 * part / whole) / 1000 : 0, 3);
}

// Over the runs that cleared each wave.
Json medians(Runs runs, std::array<int, kLastWave> RunSummary::* field) {
  Json by_wave = Json::list();
  for (std::size_t wave = 0; wave < kLastWave; ++wave) {
    std::vector<int> values;
    for (const RunSummary& run : runs) {
      if ((run.*field)[wave] > 0) values.push_back((run.*field)[wave]);
    }
    std::sort(values.begin(), values.end());
    by_wave.push(values.empty() ? Json() : Json(values[values.size() / 2]));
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
Json wins_by(Runs runs, Id<Record> RunSummary::* field, const Catalog& catalog) {
  Json table = Json::list();
  for (int i = 0; i < catalog.shelf(Id<Record>{}).size(); ++i) {
    int played = 0;
    int wins = 0;
    for (const RunSummary& run : runs) {
      if (run.*field != Id<Record>{i}) continue;
      ++played;
      wins += run.won ? 1 : 0;
    }
    if (played > 0)
      table.push(
          Json::object({{"key", catalog.key(Id<Record>{i})}, {"runs", played}, {"wins", wins}}));
  }
  return table;
}

Json purpose_shares(Runs runs) {
  Json shares = Json::object({});
  for (const Purpose purpose : all_values<Purpose>()) {
    double knocks = 0;
    for (const RunSummary& run : runs) knocks += run.purposes[purpose];
    shares.set(key_of(purpose), ratio(knocks, sum(runs, &RunSummary::knocks)));
  }
  return shares;
}

Json relic_keys(const RunSummary& run, const Catalog& catalog) {
  Json keys = Json::list();
  for (const Held<Relic>& relic : run.relics) keys.push(catalog.key(relic.id));
  return keys;
}

Json event_keys(const RunSummary& run, const Catalog& catalog) {
  Json keys = Json::list();
  for (const EncounterId each : run.encounters) keys.push(catalog.key(each));
  return keys;
}

Json purpose_counts(const RunSummary& run) {
  Json counts = Json::object({});
  for (const Purpose purpose : all_values<Purpose>()) {
    counts.set(key_of(purpose), run.purposes[purpose]);
  }
  return counts;
}

Json keys_in(const auto& ids, const Catalog& catalog) {
  Json keys = Json::list();
  for (const auto id : ids) {
    if (id) keys.push(catalog.key(id));
  }
  return keys;
}

}  // namespace

Json summarise(Runs runs, bool with_greedy_errors, const Catalog& catalog) {
  const auto mean = [&](auto field) {
    return ratio(sum(runs, field), static_cast<double>(runs.size()));
  };
  const auto share = [&](auto field) {
    return ratio(sum(runs, field), sum(runs, &RunSummary::rounds));
  };
  Json report = Json::object({{"runs", runs.size()},
                              {"wins", static_cast<int>(sum(runs, &RunSummary::won))},
                              {"mean_wave", mean(&RunSummary::wave)},
                              {"mean_rounds", mean(&RunSummary::rounds)},
                              {"mean_score", mean(&RunSummary::score)},
                              {"mean_gold_spent", mean(&RunSummary::gold_spent)},
                              {"mean_enemy_types", mean(&RunSummary::enemy_types)},
                              {"no_threat_share", share(&RunSummary::quiet_rounds)}});
  if (with_greedy_errors) report.set("greedy_error_share", share(&RunSummary::greedy_errors));
  report.set("mean_knocks", mean(&RunSummary::knocks));
  report.set("changed_move_share",
             ratio(sum(runs, &RunSummary::changed_moves), sum(runs, &RunSummary::charged_rounds)));
  report.set("knock_purposes", purpose_shares(runs));
  report.set("defeats_by_wave", Json::list(defeats_by_wave(runs)));
  report.set("median_level_by_wave", medians(runs, &RunSummary::level_after));
  report.set("median_rounds_by_wave", medians(runs, &RunSummary::rounds_in));
  report.set("classes", wins_by(runs, &RunSummary::hero_class, catalog));
  report.set("subclasses", wins_by(runs, &RunSummary::subclass, catalog));
  report.set("abilities", wins_by(runs, &RunSummary::ability, catalog));
  return report;
}

Json list_runs(Runs runs, const Catalog& catalog) {
  Json list = Json::list();
  for (const RunSummary& run : runs) {
    list.push(Json::object({{"class", catalog.key(run.hero_class)},
                            {"subclass", catalog.key(run.subclass)},
                            {"ability", catalog.key(run.ability)},
                            {"regions", keys_in(run.route, catalog)},
                            {"bosses", keys_in(run.bosses, catalog)},
                            {"won", run.won},
                            {"wave", run.wave},
                            {"rounds", run.rounds},
                            {"score", run.score},
                            {"no_threat_rounds", run.quiet_rounds},
                            {"greedy_errors", run.greedy_errors},
                            {"enemy_types", run.enemy_types},
                            {"knocks", run.knocks},
                            {"charged_rounds", run.charged_rounds},
                            {"changed_moves", run.changed_moves},
                            {"knock_purposes", purpose_counts(run)},
                            {"relics", relic_keys(run, catalog)},
                            {"events", event_keys(run, catalog)},
                            {"most_kills_in_a_turn", run.build.most_kills},
                            {"last_wave_attacks", run.build.last_attacks},
                            {"last_wave_attack_damage", run.build.last_damage},
                            {"last_boss_rounds", run.build.last_boss_rounds},
                            {"heirloom_turns", run.build.heirloom_turns},
                            {"crowded_rounds", run.crowded_rounds},
                            {"region_rounds_by_act", Json::list(run.region_rounds)},
                            {"region_turns_by_act", Json::list(run.region_turns)},
                            {"level_by_wave", Json::list(run.level_after)},
                            {"rounds_by_wave", Json::list(run.rounds_in)}}));
  }
  return list;
}

}  // namespace molehold::cli
