#include "core/run/trials.hpp"

#include <algorithm>

#include "core/run/trial_field.hpp"
#include "core/siege/attacks.hpp"
#include "core/siege/blows.hpp"
#include "core/siege/mallet.hpp"
#include "core/siege/moves.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/round.hpp"
#include "core/siege/strikes.hpp"

namespace molehold {
namespace {

constexpr int kMostTrialAttacks = 8;
constexpr int kMostTrialBlows = 40;
constexpr Meter kFullMeter{99};

// Counts how often something comes in a series, and the longest wait for it.
struct Cadence {
  int count = 0;
  int longest = kUntold;
  int waited = 0;

  void note(bool came) {
    ++waited;
    if (!came) return;
    ++count;
    longest = std::max(longest, waited);
    waited = 0;
  }
};

Move standing_attack(const Siege& siege) { return {MoveKind::Attack, siege.battle.stance.lane}; }

bool any_event(const Events& events, auto matches) {
  return std::any_of(events.begin(), events.end(), matches);
}

int total_of(const Events& events, EventKind kind) {
  int total = 0;
  for (const Event& event : events) add_to(total, event.kind == kind ? event.amount : 0);
  return total;
}

// The hero is kept standing, and the meters give neither a critical nor a glance.
void play_plain_round(Siege& siege, int health, const Catalog& catalog) {
  siege.hero.health = health;
  siege.hero.meters.critical = siege.hero.meters.glance = {};
  play_round(siege, standing_attack(siege), catalog, nullptr);
}

int attacks_to_kill(const Siege& field, EnemyId kind, const Catalog& catalog) {
  Siege siege = with_one(field, kind, catalog);
  if (siege.battle.creatures.empty() || catalog[kind].is_boss()) return kUntold;
  const int serial = siege.battle.creatures[0].serial;
  for (int attacks = 1; attacks <= kMostTrialAttacks; ++attacks) {
    play_plain_round(siege, field.hero.health, catalog);
    if (siege.battle.creature_with(serial) != nullptr) continue;
    return siege.kills > field.kills ? attacks : kUntold;
  }
  return kUntold;
}

void take_dummys_blow(Fight& fight) {
  Creature& dummy = fight.battle.creatures[0];
  const CauseScope scope(fight, cause_of(fight.kind_of(dummy)));
  dummy.aim = kAllLanes;
  deal_blow(fight, dummy, swing_damage(dummy, fight.battle, fight.catalog));
  settle(fight);
}

int blows_survived(const Siege& field, EnemyId kind, const Catalog& catalog) {
  Siege siege = with_dummy(field, kind, catalog);
  if (siege.battle.creatures.empty() || catalog[kind].reach == Reach::None) return kUntold;
  Fight fight(siege, catalog, nullptr);
  for (int blows = 0; blows <= kMostTrialBlows; ++blows) {
    take_dummys_blow(fight);
    if (siege.has_fallen()) return blows;
  }
  return kUntold;
}

// Returns the hero as the kill leaves him.
Hero after_killing(const Siege& field, EnemyId kind, const Catalog& catalog, Events* events) {
  Siege siege = with_one(field, kind, catalog);
  Fight fight(siege, catalog, events);
  if (!siege.battle.creatures.empty()) slay(fight, siege.battle.creatures[0]);
  settle(fight);
  return siege.hero;
}

void try_wave(Trials& trials, const Siege& field, const WavePlan& plan, const Catalog& catalog) {
  Kinds tried;
  Siege looting = field;
  for (const Column& column : plan.schedule) {
    for (const EnemyId kind : column.kinds) {
      if (!kind || catalog[kind].side != Side::Enemy) continue;
      looting.hero = after_killing(looting, kind, catalog, nullptr);
      if ((tried & only_kind(kind)).any()) continue;
      tried |= only_kind(kind);
      trials.duels[kind.index] = {attacks_to_kill(field, kind, catalog),
                                  blows_survived(field, kind, catalog)};
    }
  }
  trials.wave_gold = looting.hero.gold - field.hero.gold;
}

int damage_of_attack(const Siege& dummy, Meter critical, const Catalog& catalog) {
  Siege siege = dummy;
  siege.hero.meters.critical = critical;
  Fight fight(siege, catalog, nullptr);
  make_move(fight, standing_attack(siege));
  return health_lost(dummy.battle, siege.battle);
}

void try_attacks(Trials& trials, Siege siege, const Catalog& catalog) {
  Events events;
  Fight fight(siege, catalog, &events);
  const int gold = siege.hero.gold;
  const Battle before = siege.battle;
  Cadence criticals;
  for (int i = 0; i < kSeriesLength; ++i) {
    // Wounded enough to be healed, and too little for rules that wait for a desperate hero.
    siege.hero.health = percent_of(fight.stats.max_health, 60);
    events.clear();
    make_move(fight, standing_attack(siege));
    criticals.note(any_event(events, [](const Event& event) { return event.critical; }));
    trials.glances += any_event(events, [](const Event& event) { return event.glancing; }) ? 1 : 0;
    add_to(trials.healed_by_attacks, total_of(events, EventKind::HeroHealed));
  }
  trials.series_damage = health_lost(before, siege.battle);
  trials.criticals = criticals.count;
  trials.attacks_per_critical = criticals.longest;
  trials.gold_from_attacks = std::max(0, siege.hero.gold - gold);
}

void try_blows(Trials& trials, Siege siege, const Catalog& catalog) {
  if (siege.battle.creatures.empty()) return;
  Events events;
  Fight fight(siege, catalog, &events);
  Cadence dodges;
  for (int i = 0; i < kSeriesLength; ++i) {
    siege.hero.health = fight.stats.max_health;
    events.clear();
    take_dummys_blow(fight);
    dodges.note(
        any_event(events, [](const Event& event) { return event.kind == EventKind::HeroDodged; }));
    add_to(trials.lost_to_blows, total_of(events, EventKind::HeroHurt));
    if (i == 0) trials.lost_to_blow = trials.lost_to_blows;
  }
  trials.dodges = dodges.count;
  trials.blows_per_dodge = dodges.longest;
}

void try_crowd(Trials& trials, const Siege& crowd, const Catalog& catalog) {
  Siege siege = crowd;
  const Knock knock{kTrialTile, Direction::Back};
  if (check_knock(siege, knock, catalog) == Refusal::None) {
    play_knock(siege, knock, catalog, nullptr);
    trials.knock_damage = health_lost(crowd.battle, siege.battle);
    siege = crowd;
  }
  for (int i = 0; i < kCrowdRounds; ++i) {
    play_plain_round(siege, crowd.hero.health, catalog);
  }
  trials.crowd_damage = health_lost(crowd.battle, siege.battle);
  trials.crowd_ward = siege.hero.ward;
}

Trials trials_on(const Siege& field, const WavePlan& plan, const Catalog& catalog) {
  Trials trials;
  trials.health = field.hero.health;
  try_wave(trials, field, plan, catalog);
  try_crowd(trials, with_crowd(field, catalog), catalog);

  Siege dummy = with_dummy(field, plainest_kind(catalog), catalog);
  dummy.hero.meters = {};
  trials.attack_damage = damage_of_attack(dummy, {}, catalog);
  trials.critical_damage = damage_of_attack(dummy, kFullMeter, catalog);
  try_attacks(trials, dummy, catalog);
  try_blows(trials, dummy, catalog);

  Siege wounded = field;
  wounded.hero.health = 1;
  Events events;
  after_killing(wounded, plainest_kind(catalog), catalog, &events);
  trials.healed_by_kill = total_of(events, EventKind::HeroHealed);
  return trials;
}

Siege after_drinking(Siege siege, int rounds_waited, const Catalog& catalog, Events* events) {
  Fight fight(siege, catalog, events);
  make_move(fight, {MoveKind::Potion, kTrialTile.lane, siege.hero.potions.size() - 1});
  advance(fight, rounds(rounds_waited));
  return siege;
}

}  // namespace

Trials run_trials(const Siege& camp, const WavePlan& plan, const Catalog& catalog) {
  return trials_on(empty_field(camp, plan, catalog), plan, catalog);
}

PotionTrial run_potion_trial(const Siege& camp, const WavePlan& plan, const Catalog& catalog) {
  Siege field = empty_field(camp, plan, catalog);
  Siege drunk = field;
  drunk.hero = after_drinking(field, 0, catalog, nullptr).hero;
  PotionTrial trial{.afterwards = trials_on(drunk, plan, catalog)};

  // The hero's ground and relics hurt a crowd that is only waited for, which is not the potion's.
  const Siege crowd = with_crowd(field, catalog);
  Siege sober = crowd;
  Fight waiting(sober, catalog, nullptr);
  advance(waiting, rounds(kCrowdRounds));
  trial.crowd_damage =
      health_lost(crowd.battle, after_drinking(crowd, kCrowdRounds, catalog, nullptr).battle) -
      health_lost(crowd.battle, sober.battle);

  field.hero.health = 1;
  Events events;
  after_drinking(field, 0, catalog, &events);
  trial.healed = total_of(events, EventKind::HeroHealed);
  return trial;
}

}  // namespace molehold
