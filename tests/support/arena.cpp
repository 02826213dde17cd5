#include "support/arena.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "core/hero/belongings.hpp"
#include "core/hero/levels.hpp"
#include "core/hero/talents.hpp"
#include "core/siege/arrivals.hpp"
#include "core/siege/round.hpp"

namespace molehold {
namespace {

void require(bool holds, std::string_view problem, std::string_view subject) {
  if (!holds) throw std::logic_error(std::string(problem) + ": " + std::string(subject));
}

bool matches(const Event& event, EventKind kind, int serial) {
  return event.kind == kind && (serial == 0 || event.serial == serial);
}

}  // namespace

Arena::Arena(const ArenaSetup& setup) {
  Run& run = game.run;
  run.setup = {.difficulty = setup.difficulty,
               .tempo = setup.tempo,
               .hero_class = catalog.classes.find(setup.hero_class)};
  require(static_cast<bool>(run.setup.hero_class), "no such class", setup.hero_class);
  run.wave = setup.wave;
  run.hero = make_hero(run.setup, catalog);
  run.hero.meters = {};
  run.hero.magic = stats().starting_magic;
  run.battle.rewinds = stats().rewinds;
  run.battle.knocks = stats().starting_knocks;
  run.battle.schedule.push_back({});
  forget_the_unseen(run);
}

int Arena::spawn(std::string_view key, Tile tile) {
  Fight rules = fight();
  const Creature* spawned = molehold::spawn(rules, catalog.enemies.find(key), tile);
  require(spawned != nullptr, "cannot spawn", key);
  const int serial = spawned->serial;
  settle(rules);
  sweep(rules);
  return serial;
}

int Arena::spawn(std::string_view key, Tile tile, int health) {
  const int serial = spawn(key, tile);
  creature(serial).health = creature(serial).max_health = health;
  return serial;
}

Arena& Arena::give(std::string_view key, int rank) {
  if (const TalentId talent = catalog.talents.find(key)) {
    for (int i = 0; i < rank; ++i) learn(hero(), talent, catalog);
  } else if (const SubclassId subclass = catalog.subclasses.find(key)) {
    hero().subclass = {subclass};
  } else if (const AbilityId chosen = catalog.abilities.find(key)) {
    hero().ability = {chosen};
  } else if (const ItemId item = catalog.items.find(key)) {
    receive(hero(), {item, rank}, catalog);
  } else if (const RelicId relic = catalog.relics.find(key)) {
    hero().relics.push_back({relic});
  } else if (const HeirloomId heirloom = catalog.heirlooms.find(key)) {
    hero().heirloom = {heirloom};
  } else {
    const OmenId omen = catalog.omens.find(key);
    require(static_cast<bool>(omen), "nothing to give", key);
    hero().omens.push_back({omen});
  }
  clamp_health(hero(), catalog);
  return *this;
}

Arena& Arena::free_meters() {
  meters_held_ = false;
  return *this;
}

Arena& Arena::let_wave_end() {
  battle().schedule.clear();
  return *this;
}

Arena& Arena::take_aim() {
  Fight rules = fight();
  molehold::take_aim(rules);
  return *this;
}

Arena& Arena::start_wave() {
  Fight rules = fight();
  hero().magic = rules.stats.starting_magic;
  react_now(rules, &Trait::on_wave_start);
  settle(rules);
  sweep(rules);
  return *this;
}

Fight Arena::fight() { return {game.run, catalog, &events}; }

void Arena::attack(int lane) { play({CommandKind::Attack, lane}); }

void Arena::skill(int lane) {
  hero().magic = std::max(hero().magic, stats().skill_cost);
  play({CommandKind::Skill, lane});
}

void Arena::ability(int lane) {
  hero().energy = std::max(hero().energy, stats().ability_cost);
  play({CommandKind::Ability, lane});
}

void Arena::potion(int lane, int slot) { play({CommandKind::Potion, lane, slot}); }

void Arena::knock(Tile tile, Direction direction) {
  battle().knocks = std::max(battle().knocks, 1);
  play(command_for(Knock{tile, direction}));
}

void Arena::play(Command command) {
  hold_meters();
  const Refusal refusal = apply(game, command, catalog, {&events});
  require(refusal == Refusal::None, "refused", key_of(command.kind));
}

void Arena::wait_ticks(int ticks) {
  for (; ticks > 0; ticks -= kRoundTicks) {
    hold_meters();
    Fight rules = fight();
    advance(rules, std::min(ticks, kRoundTicks));
  }
}

Stats Arena::stats() const { return stats_of(game.run.hero, catalog); }

Marks Arena::marks() const { return find_marks(game.run, catalog); }

Creature& Arena::creature(int serial) {
  auto* found = std::find_if(battle().creatures.begin(), battle().creatures.end(),
                             [&](const Creature& each) { return each.serial == serial; });
  require(found != battle().creatures.end(), "gone", std::to_string(serial));
  return *found;
}

bool Arena::alive(int serial) const { return health(serial) > 0; }

int Arena::health(int serial) const {
  const Creature* found = game.run.battle.creature_with(serial);
  return found != nullptr ? found->health : 0;
}

bool Arena::has(int serial, Status status) const {
  const Creature* found = game.run.battle.creature_with(serial);
  return found != nullptr && game.run.battle.has(*found, status);
}

std::string_view Arena::key_at(Tile tile) const {
  const Creature* found = game.run.battle.creature_on(tile);
  return found != nullptr ? catalog.key(found->kind) : "";
}

std::string_view Arena::ground_at(Tile tile) const {
  const Patch* patch = game.run.battle.patch_on(tile);
  return patch != nullptr ? catalog.key(patch->kind) : "";
}

int Arena::count(std::string_view key) const {
  int found = 0;
  for (const Creature& each : game.run.battle.creatures)
    found += catalog.key(each.kind) == key ? 1 : 0;
  return found;
}

int Arena::count(EventKind kind, int serial) const {
  int found = 0;
  for (const Event& event : events) found += matches(event, kind, serial) ? 1 : 0;
  return found;
}

int Arena::total(EventKind kind, int serial) const {
  int sum = 0;
  for (const Event& event : events) sum += matches(event, kind, serial) ? event.amount : 0;
  return sum;
}

void Arena::hold_meters() {
  if (!meters_held_) return;
  hero().meters.critical = hero().meters.glance = hero().meters.dodge = {};
}

}  // namespace molehold
