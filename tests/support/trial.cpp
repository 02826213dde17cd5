#include "support/trial.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "core/hero/talents.hpp"

namespace molehold {
namespace {

constexpr int kDamage = 100;
constexpr int kMaxHealth = 1000;
constexpr int kWindupTicks = 60;
constexpr int kLongestWait = 30;

// The key of the class, subclass or ability that offers a record. Empty for anything else.
std::string_view owner_of(std::string_view key, const Catalog& catalog) {
  for (const auto& tier : catalog.talent_offers) {
    for (const TalentOffer& offer : tier) {
      if (catalog.key(offer.talent) == key) return offer.owner;
    }
  }
  const auto is_it = [&](const auto* record) { return record->trait.key == key; };
  for (const HeroClass* each : catalog.classes) {
    if (std::any_of(each->subclasses.begin(), each->subclasses.end(), is_it) ||
        std::any_of(each->abilities.begin(), each->abilities.end(), is_it)) {
      return each->trait.key;
    }
  }
  return {};
}

int most_rank_of(std::string_view key, const Catalog& catalog) {
  if (const TalentId talent = catalog.talents.find(key))
    return tier_rule(tier_of(talent, catalog), standard_catalog()).most_rank;
  const ItemId item = catalog.items.find(key);
  return item ? catalog[item].most_rank : 1;
}

int ready_to_strike(Trial& trial, int serial, Lanes lanes) {
  Creature& attacker = trial.creature(serial);
  attacker.weapon_damage = kDamage;
  attacker.windup_ticks = kWindupTicks;
  attacker.cooldown_ticks = rounds(kLongestWait);
  trial.take_aim();
  attacker.aim = lanes;
  return serial;
}

void at_each_rank(std::string_view key, std::string_view any_class, auto situation) {
  const Catalog& catalog = standard_catalog();
  const bool general = tier_of(catalog.talents.find(key), catalog) == 1;
  const std::string_view owner = general ? "" : owner_of(key, catalog);
  const std::string_view owners_class = owner_of(owner, catalog);
  std::string_view hero_class = owners_class.empty() ? owner : owners_class;
  if (hero_class.empty()) hero_class = any_class;

  for (int rank = 0; rank <= most_rank_of(key, catalog); ++rank) {
    CAPTURE(rank);
    Trial trial(hero_class);
    if (!owners_class.empty()) trial.give(owner);
    if (rank > 0) trial.give(key, rank);
    // A weapon's own damage is tested apart from its rule.
    if (trial.hero().weapon) trial.restore_round_figures();
    situation(trial, Values{trial.numbers(key).numbers, rank});
  }
}

}  // namespace

Trial::Trial(std::string_view hero_class) : Arena({.hero_class = hero_class}) {
  hero().level = kLevelCap;
  restore_round_figures();
}

void Trial::restore_round_figures() {
  hero().strength += kDamage - stats().damage;
  hero().boost += kMaxHealth - stats().max_health;
  hero().health = stats().max_health;
}

int Trial::post(Tile tile, int health) {
  const int serial = spawn("skeleton", tile, health);
  creature(serial).until[Status::Rooted] = kWholeWave;
  return serial;
}

int Trial::wounded_post(Tile tile, int health) {
  const int serial = post(tile);
  creature(serial).health = health;
  return serial;
}

std::vector<int> Trial::posts(int lane, int first_column, int count) {
  std::vector<int> serials;
  serials.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) serials.push_back(post({lane, first_column + i}));
  return serials;
}

int Trial::walker(Tile tile) { return spawn("skeleton", tile, kPlenty); }

int Trial::swinger(int lane) {
  return ready_to_strike(*this, post({lane, kWallColumn}), kAllLanes);
}

int Trial::shooter(Tile tile, int aimed_lane) {
  return ready_to_strike(*this, spawn("archer", tile, kPlenty), only_lane(aimed_lane));
}

void Trial::afflict(int serial, Status status) { creature(serial).until[status] = kWholeWave; }

void Trial::make_next_attack_critical() { free_meters().hero().meters.critical.charge = 99; }

Values Trial::numbers(std::string_view key) const {
  if (const TalentId id = catalog.talents.find(key)) return {&catalog[id].numbers};
  if (const SubclassId id = catalog.subclasses.find(key)) return {&catalog[id].trait.numbers};
  if (const AbilityId id = catalog.abilities.find(key)) return {&catalog[id].trait.numbers};
  if (const ItemId id = catalog.items.find(key)) return {&catalog[id].trait.numbers};
  if (const OmenId id = catalog.omens.find(key)) return {&catalog[id].numbers};
  if (const HeirloomId id = catalog.heirlooms.find(key)) return {&catalog[id].numbers};
  if (const RelicId id = catalog.relics.find(key)) return {&catalog[id].numbers};
  if (const GroundId id = catalog.grounds.find(key)) return catalog[id].values();
  throw std::logic_error("no such record: " + std::string(key));
}

Values Trial::weapon() const { return {&catalog[game.run.hero.hero_class.id].attack.numbers}; }

Values Trial::special() const { return {&catalog[game.run.hero.hero_class.id].skill.numbers}; }

int Trial::dealt_by(std::string_view cause, int serial) const {
  int sum = 0;
  for (const Event& event : events) {
    const bool concerned = serial == 0 || event.serial == serial;
    if (event.kind == EventKind::Struck && event.cause.english() == cause && concerned)
      sum += event.amount;
  }
  return sum;
}

int Trial::rounds_of(Status status, int serial) const {
  int ticks = 0;
  for (const Event& event : events) {
    if (event.kind == EventKind::Afflicted && event.serial == serial && event.status == status) {
      ticks = std::max(ticks, event.amount);
    }
  }
  return ticks / kRoundTicks;
}

int Trial::count_with(Status status) const {
  int found = 0;
  for (int serial = 1; serial < game.run.battle.next_serial; ++serial) {
    found += rounds_of(status, serial) > 0 ? 1 : 0;
  }
  return found;
}

int Trial::rounds_of(std::string_view ground, Tile tile) {
  const int move_tick = battle().stance.ready_tick - kRoundTicks;
  for (const Patch& patch : battle().patches) {
    if (patch.tile == tile && catalog.key(patch.kind) == ground) {
      return (patch.until - move_tick) / kRoundTicks;
    }
  }
  return 0;
}

int Trial::rounds_until_bare(Tile tile) {
  int waited = 0;
  for (; !ground_at(tile).empty() && waited < kLongestWait; ++waited) wait_rounds();
  return waited;
}

void Trial::ability_or_attack(int lane) {
  if (hero().ability) {
    ability(lane);
  } else {
    attack(lane);
  }
}

void with_and_without(std::string_view key, void (*situation)(Trial& trial, Values own)) {
  at_each_rank(key, "huntress", situation);
}

void compare(std::string_view key, Expectation expected,
             int (*situation)(Trial& trial, Values own)) {
  int without = 0;
  int change = 0;
  at_each_rank(key, "mage", [&](Trial& trial, Values own) {
    const int figure = situation(trial, own);
    if (!own) {
      without = figure;
      return;
    }
    CHECK(figure == expected(own, without));
    CHECK(std::abs(figure - without) > change);
    change = std::abs(figure - without);
  });
}

}  // namespace molehold
