#include "core/siege/spoils.hpp"

#include <algorithm>

#include "core/hero/levels.hpp"
#include "core/siege/difficulty.hpp"
#include "core/siege/growth.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/vitals.hpp"

namespace molehold {
namespace {

void score_kill(Fight& fight, const Creature& creature) {
  const int window = fight.catalog.tuning.rewards.combo_window_ticks;
  const int combo = fight.battle.combo.raise(fight.battle.tick, window);
  const int points = scaled(fight.kind_of(creature).threat, combo, 1);
  add_to(fight.siege.score, points);
  emit(fight, creature, {.kind = EventKind::Scored, .amount = points, .extra = combo});
}

void learn_from_kill(Fight& fight, const Enemy& kind) {
  const int experience =
      percent_of(experience_in(fight.siege.wave, fight.catalog), kind.experience_percent);
  if (gain_experience(fight.hero, experience, fight.catalog) == 0) return;
  refresh_stats(fight);
  emit(fight, {.kind = EventKind::LevelGained, .amount = fight.hero.level});
}

void remember_fallen(Battle& battle, EnemyId kind) {
  if (battle.fallen.full()) battle.fallen.erase_at(0);
  battle.fallen.push_back(kind);
}

}  // namespace

void pay_for_kill(Fight& fight, const Creature& creature) {
  if (creature.summoned) return;
  const Enemy& kind = fight.kind_of(creature);
  add_to(fight.siege.kills, 1);
  if (kind.is_boss()) {
    add_to(fight.siege.bosses_slain, 1);
  } else {
    remember_fallen(fight.battle, creature.kind);
  }
  const int loot = fight.hero.meters.looting.take_share(creature.gold, fight.stats.looting);
  change_gold(fight, creature.gold + loot, &creature);
  score_kill(fight, creature);
  learn_from_kill(fight, kind);

  const CauseScope scope(fight, {.record = RecordRef(engine_rules::kRegenOnKill)});
  heal_hero(fight, regen_on_kill(fight.stats, fight.siege.setup.difficulty, fight.catalog));
}

void pay_for_wave(Fight& fight) {
  const RewardTuning& tuning = fight.catalog.tuning.rewards;
  const int points =
      scaled(tuning.score_per_wave, fight.siege.wave, 1) +
      scaled(tuning.score_for_full_health, fight.hero.health, fight.stats.max_health);
  add_to(fight.siege.score, points);
  emit(fight, {.kind = EventKind::Scored, .amount = points});
}

int change_gold(Fight& fight, int amount, const Creature* from) {
  amount = std::max(amount, -fight.hero.gold);
  if (amount == 0) return 0;
  add_to(fight.hero.gold, amount);
  if (fight.events != nullptr) {
    record(fight, from, {.kind = EventKind::GoldChanged, .amount = amount});
  }
  if (amount > 0) trigger(fight, &Trait::on_gold, {.amount = amount});
  return amount;
}

int regen_on_kill(const Stats& stats, Difficulty difficulty, const Catalog& catalog) {
  return percent_of(stats.regen_on_kill, multipliers_of(difficulty, catalog).regen_on_kill);
}

}  // namespace molehold
