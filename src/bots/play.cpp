#include "bots/play.hpp"

#include "bots/rush_model.hpp"
#include "core/base/hash.hpp"
#include "core/run/phases.hpp"

namespace molehold {

std::uint64_t bench_signature(const Catalog& catalog) {
  constexpr int kRuns = 216;
  constexpr int kGreedyEvery = 5;
  constexpr int kLiveEvery = 7;

  Hash hash;
  for (int i = 0; i < kRuns; ++i) {
    const Setup setup{
        .seed = static_cast<std::uint64_t>(i),
        .difficulty = static_cast<Difficulty>(i / catalog.classes.size() % kCountOf<Difficulty>),
        .tempo = i % kLiveEvery == 0 ? Tempo::Live : Tempo::Tactics,
        .hero_class = ClassId{i % catalog.classes.size()},
        .omens = i % (catalog.omens.size() + 1)};
    Bot bot = make_bot(i % kGreedyEvery == 0 ? BotKind::Greedy : BotKind::Random, setup.seed);
    Session session(setup, catalog);
    play_out(bot, session);
    hash.add(hash_of(session.run(), catalog));
    // Links store commands by number, so what those numbers mean is part of the rules.
    for (const Command command : session.log()) {
      hash.add(static_cast<std::uint64_t>(command.kind));
      hash.add(static_cast<std::uint64_t>(command.value));
    }
  }
  for (const RushLevel level : all_values<RushLevel>()) {
    for (const RushRules rules : all_values<RushRules>()) {
      for (const bool assisted : {false, true}) {
        hash.add(
            hash_fields(play_rush({}, {.level = level, .rules = rules, .assisted = assisted})));
      }
    }
  }
  return hash.value;
}

int play_at_random(int runs, const Catalog& catalog) {
  int rounds_played = 0;
  for (int i = 0; i < runs; ++i) {
    const Setup setup{.seed = static_cast<std::uint64_t>(i),
                      .hero_class = ClassId{i % catalog.classes.size()}};
    Bot bot = make_bot(BotKind::Random, setup.seed);
    Game game{start_run(setup, catalog), {}};
    while (!game.run.is_over()) apply(game, next_command(bot, game, catalog), catalog);
    add_to(rounds_played, game.run.moves);
  }
  return rounds_played;
}

}  // namespace molehold
