#include "bots/study.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <optional>

#include "bots/judge.hpp"
#include "bots/turns.hpp"
#include "core/siege/forecast.hpp"
#include "core/siege/mallet.hpp"
#include "core/siege/route.hpp"

namespace molehold {
namespace {

bool is_greedy_clearly_worse(const Siege& siege, const Catalog& catalog) {
  const Move greedy = best_of(rate_moves(siege, {.rounds = 1}, catalog)).move;
  const RatedMoves planned = rate_moves(siege, {}, catalog);
  for (const RatedMove& rated : planned) {
    if (rated.move == greedy) return best_of(planned).worth - rated.worth >= Judge::kOneHit;
  }
  return false;
}

bool is_crowded(const Siege& siege, const Catalog& catalog) {
  constexpr int kMostReadable = 12;
  const auto is_enemy = [&](const Creature& each) {
    return catalog[each.kind].side == Side::Enemy;
  };
  return std::ranges::count_if(siege.battle.creatures, is_enemy) > kMostReadable;
}

void weigh_region(RunSummary& summary, const Siege& siege, const Catalog& catalog) {
  if (siege.battle.terrain.empty()) return;
  Siege bare = siege;
  bare.battle.terrain.clear();
  const Turn with = best_turn(siege, {}, catalog);
  const Turn without = best_turn(bare, {}, catalog);
  const auto act = static_cast<std::size_t>(act_of(siege.wave));
  ++summary.region_rounds.at(act);
  if (with.knock != without.knock || with.move != without.move) ++summary.region_turns.at(act);
}

void note_cleared_wave(RunSummary& summary, const Run& run) {
  if (run.wave > kLastWave) return;
  const auto wave = static_cast<std::size_t>(run.wave - 1);
  summary.level_after[wave] = run.hero.level;
  summary.rounds_in[wave] =
      run.moves -
      std::accumulate(summary.rounds_in.begin(), summary.rounds_in.begin() + run.wave - 1, 0);
}

// Follows each knock to the move after it.
class KnockWatch {
 public:
  void see(RunSummary& summary, const Run& run, Command command, Bot bot, const Catalog& catalog) {
    if (starts_turn(run, command) && check_mallet(run, catalog) == Refusal::None) {
      ++summary.charged_rounds;
    }
    if (command.kind == CommandKind::Knock) {
      ++summary.knocks;
      plain_move_ = choose_move(bot, run, catalog);
      const Preview& knock = knock_.emplace(preview_knock(run, knock_in(command), catalog));
      if (!clears_the_wave(knock, catalog)) return;
      ++summary.purposes[purpose_of(knock, knock, catalog)];
      knock_.reset();
    } else if (command.is_move() && knock_) {
      const Preview round = preview_move(run, move_in(command), catalog);
      ++summary.purposes[purpose_of(*knock_, round, catalog)];
      if (move_in(command) != plain_move_) ++summary.changed_moves;
      knock_.reset();
    }
  }

 private:
  std::optional<Preview> knock_;
  Move plain_move_;
};

}  // namespace

RunSummary study_run(Bot& bot, Session& session, CostlyCounts counts) {
  const Catalog& catalog = session.catalog();
  RunSummary summary;
  std::bitset<decltype(Catalog::enemies)::kCapacity> met;
  int gold_before = 0;
  KnockWatch knocks;
  BuildWatch build(counts.heirloom_turns);

  play_out(bot, session, [&](const Game& game, Command command) {
    const Run& run = game.run;
    if (run.phase == Phase::Shop && run.hero.gold < gold_before) {
      summary.gold_spent += gold_before - run.hero.gold;
    }
    gold_before = run.hero.gold;
    if (run.encounter && !summary.encounters.contains(run.encounter))
      summary.encounters.push_back(run.encounter);
    if (command.kind == CommandKind::NextWave) note_cleared_wave(summary, run);
    knocks.see(summary, run, command, bot, catalog);
    build.see(run, command, bot, catalog);
    if (starts_turn(run, command)) {
      if (!holds_threat(run, catalog)) ++summary.quiet_rounds;
      if (is_crowded(run, catalog)) ++summary.crowded_rounds;
      if (counts.region_turns) weigh_region(summary, run, catalog);
    }
    if (!command.is_move()) return;
    if (counts.greedy_errors && is_greedy_clearly_worse(run, catalog)) ++summary.greedy_errors;
    for (const Creature& creature : run.battle.creatures) {
      const Enemy& kind = catalog[creature.kind];
      if (kind.side == Side::Enemy && kind.first_wave > 0) met.set(creature.kind.index);
    }
  });

  const Run& run = session.run();
  if (run.has_won()) note_cleared_wave(summary, run);
  summary.hero_class = run.hero.hero_class.id;
  summary.subclass = run.hero.subclass.id;
  summary.ability = run.hero.ability.id;
  summary.relics = run.hero.relics;
  summary.build = build.finish(run);
  summary.route = run.route;
  for (int wave = 1; wave <= run.wave; ++wave) {
    if (const EnemyId boss = boss_of(run, wave, catalog)) summary.bosses.push_back(boss);
  }
  summary.won = run.has_won();
  summary.wave = run.wave;
  summary.rounds = run.moves;
  summary.score = run.score;
  summary.enemy_types = static_cast<int>(met.count());
  return summary;
}

}  // namespace molehold
