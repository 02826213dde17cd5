#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/base/keyed_array.hpp"
#include "core/base/percent.hpp"
#include "core/model/hero.hpp"
#include "core/model/setup.hpp"
#include "core/model/stats.hpp"

// The numbers of the rules that belong to no record. Each edition fills in its own, and leaves at 0
// those that came after it. So give a new number a meaning in which 0 is "as before".

namespace molehold {

inline constexpr int kTiers = 4;

// A number that rises in a straight line.
struct Ramp {
  int base = 0;
  int step = 0;
  int most_steps = kLargestAmount;

  [[nodiscard]] constexpr int after(int steps) const {
    return saturate(base + std::int64_t{step} * std::min(steps, most_steps));
  }
};

// In percent: 100 + linear × k + square × k² + cube × k³, where k counts waves from 0.
struct Curve {
  int linear = 0;
  int square = 0;
  int cube = 0;

  [[nodiscard]] constexpr int percent_in(int wave) const {
    const std::int64_t k = wave - 1;
    return saturate(100 + linear * k + square * k * k + cube * k * k * k);
  }
};

// The levels that give a tier's talent points.
struct Tier {
  int first_level = 0;
  int last_level = 0;
  int most_rank = 0;
};

struct HeroTuning {
  Stats base;  // of a new hero, before any trait
  int health_per_level = 0;
  int levels_per_damage = 0;
  Ramp experience_to_leave;  // by level
  std::array<Tier, kTiers> tiers{};
  int most_defence = 0;
  int most_dodge = 0;
  int skill_dodge_divisor = 0;  // of the share that defence skill alone would dodge
  int first_energy = 0;         // with a new ability
  int energy_per_round = 0;
  int bosses_for_subclass = 0;
  int bosses_for_ability = 0;
  int most_relics = 0;
};

struct CombatTuning {
  int glance_percent = 0;  // of the damage
  int burn_percent = 0;    // of the hero's damage, at each round's end
  int poison_percent = 0;
  int exposed_percent = 0;   // more damage taken
  int weakened_percent = 0;  // of the damage dealt
  int enrage_percent_per_round = 0;
  int blows_to_trample = 0;
  // Once a chain holds so many reactions, the hero's traits add no more to it; and then creatures.
  int chain_limit_for_hero = 0;
  int chain_limit_for_creatures = 0;
  int daze_ticks = 0;
  bool bonuses_multiply = false;  // or else they add up
  // An effect's percentage is of the hit that set it off, when that is more than the hero's damage.
  bool effects_inherit = false;
  bool phases_hold = false;  // a boss loses at most one phase of its health in a round
};

// In percent.
struct Multipliers {
  int health = 100;
  int damage = 100;
  int cooldown = 100;
  int melee_windup = 100;
  int gold = 100;
  int regen_on_kill = 100;
};

struct EnemyTuning {
  Curve health;
  Curve damage;
  Ramp accuracy;  // these three by wave
  Ramp defence_skill;
  Ramp experience;
  KeyedArray<Difficulty, Multipliers> difficulties;
};

struct RosterTuning {
  int kinds_in_first_wave = 0;
  int new_kinds_per_two_waves = 0;
  int campaign_percent = 0;  // of all kinds, met by the last wave
};

struct WaveTuning {
  Ramp budget;  // these three by waves after the first: see Orders
  Ramp pace;
  Ramp ranged_percent;
  int variety_percent = 0;
  int budget_for_boss = 0;
  int opening_crowd = 0;  // come ahead of the pace, so that the first move has a choice
  int most_columns = 0;   // of formations

  int deep_budget_percent = 0;
  int deep_pace_percent = 0;
  int deep_variety_percent = 0;

  int boss_enters_at_percent = 0;  // of the columns
  int friend_enters_at_percent = 0;
  int friend_chance = 0;
  int fewest_features = 0;
  int most_features = 0;

  int longest_rounds = 0;  // after which a wave that is held back starts the soft clock
  int boss_patience_rounds = 0;
  bool formations_keep_shape = false;  // their rows are only ever mirrored, and not shuffled
  int marches_alone = 0;               // the last of the opening marches, in which the mounds wait

  int most_on_field = 0;          // the mounds wait while their enemies would make more than this
  int own_formation_percent = 0;  // more weight for a formation in its own region
  int boss_patterns = 0;
};

struct RewardTuning {
  int combo_window_ticks = 0;
  int score_per_wave = 0;
  int score_for_full_health = 0;
  int wave_gold = 0;
  Ramp deep_gold;  // by wave
  Ramp deep_boss_gold;
  int gift_gold = 0;        // in place of a potion that has no room
  int relics_per_wave = 0;  // a boss leaves one in any case
};

// How likely a relic is to be offered.
struct RelicTuning {
  int weight = 0;
  int kin_weight = 0;     // it builds on a family that the hero already has a relic of
  int orphan_weight = 0;  // it builds on something that the hero has no way to make
  int rare_percent = 0;   // of any of those
  int rare_from_wave = 0;
};

struct RaidTuning {
  int every_waves = 0;
  int ticks = 0;
  Ramp gold;  // by wave
  int best_extra_percent = 0;
  int hits_for_best_extra = 0;
};

// A row of the shop.
struct UpgradeRule {
  int step = 0;  // what one purchase adds
  int cap = 0;   // purchases
  int price = 0;
  int price_rise = 0;  // for each purchase made
  Ramp stocked_after;  // the wave, by purchases made
};

struct ShopTuning {
  KeyedArray<Upgrade, UpgradeRule> rows;
  int bundle_price_percent = 0;
  int class_change_price = 0;
  int waves_per_ring_rank = 0;
  int price_percent_per_rank = 0;
  int waves_in_fashion = 0;  // older gear is stocked less often
};

// When one of a run's encounters comes: after one of two waves, in so many runs of a hundred.
struct EncounterSlot {
  std::array<int, 2> waves{};
  int chance = 0;
};

struct Tuning {
  HeroTuning hero;
  CombatTuning combat;
  EnemyTuning enemies;
  RosterTuning roster;
  WaveTuning waves;
  RewardTuning rewards;
  RaidTuning raid;
  ShopTuning shop;
  RelicTuning relics{};
  std::array<EncounterSlot, kMostEncounters> encounters{};
};

}  // namespace molehold
