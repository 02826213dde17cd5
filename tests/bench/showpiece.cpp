// bench_showpiece: prints, as JSON, the moments of the greedy bot's runs that the README shows: a
// round that a knock turns from a wound into a rout, and the shop after it.

#include <algorithm>
#include <utility>

#include "bench/saves.hpp"
#include "bots/play.hpp"
#include "content/catalog.hpp"
#include "core/siege/forecast.hpp"
#include "core/siege/mallet.hpp"

namespace molehold {
namespace {

constexpr int kRuns = 60;
constexpr int kLastShownWave = 6;  // later builds do too much at once for a newcomer to follow
constexpr int kMostCreatures = 9;

int count_in(const Preview& preview, EventKind kind) {
  return static_cast<int>(std::ranges::count(preview.events, kind, &Event::kind));
}

struct Rout {
  Knock knock;
  int lane = 0;
  int gain = 0;  // the kills that the knock adds to the attack, with a shot that it turns
};

Rout best_rout(const Siege& siege, const Catalog& catalog) {
  int plain_kills = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (siege.battle.is_barred(lane)) return {};
    const Preview plain = preview_move(siege, {MoveKind::Attack, lane}, catalog);
    if (count_in(plain, EventKind::HeroHurt) == 0) return {};
    plain_kills = std::max(plain_kills, count_in(plain, EventKind::Died));
  }
  Rout best;
  for (const Knock knock : legal_knocks(siege, catalog)) {
    const Preview knocked = preview_knock(siege, knock, catalog);
    for (int lane = 0; lane < kLanes; ++lane) {
      const Preview moved = preview_move(knocked.after, {MoveKind::Attack, lane}, catalog);
      if (count_in(moved, EventKind::HeroHurt) > 0 || moved.after.battle.creatures.size() < 2) {
        continue;
      }
      const int gain = count_in(knocked, EventKind::Died) + count_in(moved, EventKind::Died) +
                       count_in(moved, EventKind::Shielded) - plain_kills;
      if (gain > best.gain) best = {knock, lane, gain};
    }
  }
  return best;
}

Json find_showpiece(const Catalog& catalog) {
  Json found;
  int most = 0;
  for (int i = 0; i < kRuns; ++i) {
    const Setup setup{.seed = static_cast<std::uint64_t>(i),
                      .hero_class = ClassId{i % catalog.classes.size()}};
    Bot bot = make_bot(BotKind::Greedy, setup.seed);
    Session session(setup, catalog);
    bool wants_shop = false;
    play_out(bot, session, [&](const Game& game, Command next) {
      const Run& run = game.run;
      if (run.phase == Phase::Shop && std::exchange(wants_shop, false)) {
        found.set("shop", bench::stored(game, session.log(), catalog));
      }
      if (!starts_turn(run, next) || run.wave > kLastShownWave ||
          run.battle.creatures.size() > kMostCreatures) {
        return;
      }
      const Rout rout = best_rout(run, catalog);
      if (rout.gain <= most) return;
      most = rout.gain;
      wants_shop = true;
      found = Json::object({{"siege", bench::stored(game, session.log(), catalog)},
                            {"target", run.battle.creature_on(rout.knock.tile)->serial},
                            {"direction", key_of(rout.knock.direction)},
                            {"lane", rout.lane}});
    });
  }
  return found;
}

}  // namespace
}  // namespace molehold

int main() { molehold::bench::print(molehold::find_showpiece(molehold::standard_catalog())); }
