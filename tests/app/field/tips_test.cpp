#include "app/field/tips.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "bots/bot.hpp"
#include "core/run/session.hpp"
#include "support/arena.hpp"

namespace molehold::field {
namespace {

// Asks for a tip before each move, as the screen does.
Lines tips_of_run(Settings& settings, int first_wave, int last_wave) {
  const Catalog& catalog = standard_catalog();
  Session session({.seed = 5, .difficulty = Difficulty::Easy}, catalog);
  Bot bot = make_bot(BotKind::Greedy, 5);
  Lines tips;
  for (const Run& run = session.run(); run.wave <= last_wave && !run.is_over();) {
    const Command command = next_command(bot, session.game(), catalog);
    if (command.is_move() && run.wave >= first_wave) {
      const auto tip =
          next_tip(settings, run, summarise(run, catalog), {"Attack.", "Study."}, catalog);
      if (tip) tips.push_back(tip->words);
    }
    session.submit(command);
  }
  return tips;
}

}  // namespace

TEST_CASE("tips: the first wave teaches in eight words at a time") {
  Settings settings;
  const Lines tips = tips_of_run(settings, 1, 1);
  REQUIRE(tips.size() >= 5);
  CHECK(tips.front() == "Attack.");
  for (const std::string& tip : tips) CHECK(std::count(tip.begin(), tip.end(), ' ') < 8);
}

TEST_CASE("tips: later waves introduce each creature, and nothing is said twice") {
  Settings settings;
  Lines tips = tips_of_run(settings, 1, 4);
  CHECK(std::any_of(tips.begin(), tips.end(),
                    [](const std::string& tip) { return tip.starts_with("Skeleton: "); }));
  for (const std::string& tip : tips_of_run(settings, 1, 4)) tips.push_back(tip);
  std::sort(tips.begin(), tips.end());
  CHECK(std::adjacent_find(tips.begin(), tips.end()) == tips.end());
}

TEST_CASE("tips: a boss is introduced before the dangers and creatures round it") {
  Arena arena;
  arena.spawn("skeleton", {0, 0});
  arena.spawn("sapper", {2, 5});
  const int boss = arena.spawn("mudmaw", {1, 6});
  const Run& run = arena.game.run;
  Settings settings;
  first_time(settings, "attack");
  const auto next = [&] {
    return next_tip(settings, run, summarise(run, arena.catalog), {}, arena.catalog).value();
  };
  const Tip first = next();
  CHECK(first.words.starts_with("Mudmaw: "));
  CHECK(first.serial == boss);
  CHECK(next().serial != boss);
}

TEST_CASE("tips: they can be turned off") {
  Settings settings{.tips = false};
  CHECK(tips_of_run(settings, 1, 2).empty());
}

}  // namespace molehold::field
