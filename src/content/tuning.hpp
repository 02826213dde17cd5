#pragma once

#include "core/base/clock.hpp"
#include "core/model/tile.hpp"
#include "core/model/tuning.hpp"

// The numbers of the newest rules. Older editions keep their own.

namespace molehold::newest {

inline constexpr HeroTuning kHero{
    .base = {.max_health = 20,
             .strength = 10,
             .damage = 6,
             .accuracy = 10,
             .defence_skill = 5,
             .critical_chance = 10,
             .critical_damage = 150,
             .starting_magic = 2,
             .max_magic = 6,
             .rewinds = 1,
             .opening_marches = 5,
             .patience_rounds = 10,
             .rest_percent = 30,
             .goods = 5,
             .relic_choices = 3,
             .max_knocks = 2,
             .starting_knocks = 1,
             .rounds_per_knock = 3,
             // At 100% nearly every good knock is a collision, and the choice goes out of it.
             .collision_percent = 50,
             .shield_percent = 200},
    .health_per_level = 5,
    .levels_per_damage = 4,
    .experience_to_leave = {5, 5},
    .tiers = {{{2, 6, 2}, {7, 12, 2}, {13, 20, 3}, {21, 30, 4}}},
    .most_defence = 70,
    .most_dodge = 60,
    // Defence skill alone would dodge half of all attacks; this keeps it a part beside Evasion.
    .skill_dodge_divisor = 5,
    .first_energy = 50,
    .energy_per_round = 5,
    .bosses_for_subclass = 4,
    .bosses_for_ability = 5,
    .most_relics = 16,
};

inline constexpr CombatTuning kCombat{
    .glance_percent = 50,
    .burn_percent = 40,
    .poison_percent = 20,
    .exposed_percent = 40,
    .weakened_percent = 50,
    .enrage_percent_per_round = 10,
    .blows_to_trample = 3,
    .chain_limit_for_hero = 1000,
    // Higher, so that whoever dies in a stopped chain still splits, explodes or drops its loot.
    .chain_limit_for_creatures = 1200,
    .daze_ticks = rounds(1),
    .bonuses_multiply = true,
    .effects_inherit = true,
    .phases_hold = true,
};

// The hero's talents, gear and relics multiply, so growth must curve: were it linear, nearly every
// defeat would fall in the first waves. Health must grow too: an enemy that dies of any hit never
// gets to be dangerous.
inline constexpr EnemyTuning kEnemies{
    .health = {168, 26, 6},
    .damage = {143, 21, 2},
    .accuracy = {8, 3},
    .defence_skill = {1, 1},
    .experience = {4, 1},
    .difficulties = {{{
        {.health = 65, .damage = 60, .cooldown = 125},
        {},
        {.health = 140,
         .damage = 150,
         .cooldown = 80,
         .melee_windup = 70,
         .gold = 150,
         .regen_on_kill = 150},
    }}},
};

inline constexpr RosterTuning kRoster{
    .kinds_in_first_wave = 2,
    // The region brings its own as well.
    .new_kinds_per_two_waves = 2,
    .campaign_percent = 67,
};

inline constexpr WaveTuning kWaves{
    // After wave 13, enemies only grow stronger.
    .budget = {140, 22, 12},
    .pace = {185, 10, 4},
    .ranged_percent = {20, 8, 9},
    .variety_percent = 50,
    .budget_for_boss = 70,
    .opening_crowd = 2,
    .most_columns = 22,
    // The deep tunnel's danger is its hazard, and the most mixed formations.
    .deep_budget_percent = 100,
    .deep_pace_percent = 125,
    .deep_variety_percent = 400,
    // A boss that came late would be left to fight alone.
    .boss_enters_at_percent = 15,
    .friend_enters_at_percent = 30,
    .friend_chance = 35,
    .fewest_features = 1,
    .most_features = 2,
    .longest_rounds = 30,
    // A boss and its summons take longer to kill, without any stalling.
    .boss_patience_rounds = 5,
    // Who stands beside whom is what makes a formation a problem for the Mallet.
    .formations_keep_shape = true,
    // The fight starts near the wall, without the whole wave on the field.
    .marches_alone = 2,
    // Two fewer than can be read at a glance, which leaves room for summons.
    .most_on_field = 10,
    .own_formation_percent = 200,
    .boss_patterns = 2,
};

inline constexpr RewardTuning kRewards{
    .combo_window_ticks = rounds(2),
    .score_per_wave = 200,
    .score_for_full_health = 500,
    .wave_gold = 45,
    .deep_gold = {4, 2, 10},
    .deep_boss_gold = {16, 2, 10},
    .gift_gold = 15,
    .relics_per_wave = 1,
};

inline constexpr RelicTuning kRelics{
    .weight = 10,
    .kin_weight = 24,
    .orphan_weight = 8,
    .rare_percent = 70,
    .rare_from_wave = 3,
};

inline constexpr RaidTuning kRaid{
    .every_waves = 3,
    .ticks = 15 * kTicksPerSecond,
    .gold = {8, 4, 10},
    .best_extra_percent = 25,
    .hits_for_best_extra = 20,
};

// Prices rise steeply, or Hard's richer kills would buy its multipliers back.
inline constexpr auto kRows = [] {
  KeyedArray<Upgrade, UpgradeRule> rows;
  rows[Upgrade::Heal] = {.step = 35, .cap = 3, .price = 8, .price_rise = 12};
  rows[Upgrade::MaxHealth] = {.step = 6, .cap = 5, .price = 10, .price_rise = 16};
  rows[Upgrade::Damage] = {.step = 1, .cap = 8, .price = 12, .price_rise = 16};
  rows[Upgrade::CriticalDamage] = {.step = 25, .cap = 4, .price = 10, .price_rise = 16};
  rows[Upgrade::CriticalChance] = {.step = 8, .cap = 5, .price = 10, .price_rise = 16};
  rows[Upgrade::Evasion] = {.step = 4, .cap = 5, .price = 12, .price_rise = 16};
  rows[Upgrade::Lifesteal] = {.step = 1, .cap = 4, .price = 14, .price_rise = 24};
  rows[Upgrade::Defence] = {.step = 6, .cap = 5, .price = 12, .price_rise = 16};
  rows[Upgrade::Looting] = {.step = 15, .cap = 3, .price = 10, .price_rise = 20};
  rows[Upgrade::Bundle] = {.step = 1, .cap = 2};  // priced by its parts

  // It comes late, or it erases every mistake.
  rows[Upgrade::RegenOnKill] = {
      .step = 5, .cap = 2, .price = 90, .price_rise = 80, .stocked_after = {6, 2}};
  return rows;
}();

inline constexpr ShopTuning kShop{
    .rows = kRows,
    .bundle_price_percent = 75,
    .class_change_price = 20,
    .waves_per_ring_rank = 3,
    .price_percent_per_rank = 60,
    .waves_in_fashion = 4,
};

// Not after waves 3 and 7, where a region is picked.
inline constexpr std::array<EncounterSlot, kMostEncounters> kEncounterSlots{
    {{{2, 2}, 100}, {{4, 5}, 100}, {{6, 6}, 50}, {{8, 8}, 100}}};

inline constexpr Tuning kTuning{kHero,    kCombat, kEnemies, kRoster, kWaves,
                                kRewards, kRaid,   kShop,    kRelics, kEncounterSlots};

}  // namespace molehold::newest
