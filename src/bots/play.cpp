#include "bots/play.hpp"

#include "core/base/hash.hpp"

namespace molehold {

Signature bench_signature(const Catalog& catalog) {
  constexpr int kRuns = 216;
  constexpr int kGreedyEvery = 5;
  constexpr int kLiveEvery = 7;

  Hash hash;
  int rounds_played = 0;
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
    rounds_played += session.run().moves;
  }
  return {hash.value, rounds_played};
}

}  // namespace molehold
