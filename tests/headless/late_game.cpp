#include "headless/late_game.hpp"

#include "core/hero/attributes.hpp"
#include "headless/continued_run.hpp"

namespace molehold::test {

namespace {

const Session& midway_shop() {
  static const Session session = played_until(Phase::Shop, 6);
  return session;
}

}  // namespace

Game meeting(std::string_view event) {
  const Catalog& catalog = midway_shop().catalog();
  Game game = midway_shop().game();
  Run& run = game.run;
  run.phase = Phase::Choice;
  run.encounter = catalog.encounters.find(event);
  REQUIRE(run.encounter);
  run.hero.gold = 100;
  run.hero.charms.clear();
  run.hero.charms.push_back({catalog.charms.find("borrowed-bees"), 2});
  run.hero.charms.push_back({catalog.charms.find("brittle-bones"), 1});
  run.hero.health = stats_of(run.hero, catalog).max_health / 2;
  return game;
}

Session late_endless_shop() {
  const Session& early = midway_shop();
  const Catalog& catalog = early.catalog();
  Game game = early.game();
  Run& run = game.run;
  run.endless = true;
  run.wave = 29;
  run.score = 12'345'678;
  Hero& hero = run.hero;
  hero.ability = {catalog.abilities.find(catalog[hero.hero_class.id].abilities[0]->trait.key)};
  hero.gold = 987'654'321;
  hero.boost = 900;
  hero.strength = 120;
  hero.health = stats_of(hero, catalog).max_health;
  for (int item = 0; hero.potions.size() < kPotionSlots; ++item) {
    const Item& record = catalog[ItemId{item}];
    const bool is_carried = record.kind == ItemKind::Potion && record.consume == nullptr;
    if (is_carried) hero.potions.push_back(ItemId{item});
  }
  return {game, {}, catalog};
}

Session late_endless_fight(int rounds) {
  constexpr int kOutlastingWard = 500'000;
  const Session shop = late_endless_shop();
  const Catalog& catalog = shop.catalog();
  Game game = shop.game();
  REQUIRE(apply(game, {CommandKind::NextWave}, catalog) == Refusal::None);
  for (int round = 0; round < rounds; ++round) {
    game.run.hero.ward = kOutlastingWard;
    const Move attack{MoveKind::Attack, game.run.battle.stance.lane};
    REQUIRE(apply(game, command_for(attack), catalog) == Refusal::None);
    game.run.hero.health = stats_of(game.run.hero, catalog).max_health;
  }
  REQUIRE(game.run.phase == Phase::Siege);
  return {game, {}, catalog};
}

}  // namespace molehold::test
