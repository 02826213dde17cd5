#include "bots/play.hpp"

#include "core/run/phases.hpp"

namespace molehold {

int play_at_random(int runs, const Catalog& catalog) {
  int rounds_played = 0;
  Game game;
  for (int i = 0; i < runs; ++i) {
    const Setup setup{.seed = static_cast<std::uint64_t>(i),
                      .hero_class = ClassId{i % catalog.classes.size()}};
    Bot bot = make_bot(BotKind::Random, setup.seed);
    game.run = start_run(setup, catalog);
    game.before_move.reset();
    while (!game.run.is_over()) apply(game, next_command(bot, game, catalog), catalog);
    add_to(rounds_played, game.run.moves);
  }
  return rounds_played;
}

}  // namespace molehold
