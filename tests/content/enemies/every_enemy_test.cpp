#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "core/siege/roster.hpp"
#include "support/enemy_checks.hpp"

namespace molehold {
namespace {

constexpr int kWave = 5;

// The first of its kind to attack, with a neighbour and a hero who provokes it once.
Event first_attack(const Enemy& kind, Difficulty difficulty) {
  Arena arena = long_fight({.difficulty = difficulty, .wave = kWave});
  const int serial = arena.spawn(kind.key, {1, 0}, kSturdy);
  arena.spawn("keg", {0, 0}, kSturdy);
  arena.take_aim().attack(1);
  arena.wait_rounds(6);
  for (const Event& event : arena.events) {
    if (event.kind == EventKind::Attacked && event.serial == serial) return event;
  }
  return {};
}

Creature summoned(const Enemy& kind, Difficulty difficulty) {
  Arena arena({.difficulty = difficulty, .wave = kWave});
  Fight fight = arena.fight();
  return *summon(fight, kind.key, {1, 7});
}

// The open lane with a target that nothing shields, judged by trying each.
int best_lane(const Arena& arena) {
  int best = arena.game.run.battle.stance.lane;
  int most = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (!can_step_into(arena, lane)) continue;
    int worth = 0;
    for (const Event& event :
         preview_move(arena.game.run, {MoveKind::Attack, lane}, arena.catalog).events) {
      if (event.source != Source::Weapon) continue;
      if (event.kind == EventKind::Struck) worth += arena.catalog[event.enemy].is_boss() ? 6 : 2;
      if (event.kind == EventKind::Blocked) worth += 1;
    }
    if (worth > most) best = lane;
    most = std::max(most, worth);
  }
  return best;
}

TEST_CASE("Every enemy attacks, for its damage times the difficulty's") {
  for (const Enemy* kind : standard_catalog().enemies) {
    if (kind->side != Side::Enemy) continue;
    INFO(kind->key);
    const int normal = first_attack(*kind, Difficulty::Normal).amount;
    CHECK(normal > 0);
    CHECK(first_attack(*kind, Difficulty::Easy).amount == percent_of(normal, 60));
    CHECK(first_attack(*kind, Difficulty::Hard).amount == percent_of(normal, 150));
  }
}

TEST_CASE("The scaler reaches every kind that attacks, summoned too, and no other") {
  for (const Enemy* kind : standard_catalog().enemies) {
    INFO(kind->key);
    const Creature easy = summoned(*kind, Difficulty::Easy);
    const Creature normal = summoned(*kind, Difficulty::Normal);
    const Creature hard = summoned(*kind, Difficulty::Hard);
    const bool attacks = kind->side == Side::Enemy;
    CHECK(easy.health == percent_of(normal.health, attacks ? 65 : 100));
    CHECK(hard.health == percent_of(normal.health, attacks ? 140 : 100));
    CHECK(easy.cooldown_ticks * 100 == normal.cooldown_ticks * 125);
    CHECK(hard.cooldown_ticks * 100 == normal.cooldown_ticks * 80);
    CHECK(hard.windup_ticks * 100 ==
          normal.windup_ticks * (kind->reach == Reach::Melee ? 70 : 100));
    CHECK(hard.gold == percent_of(normal.gold, 150));
  }
}

TEST_CASE("Every class can clear every enemy and all that it summons, with its weapon alone") {
  const Catalog& catalog = standard_catalog();
  for (const HeroClass* hero_class : catalog.classes) {
    for (int index = 0; index < 2 * catalog.enemies.size(); ++index) {
      const Enemy* kind = catalog.enemies[index / 2];
      const int pattern = index % 2;
      if (kind->side != Side::Enemy || (pattern > 0 && !kind->is_boss())) continue;
      INFO(hero_class->trait.key << " against " << kind->key << ", pattern " << pattern);
      Arena arena =
          long_fight({.hero_class = hero_class->trait.key, .difficulty = Difficulty::Hard});
      arena.battle().pattern = pattern;
      arena.let_wave_end().spawn(kind->key, {1, 7});
      const int patience = kind->is_boss() ? 80 : 40;
      for (int round = 0; round < patience && arena.count(EventKind::WaveCleared) == 0; ++round) {
        arena.attack(best_lane(arena));
      }
      CHECK(arena.count(EventKind::WaveCleared) == 1);
    }
  }
}

TEST_CASE("Every boss makes an entrance, changes phase and pays 15 gold") {
  for (const Enemy* kind : standard_catalog().enemies) {
    if (!kind->is_boss()) continue;
    INFO(kind->key);
    Arena arena = long_fight();
    const int boss = arena.spawn(kind->key, {1, 7}, 60);
    CHECK(arena.count(EventKind::Announced, boss) == 1);
    for (int round = 0; round < 60 && arena.alive(boss); ++round) arena.attack(best_lane(arena));
    CHECK(arena.count(EventKind::PhaseBegan, boss) == kind->phases - 1);
    CHECK(arena.hero().gold == 15);
  }
}

TEST_CASE("Every key in a formation or a feature names something that can come") {
  const Catalog& catalog = standard_catalog();
  CHECK(catalog.squads.size() >= 36);
  for (const Squad& squad : catalog.squads) {
    for (const auto& row : squad.formation->rows) {
      for (const std::string_view key : row) {
        INFO(squad.formation->key << ": " << key);
        const EnemyId kind = catalog.enemies.find(key);
        CHECK((key.empty() || (kind && catalog[kind].first_wave > 0)));
      }
    }
  }
  for (const Feature& feature : catalog.features) {
    CHECK((catalog.enemies.find(feature.key) || catalog.grounds.find(feature.key)));
  }
}

TEST_CASE("Every ordinary enemy has a formation that needs only the first wave's kinds beside it") {
  const Catalog& catalog = standard_catalog();
  const Kinds first = roster_of({}, 1, catalog).known;
  for (const Enemy* kind : catalog.enemies) {
    if (kind->side != Side::Enemy || kind->first_wave <= 1) continue;
    INFO(kind->key);
    const Kinds its = only_kind(catalog.enemies.id_of(*kind));
    CHECK(std::any_of(catalog.squads.begin(), catalog.squads.end(),
                      [&](const Squad& squad) { return (squad.kinds & ~first) == its; }));
  }
}

}  // namespace
}  // namespace molehold
