#include <algorithm>
#include <optional>

#include "bots/study.hpp"
#include "cli/faults.hpp"
#include "cli/run_options.hpp"
#include "cli/study_report.hpp"
#include "core/run/phases.hpp"

namespace molehold::cli {
namespace {

constexpr int kMostRuns = 1'000'000;
constexpr int kMostRounds = 8;
constexpr int kLongestDelayMs = 10'000;

Bot bot_from(const Arguments& arguments, const Catalog& catalog) {
  Bot bot = make_bot(arguments.choice("bot", BotKind::Greedy), 0);
  bot.knocks = arguments.choice("knocks", bot.knocks);
  bot.draft = arguments.choice("draft", bot.draft);
  bot.lookahead.rounds = arguments.number("lookahead", kPlannerRounds, 1, kMostRounds);
  const int delay_ms = arguments.number("delay", 0, 0, kLongestDelayMs);
  if (delay_ms > 0 && arguments.choice("tempo", Tempo::Tactics) != Tempo::Live) {
    throw BadInput("--delay needs --tempo live");
  }
  bot.lookahead.delay_ticks = scaled(delay_ms, kTicksPerSecond, 1000);

  Regimen& regimen = bot.regimen;
  if (arguments.has("forbid-row"))
    regimen.forbidden_row = arguments.choice("forbid-row", Upgrade{});
  if (arguments.has("favour-row"))
    regimen.favourite_row = arguments.choice("favour-row", Upgrade{});
  if (arguments.has("forbid-talent")) {
    regimen.forbidden_talent =
        find_record(catalog.talents, "talent", arguments.text("forbid-talent"));
  }
  return bot;
}

std::vector<RelicId> relics_from(const Arguments& arguments, const Catalog& catalog) {
  std::vector<RelicId> relics;
  for (const std::string& key : arguments.texts("relic")) {
    const RelicId relic = find_record(catalog.relics, "relic", key);
    if (std::ranges::count(relics, relic) > 0)
      throw BadInput(concat("--relic ", key, " is given twice"));
    relics.push_back(relic);
  }
  if (const int most = catalog.tuning.hero.most_relics; std::ssize(relics) > most) {
    throw BadInput(concat("a hero holds at most ", most, " relics"));
  }
  if (!relics.empty() && arguments.has("save-replay")) {
    throw BadInput("a run with --relic has no replay to save");
  }
  return relics;
}

Json simulate(const Arguments& arguments, Console& /*console*/) {
  std::optional<FaultyRules> faulty;
  if (arguments.has("fault")) {
    if (arguments.has("save-replay")) throw BadInput("a run with --fault has no replay to save");
    faulty.emplace(catalog_from(arguments), arguments.choice("fault", Fault{}));
  }
  const Catalog& catalog = faulty ? faulty->catalog() : catalog_from(arguments);
  const Bot model = bot_from(arguments, catalog);
  const int runs = arguments.number("runs", 100, 1, kMostRuns);
  const CostlyCounts counts{arguments.has("greedy-errors"), arguments.has("heirloom-turns"),
                            arguments.has("region-turns")};
  const std::vector<RelicId> relics = relics_from(arguments, catalog);
  const Seed seed = seed_from(arguments, "1");
  Setup setup = setup_from(arguments, seed, catalog);

  std::vector<RunSummary> summaries;
  for (int i = 0; i < runs; ++i) {
    if (i > 0) setup.seed = make_stream(seed.number, Stream::Bot, i).next();
    if (!arguments.has("class")) setup.hero_class = ClassId{i % catalog.classes.size()};
    Bot bot = model;
    bot.random = make_bot(bot.kind, setup.seed).random;
    Session session({start_run(setup, catalog, nullptr, relics), {}}, {}, catalog);
    summaries.push_back(study_run(bot, session, counts));
    if (i == 0) save_replay_if_asked(arguments, session, seed);
  }

  Json report = Json::object({{"bot", key_of(model.kind)},
                              {"difficulty", key_of(setup.difficulty)},
                              {"rules", catalog.rules}});
  for (const Json& figure : summarise(summaries, counts.greedy_errors, catalog).items) {
    report.set(figure.name, figure);
  }
  if (arguments.has("each")) report.set("each", list_runs(summaries, catalog));
  return report;
}

}  // namespace

Tool simulate_tool() {
  return {
      "simulate", "", "let a bot play runs of Siege",
      with_run_options({
          {"bot", "NAME", "random, novice, greedy (the default), planner, stayer or cycler"},
          {"runs", "N", "100 by default; without --class they go round the classes"},
          {"knocks", "HOW", "none, random or chosen; greedy and planner choose, others do not"},
          {"draft", "HOW", "random (the default), solo or synergy: its relics and talents"},
          {"relic", "KEY", "a relic that it holds from the start; may be repeated", true},
          {"lookahead", "N", "the planner's rounds, 4 by default"},
          {"delay", "MS", "the bot's reaction time in Live tempo"},
          {"forbid-row", "KEY", "a shop row that it never buys"},
          {"favour-row", "KEY", "a shop row that it buys to the cap before any other"},
          {"forbid-talent", "KEY", "a talent that it never learns"},
          {"greedy-errors", "", "count the rounds in which the greedy move is clearly worse"},
          {"heirloom-turns", "", "count the rounds in which its heirloom changes its turn"},
          {"region-turns", "", "count the rounds in which the region's rule changes the best turn"},
          {"fault", "KEY", "spoil the rules on purpose, to show that a study can notice it"},
          {"each", "", "list every run"},
      }),
      simulate};
}

}  // namespace molehold::cli
