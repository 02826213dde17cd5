#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "core/hero/levels.hpp"
#include "core/siege/round.hpp"
#include "support/trial.hpp"
#include "text/preview.hpp"

namespace molehold {
namespace {

int events_of(const Events& events, EventKind kind) {
  return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

// Corked Gale on five ranks of Skeletons in Endless. The weapon heeds each hit, the Teapot the life
// that it steals, and the Powder Horn each of three pushes: 75 reactions.
Events gale_on_a_crowd(const Catalog& catalog) {
  Siege siege;
  siege.wave = 2 * kLastWave;
  siege.hero = make_hero({}, catalog);
  siege.hero.strength = 100;
  siege.hero.upgrades[Upgrade::Lifesteal] = 4;
  siege.hero.weapon = {catalog.items.find("adder-fang")};
  siege.hero.potions.push_back(catalog.items.find("corked-gale"));
  for (const char* key : {"powder-horn", "bottomless-teapot"})
    siege.hero.relics.push_back({catalog.relics.find(key)});
  siege.battle.schedule.push_back({.delay = 9});
  Events events;
  Fight fight(siege, catalog, &events);
  for (int place = 0; place < 5 * kLanes; ++place) {
    Creature* skeleton = spawn(fight, catalog.enemies.find("skeleton"), tile_at(place));
    skeleton->health = skeleton->max_health = 1'000'000;
  }
  make_move(fight, {MoveKind::Potion, 1, 0});
  return events;
}

TEST_CASE("Rules 1 stop the chain of a Corked Gale on a crowd") {
  const Events old = gale_on_a_crowd(catalog_for(1));
  CHECK(events_of(old, EventKind::Burst) < events_of(old, EventKind::Pushed));
  CHECK(events_of(old, EventKind::ChainStopped) == 1);
}

// Each healing heals again. None sets itself off, but seven of them set each other off thousands of
// times. The healing that reaches the limit also kills.
constexpr Relic kEndlessSpring{{
    .key = "endless-spring",
    .name = "Endless Spring",
    .after_move = [](Fight& fight, Self /*self*/,
                     const Happening& /*move*/) { heal_hero(fight, 1); },
    .on_heal =
        [](Fight& fight, Self /*self*/, const Happening& /*healing*/) {
          heal_hero(fight, 1);
          if (++fight.hero.relics[0].counter == fight.catalog.tuning.combat.chain_limit_for_hero)
            slay(fight, *front_target(fight, 0));
        },
}};

TEST_CASE("A chain that runs away stops at the limit, and the preview says so") {
  Catalog catalog = standard_catalog();
  catalog.relics.push_back(&kEndlessSpring);
  Trial trial("mage");
  trial.spawn("slime", {0, 4});
  for (int spring = 0; spring < 7; ++spring) {
    trial.hero().relics.push_back({catalog.relics.find("endless-spring")});
  }

  trial.events.clear();

  const Move move{MoveKind::Attack, 2};
  const Preview preview = preview_move(trial.game.run, move, catalog);
  play_round(trial.game.run, move, catalog, &trial.events);
  const int limit = catalog.tuning.combat.chain_limit_for_hero;
  CHECK(trial.hero().relics[0].counter >= limit);
  CHECK(trial.count(EventKind::ChainStopped) == 1);
  CHECK(trial.total(EventKind::ChainStopped) == limit);
  CHECK(trial.count("slimelet") > 0);
  CHECK(preview.events == trial.events);
  CHECK(describe_preview(preview, catalog).find("The chain stops after") != std::string::npos);
}

}  // namespace
}  // namespace molehold
