#include "save/formats/game_check.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/run/choices.hpp"
#include "core/run/phases.hpp"

namespace molehold {
namespace {

// Amounts saturate in the rules and may be anything up to kLargestAmount. These other numbers are
// multiplied in plain ints, and their bounds leave room for that.
constexpr int kMostTicks = 5'000'000;  // in one wave: a day
constexpr int kMostPoints = 10'000;    // of a skill, strength or Magic; and percentages
constexpr int kMostRepeats = 100;      // of a purchase, a Rewind or a phase
constexpr int kMostRank = 20;

constexpr bool within(int value, int least, int most) { return value >= least && value <= most; }

bool counts_to(int most, std::initializer_list<int> values) {
  return std::all_of(values.begin(), values.end(),
                     [&](int value) { return within(value, 0, most); });
}

bool every(const auto& list, auto test) { return std::all_of(list.begin(), list.end(), test); }

bool is_memory(int counter) { return within(counter, -kMostTicks, kMostTicks); }

template <class Record>
bool is_sound(const Held<Record>& held) {
  return within(held.rank, 1, kMostRank) && is_memory(held.counter);
}

bool all_held(const auto& list) {
  return every(list, [](const auto& held) { return held && is_sound(held); });
}

bool fits(const Held<Item>& worn, ItemKind kind, const Catalog& catalog) {
  return is_sound(worn) && (!worn || catalog[worn.id].kind == kind);
}

template <class Record>
bool is_among(const Held<Record>& held, std::span<const Record* const> options,
              const Catalog& catalog) {
  return is_sound(held) &&
         (!held || std::find(options.begin(), options.end(), &catalog[held.id]) != options.end());
}

bool has_sound_build(const Hero& hero, const Catalog& catalog) {
  if (!hero.hero_class || !is_sound(hero.hero_class)) return false;
  const HeroClass& own = catalog[hero.hero_class.id];
  return is_among(hero.subclass, own.subclasses, catalog) &&
         is_among(hero.ability, own.abilities, catalog) && all_held(hero.talents) &&
         every(hero.talents, [](auto& talent) { return talent.rank <= Ranked::kMostRanks; }) &&
         is_sound(hero.heirloom) && all_held(hero.omens);
}

bool has_sound_belongings(const Hero& hero, const Catalog& catalog) {
  const auto is_carried_potion = [&](ItemId item) {
    return item && catalog[item].kind == ItemKind::Potion && catalog[item].consume == nullptr;
  };
  return fits(hero.weapon, ItemKind::Weapon, catalog) &&
         fits(hero.armour, ItemKind::Armour, catalog) && fits(hero.ring, ItemKind::Ring, catalog) &&
         every(hero.potions, is_carried_potion) && all_held(hero.draughts) &&
         every(hero.draughts, [&](auto& draught) { return is_carried_potion(draught.id); }) &&
         all_held(hero.relics) && every(hero.charms, [](auto& charm) {
           return charm && within(charm.rank, 1, kForGood) && charm.counter == 0;
         });
}

bool has_sound_numbers(const Hero& hero) {
  Meters meters = hero.meters;
  bool sound = true;
  auto check = [&](std::string_view /*name*/, Meter meter) {
    sound = sound && within(meter.charge, 0, 99);
  };
  fields(check, meters);
  return sound && within(hero.level, 1, kLevelCap) && within(hero.energy, 0, kFullEnergy) &&
         counts_to(kMostPoints, {hero.attack_skill, hero.defence_skill, hero.strength, hero.boost,
                                 hero.magic}) &&
         counts_to(kMostTicks, {hero.experience, hero.health, hero.ward}) && hero.gold >= 0 &&
         every(hero.upgrades.values, [](int bought) { return within(bought, 0, kMostRepeats); });
}

bool is_sound(const Creature& creature) {
  return creature.kind && creature.tile.on_field() && creature.aim <= kAllLanes &&
         within(creature.health, 1, creature.max_health) &&
         within(creature.health_floor, 0, creature.max_health - 1) &&
         counts_to(kLargestAmount, {creature.ward, creature.weapon_damage, creature.gold}) &&
         counts_to(kMostPoints, {creature.magic, creature.charge_percent, creature.cooldown_ticks,
                                 creature.windup_ticks}) &&
         within(creature.damage_percent, 1, kMostPoints) && creature.due_tick >= 0 &&
         within(creature.phase, 0, kMostRepeats) && is_memory(creature.counter) &&
         every(creature.until.values, [](int until) { return until >= 0; });
}

bool has_sound_creatures(const Battle& battle) {
  // Each is the first that its tile and its serial lead to, so no two share either.
  return every(battle.creatures, [&](const Creature& creature) {
    return is_sound(creature) && within(creature.serial, 1, battle.next_serial - 1) &&
           battle.creature_on(creature.tile) == &creature &&
           battle.creature_with(creature.serial) == &creature;
  });
}

bool has_sound_field(const Battle& battle) {
  const Stance& stance = battle.stance;
  return counts_to(kMostTicks, {battle.tick, battle.enrage_tick, battle.next_serial, stance.stayed,
                                battle.combo.last_tick}) &&
         battle.settled_tick == battle.tick &&
         counts_to(kMostRepeats, {battle.rewinds, battle.knocks}) &&
         within(battle.knocked_round, 0, battle.round()) &&
         counts_to(kMostPoints, {battle.combo.count, battle.combo.best}) && is_lane(stance.lane) &&
         is_lane(stance.previous_lane) && within(stance.ready_tick, 0, battle.tick + kRoundTicks) &&
         every(battle.patches, [](auto& patch) { return patch.kind && patch.tile.on_field(); }) &&
         every(battle.fallen, [](EnemyId kind) { return static_cast<bool>(kind); }) &&
         every(battle.schedule, [](auto& column) { return column.delay <= kMostRepeats; });
}

bool has_sound_route(const Siege& siege, const Catalog& catalog) {
  int act = 0;
  for (const RegionId region : siege.route) {
    if (region && (catalog[region].act != act || !siege.route.front())) return false;
    ++act;
  }
  const Battle& battle = siege.battle;
  return within(battle.pattern, 0, std::max(0, catalog.tuning.waves.boss_patterns - 1)) &&
         every(battle.terrain, [&](const Site& site) {
           return siege.route.front() && site.from.on_field() && site.to.on_field() &&
                  within(site.due_round, 0, battle.round() + kMostRepeats);
         });
}

std::string_view fault_in(const Siege& siege, const Catalog& catalog) {
  if (!siege.setup.hero_class || !within(siege.setup.omens, 0, kMostOmens)) return "setup";
  if (!within(siege.wave, 1, kLastEndlessWave) ||
      !counts_to(kLargestAmount, {siege.score, siege.kills, siege.moves, siege.bosses_slain}) ||
      !within(siege.gifts_owed, 0, kMostRepeats)) {
    return "tally";
  }
  if (!has_sound_build(siege.hero, catalog) || !has_sound_numbers(siege.hero)) return "hero";
  if (siege.hero.heirloom.id != siege.setup.heirloom) return "heirloom";
  if (!has_sound_belongings(siege.hero, catalog)) return "pack";
  if (!has_sound_route(siege, catalog)) return "route";
  return has_sound_field(siege.battle) && has_sound_creatures(siege.battle) ? "" : "field";
}

// In Tactics only a move lets time pass, so the hero must be ready for one.
bool can_fight_on(const Siege& siege) {
  return !siege.has_fallen() && (siege.setup.tempo == Tempo::Live || siege.battle.is_hero_ready());
}

bool suits_its_phase(const Run& run, const Catalog& catalog) {
  if (run.has_fallen() != (run.phase == Phase::Defeat)) return false;
  if (run.phase == Phase::Choice) return !pending_choice(run, catalog).options.empty();
  return run.phase != Phase::Siege || can_fight_on(run);
}

}  // namespace

std::string_view fault_in(const Hero& hero, const Catalog& catalog) {
  if (!has_sound_build(hero, catalog) || !has_sound_numbers(hero)) return "hero";
  return has_sound_belongings(hero, catalog) ? "" : "pack";
}

std::string_view fault_in(const Game& game, const Catalog& catalog) {
  const Run& run = game.run;
  if (const std::string_view fault = fault_in(run, catalog); !fault.empty()) return fault;
  if (!every(run.stall, [](const Good& good) { return good.item && is_sound(good.item); }) ||
      !every(run.relic_offer, [](RelicId relic) { return static_cast<bool>(relic); }) ||
      !within(run.relics_owed, 0, kMostRepeats)) {
    return "shop";
  }
  if (!is_valid(run.raid)) return "raid";
  if (!suits_its_phase(run, catalog)) return "phase";
  if (game.before_move &&
      (!fault_in(*game.before_move, catalog).empty() || !can_fight_on(*game.before_move))) {
    return "Rewind";
  }
  return {};
}

}  // namespace molehold
