#include "support/chaos.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "core/hero/attributes.hpp"
#include "core/hero/belongings.hpp"
#include "core/hero/levels.hpp"
#include "core/run/choices.hpp"
#include "core/run/phases.hpp"

namespace molehold {
namespace {

ClassId class_of(SubclassId subclass, const Catalog& catalog) {
  for (const HeroClass* each : catalog.classes) {
    const auto& own = each->subclasses;
    if (std::find(own.begin(), own.end(), &catalog[subclass]) != own.end()) {
      return catalog.classes.id_of(*each);
    }
  }
  return {};
}

}  // namespace

int seeded_runs(int usual) {
  const char* asked = std::getenv("MOLEHOLD_RUNS");
  return asked != nullptr ? std::stoi(asked) : usual;
}

Game game_with_random_build(SubclassId subclass, std::uint64_t seed, const Catalog& catalog) {
  Bot bot = make_bot(BotKind::Random, seed);
  Random& random = bot.random;
  Setup setup{.seed = seed, .hero_class = class_of(subclass, catalog)};
  setup.difficulty = static_cast<Difficulty>(random.below(kCountOf<Difficulty>));
  setup.omens = random.below(kMostOmens + 1);
  if (random.chance(60)) setup.heirloom = HeirloomId{random.below(catalog.heirlooms.size())};

  Game game{start_run(setup, catalog), {}};
  Run& run = game.run;
  gain_experience(run.hero, random.between(1200, 2400), catalog);
  run.hero.subclass = {subclass};
  run.bosses_slain = standard_catalog().tuning.hero.bosses_for_ability;
  run.relics_owed = random.between(1, 12);
  for (int i = 0; i < 10; ++i) {
    const ItemId item{random.below(catalog.items.size())};
    if (has_room_for(run.hero, item, catalog)) receive(run.hero, {item}, catalog);
  }
  run.wave = random.between(6, kLastWave - 1);
  for (int act = 1; act <= act_of(run.wave); ++act) {
    const Regions regions = regions_of_act(act, catalog);
    if (regions.empty()) break;
    run.route.at(static_cast<std::size_t>(act)) = regions[random.below(regions.size())];
  }
  go_to_choice_or_shop(run, catalog);
  while (run.phase != Phase::Siege) apply(game, next_command(bot, game, catalog), catalog);
  return game;
}

Command wild_command(Random& random) {
  Command command{static_cast<CommandKind>(random.below(kCountOf<CommandKind>))};
  command.value = random.chance(80) ? random.between(-1, 4) : random.between(-300, 300);
  command.slot = random.chance(80) ? 0 : random.between(-1, 4);
  return command;
}

}  // namespace molehold
