#include <catch2/catch_test_macros.hpp>

#include "core/hero/levels.hpp"
#include "core/hero/talents.hpp"
#include "support/arena.hpp"

namespace molehold {
namespace {

void level_to(Arena& arena, int level) {
  Hero& hero = arena.hero();
  while (hero.level < level)
    gain_experience(hero, experience_to_leave(hero.level, standard_catalog()), arena.catalog);
}

std::array<int, kTiers> points(Arena& arena) {
  std::array<int, kTiers> left{};
  for (int tier = 1; tier <= kTiers; ++tier) {
    left.at(static_cast<std::size_t>(tier - 1)) = points_left(arena.hero(), tier, arena.catalog);
  }
  return left;
}

void kill_a_skeleton(Arena& arena) {
  arena.spawn("skeleton", {1, 5}, 1);
  arena.attack(1);
}

TEST_CASE("A hero starts at level 1 with 20 health, skills 10 and 5, and strength 10") {
  Arena arena;
  const Hero& hero = arena.hero();
  CHECK(std::array{hero.level, hero.health, hero.attack_skill, hero.defence_skill, hero.strength} ==
        std::array{1, 20, 10, 5, 10});
}

TEST_CASE("A level costs 5 + 5 x level, and adds skills and 5 health") {
  Arena arena;
  arena.hero().health = 10;
  kill_a_skeleton(arena);
  CHECK(arena.hero().level == 1);
  CHECK(arena.hero().experience == 5);
  kill_a_skeleton(arena);
  const Hero& hero = arena.hero();
  CHECK(std::array{hero.level, hero.experience, hero.attack_skill, hero.defence_skill} ==
        std::array{2, 0, 11, 6});
  CHECK(hero.health == 15);
  CHECK(arena.stats().max_health == 25);
}

TEST_CASE("One kill can bring several levels") {
  Arena arena({.wave = 41});
  kill_a_skeleton(arena);
  // 45 experience: 10 + 15 + 20.
  CHECK(arena.hero().level == 4);
  CHECK(arena.hero().experience == 0);
}

TEST_CASE("Level 30 is the cap, and experience stops there") {
  Arena arena({.wave = 10});
  level_to(arena, 29);
  arena.hero().experience = 149;
  kill_a_skeleton(arena);
  kill_a_skeleton(arena);
  const Hero& hero = arena.hero();
  CHECK(std::array{hero.level, hero.experience, hero.attack_skill, hero.defence_skill} ==
        std::array{30, 0, 39, 34});
  CHECK(arena.stats().max_health == 165);
}

TEST_CASE("Each level's point goes to its tier") {
  Arena arena;
  const auto at = [&](int level) {
    level_to(arena, level);
    return points(arena);
  };
  CHECK(at(1) == std::array{0, 0, 0, 0});
  CHECK(at(6) == std::array{5, 0, 0, 0});
  CHECK(at(7) == std::array{5, 1, 0, 0});
  CHECK(at(12) == std::array{5, 6, 0, 0});
  CHECK(at(13) == std::array{5, 6, 1, 0});
  CHECK(at(20) == std::array{5, 6, 8, 0});
  CHECK(at(21) == std::array{5, 6, 8, 1});
  CHECK(at(30) == std::array{5, 6, 8, 10});
}

TEST_CASE("Points never cross tiers, and ranks stop at 2, 2, 3 and 4") {
  Arena arena;
  const Catalog& catalog = arena.catalog;
  Hero& hero = arena.hero();
  const auto first = [&](int tier) { return talents_on_offer(hero, tier, catalog)[0]; };
  const auto refusal = [&](TalentId talent) {
    return check(arena.game, {CommandKind::Learn, talent.index}, catalog);
  };

  level_to(arena, 2);
  CHECK(refusal(first(2)) == Refusal::LevelTooLow);
  arena.play({CommandKind::Learn, first(1).index});
  CHECK(refusal(first(1)) == Refusal::NoPoints);

  level_to(arena, 30);
  const HeroClass& own = catalog[hero.hero_class.id];
  CHECK(refusal(catalog.talents.id_of(*own.subclasses[0]->talents[0])) ==
        Refusal::TalentNotOffered);
  arena.give(own.subclasses[0]->trait.key).give(own.abilities[0]->trait.key);
  for (const auto& [tier, most] : {std::pair{1, 2}, {2, 2}, {3, 3}, {4, 4}}) {
    while (refusal(first(tier)) == Refusal::None)
      arena.play({CommandKind::Learn, first(tier).index});
    CHECK(refusal(first(tier)) == Refusal::AtCap);
    CHECK(rank_of(hero, first(tier)) == most);
  }
  while (const TalentId talent = suggest_talent(hero, catalog))
    arena.play({CommandKind::Learn, talent.index});
  CHECK(points(arena) == std::array{0, 0, 0, 0});
}

TEST_CASE("Every hero is offered 4, 5, 4 and 4 talents, of 145") {
  const Catalog& catalog = standard_catalog();
  CHECK(catalog.talents.size() == 145);
  CHECK(catalog.classes.size() == 6);
  for (const HeroClass* own : catalog.classes) {
    Arena arena({.hero_class = own->trait.key});
    const auto offered = [&](int tier) {
      return talents_on_offer(arena.hero(), tier, catalog).size();
    };
    CHECK(std::array{offered(1), offered(2), offered(3), offered(4)} == std::array{4, 5, 0, 0});
    CHECK(own->subclasses.size() == 2);
    CHECK(own->abilities.size() == 3);
    for (const Subclass* subclass : own->subclasses) {
      arena.give(subclass->trait.key);
      CHECK(offered(3) == 4);
    }
    for (const Ability* ability : own->abilities) {
      arena.give(ability->trait.key);
      CHECK(offered(4) == 4);
    }
  }
}

TEST_CASE("Accuracy hits at A/2D up to D, and at 1 - D/2A beyond") {
  CHECK(hit_percent(5, 10) == 25);
  CHECK(hit_percent(10, 10) == 50);
  CHECK(hit_percent(20, 10) == 75);
  CHECK(hit_percent(10, 0) == 100);
}

}  // namespace
}  // namespace molehold
