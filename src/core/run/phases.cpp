#include "core/run/phases.hpp"

#include <algorithm>

#include "core/hero/attributes.hpp"
#include "core/hero/levels.hpp"
#include "core/run/choices.hpp"
#include "core/run/encounters.hpp"
#include "core/run/raid.hpp"
#include "core/run/relic_offer.hpp"
#include "core/rush/rush.hpp"
#include "core/siege/arrivals.hpp"
#include "core/siege/wave_bounds.hpp"

namespace molehold {
namespace {

void open_wave(Run& run, const Catalog& catalog, Events* events) {
  run.phase = Phase::Siege;
  run.stall.clear();
  begin_wave(run, compose_wave(run, run.wave, run.tunnel, catalog), catalog, events);
}

// Lays out the first relics that are owed as the tunnel promised them.
void offer_the_prize(Run& run, RelicWish wish, const Catalog& catalog) {
  if ((!wish.family && !wish.rare) || run.relics_owed <= 0 ||
      run.hero.relics.size() >= catalog.tuning.hero.most_relics) {
    return;
  }
  --run.relics_owed;
  const Random random = make_stream(run.setup.seed, Stream::Relics, run.hero.relics.size());
  run.relic_offer =
      draw_relics(run, stats_of(run.hero, catalog).relic_choices, wish, random, catalog);
}

}  // namespace

Reward reward_of(const Siege& siege, int wave, Tunnel tunnel, const Catalog& catalog) {
  const bool deep = tunnel == Tunnel::Deep;
  const bool boss = static_cast<bool>(boss_of(siege, wave, catalog));
  const RewardTuning& tuning = catalog.tuning.rewards;
  const HazardId hazard = deep ? hazard_of(siege.setup.seed, wave, catalog) : HazardId{};
  const Prize prize = hazard ? catalog[hazard].prize : Prize{};
  // A boss already leaves a relic, so there the deep tunnel adds gold in place of another.
  const int danger_pay = (boss ? tuning.deep_boss_gold : tuning.deep_gold).after(wave);
  return {.gold = tuning.wave_gold + (deep ? percent_of(danger_pay, prize.gold_percent) : 0),
          .relics = std::max(tuning.relics_per_wave, boss ? 1 : 0) + (deep && !boss ? 1 : 0),
          .wish = {prize.family, prize.rare}};
}

Run start_run(const Setup& setup, const Catalog& catalog, Events* events,
              std::span<const RelicId> relics) {
  Run run;
  run.setup = setup;
  run.route = first_route(setup, catalog);
  run.hero = make_hero(setup, catalog);
  for (const RelicId relic : relics) run.hero.relics.push_back({relic});
  run.hero.health = stats_of(run.hero, catalog).max_health;
  open_wave(run, catalog, events);
  return run;
}

void start_next_wave(Run& run, Tunnel tunnel, const Catalog& catalog, Events* events) {
  run.wave = std::min(run.wave + 1, kLastEndlessWave);
  run.tunnel = tunnel;
  open_wave(run, catalog, events);
}

void end_fight_if_decided(Run& run, const Catalog& catalog, Events* events) {
  if (run.has_fallen()) {
    run.phase = Phase::Defeat;
  } else if (is_wave_cleared(run.battle, catalog)) {
    end_wave(run, catalog, events);
    if (run.wave == kLastWave) {
      run.phase = Phase::Victory;
    } else {
      make_camp(run, catalog, events);
    }
  }
}

void make_camp(Run& run, const Catalog& catalog, Events* events) {
  const Reward reward = reward_of(run, run.wave, run.tunnel, catalog);
  add_to(run.hero.gold, reward.gold);
  wear_charms(run.hero, catalog);
  run.encounter = encounter_after(run.setup.seed, run.wave, catalog);
  run.relics_owed += reward.relics + stats_of(run.hero, catalog).extra_relics;
  offer_the_prize(run, reward.wish, catalog);
  run.hero.upgrades[Upgrade::Heal] = 0;  // its cap and its price are those of one visit
  hand_over_gifts(run, catalog, events);
  run.stall = stock_stall(run, catalog);

  if (is_raided_after(run.wave, catalog)) {
    run.phase = Phase::Raid;
    run.raid = start_rush(raid_setup(run, catalog));
  } else {
    go_to_choice_or_shop(run, catalog);
  }
}

void end_raid(Run& run, const Catalog& catalog, Events* events) {
  const int extra = raid_extra(run, catalog);
  const int gold = raid_bonus(run, catalog) + extra;
  add_to(run.hero.gold, gold);
  if (events != nullptr) {
    events->push_back({.kind = EventKind::RaidEnded, .amount = gold, .extra = extra});
  }
  run.raid = {};
  run.raid_started = false;
  go_to_choice_or_shop(run, catalog);
}

void go_to_choice_or_shop(Run& run, const Catalog& catalog) {
  offer_relics(run, catalog);
  run.phase = pending_choice(run, catalog).kind == ChoiceKind::None ? Phase::Shop : Phase::Choice;
}

}  // namespace molehold
