#include "puzzles/mining/sketch.hpp"

#include <algorithm>
#include <array>

#include "core/hero/attributes.hpp"
#include "puzzles/staging.hpp"

namespace molehold {
namespace {

constexpr int kSketchDamage = 6;
constexpr int kSketchHealth = 20;
// Each is just under a whole number of collisions, so that a kill can be seen without a sum.
constexpr std::array kSketchHealths{2, 5, 8, 14, 24};

enum class Extra : std::uint8_t { None, Skill, Relic, Potion, SecondKnock };
constexpr std::array kExtras{Extra::None,  Extra::None,   Extra::Skill,
                             Extra::Relic, Extra::Potion, Extra::SecondKnock};

int whole_rounds(int ticks) { return rounds((ticks + kRoundTicks - 1) / kRoundTicks); }

int rounded_health(int health, int hero_damage) {
  const int exact = scaled(health, kSketchDamage, hero_damage);
  return std::ranges::min(kSketchHealths, {}, [&](int each) { return std::abs(each - exact); });
}

void redraw(PlacedCreature& creature, const Enemy& kind, int hero_damage) {
  PlacedCreature plain{
      .kind = creature.kind,
      .tile = creature.tile,
      .health = kind.fragile ? kind.health : rounded_health(*creature.health, hero_damage),
      .aim = creature.aim,
      .braced = creature.braced,
      .hidden = creature.hidden,
      .counter = creature.counter};
  if (kind.side == Side::Friend) plain.health = kSketchHealths.front();
  if (kind.damage > 0) plain.damage = kind.damage;
  if (plain.aim && !plain.aim->empty() && !creature.stage) plain.due = whole_rounds(creature.due);
  for (const Status status : all_values<Status>()) {
    plain.statuses[status] = whole_rounds(creature.statuses[status]);
  }
  creature = plain;
}

// Not a boss, nor what only another creature brings.
bool stands_alone(const Enemy& kind, const Catalog& catalog) {
  return !kind.is_boss() &&
         (kind.first_wave > 0 || std::ranges::count(catalog.features, kind.key, &Feature::key) > 0);
}

void thin_out(Position& position, Random& random) {
  const Catalog& catalog = catalog_of(position);
  const auto count = [&] { return static_cast<int>(position.creatures.size()); };
  for (int place = count(); place-- > 0;) {
    const Enemy& kind = catalog[position.creatures[static_cast<std::size_t>(place)].kind];
    if (!stands_alone(kind, catalog)) remove_creature(position, place);
  }
  const int most = random.between(kMostMinedCreatures - 2, kMostMinedCreatures + 1);
  while (count() > most) remove_creature(position, random.below(count()));
}

PlacedHero plain_hero(const Position& round, Random& random) {
  const Hero& real = round.hero;
  PlacedHero hero = blank_position(round.rules).hero;
  hero.hero_class.id = real.hero_class.id;
  hero.lane = round.hero.lane;
  hero.damage = kSketchDamage;
  hero.max_health = kSketchHealth;
  hero.knocks = random.chance(75) ? 1 : 0;
  switch (kExtras[static_cast<std::size_t>(random.below(kExtras.size()))]) {
    case Extra::None: break;
    case Extra::Skill: hero.magic = stats_of(hero, catalog_of(round)).skill_cost; break;
    case Extra::Relic:
      if (real.relics.empty()) break;
      hero.relics.push_back({real.relics[random.below(real.relics.size())].id});
      break;
    case Extra::Potion:
      if (real.potions.empty()) break;
      hero.potions.push_back(real.potions[random.below(real.potions.size())]);
      break;
    case Extra::SecondKnock: hero.knocks = 2; break;
  }
  return hero;
}

}  // namespace

Position sketch_of(const Siege& siege, Random& random, const Catalog& catalog) {
  const Position round = position_of(siege, catalog);
  Position sketch{.rules = round.rules,
                  .region = round.region,
                  .sites = round.sites,
                  .hero = plain_hero(round, random),
                  .creatures = round.creatures,
                  .ground = round.ground};
  thin_out(sketch, random);
  const int hero_damage = stats_of(siege.hero, catalog).damage;
  for (PlacedCreature& each : sketch.creatures) redraw(each, catalog[each.kind], hero_damage);
  for (PlacedGround& each : sketch.ground) each.lasts.reset();
  if (sketch.sites) {
    for (Site& site : *sketch.sites) site.due_round = std::max(0, site.moves_away(round.round));
  }
  return sketch;
}

}  // namespace molehold
