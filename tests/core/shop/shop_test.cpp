#include <catch2/catch_test_macros.hpp>

#include "core/hero/levels.hpp"
#include "core/hero/talents.hpp"
#include "core/run/choices.hpp"
#include "core/shop/rows.hpp"
#include "core/shop/stall.hpp"
#include "support/arena.hpp"

namespace molehold {
namespace {

Command buy(Upgrade upgrade) { return {CommandKind::Buy, static_cast<int>(upgrade)}; }

void make_choices(Arena& arena) {
  while (arena.game.run.phase == Phase::Choice) arena.play({CommandKind::Choose, 0});
}

// Clears the arena's wave and walks on to the shop.
void go_shopping(Arena& arena, int gold) {
  arena.let_wave_end().spawn("skeleton", {1, 7}, 1);
  while (arena.game.run.phase == Phase::Siege) arena.attack(1);
  if (arena.game.run.phase == Phase::Raid) arena.play({CommandKind::SkipRaid});
  make_choices(arena);
  REQUIRE(arena.game.run.phase == Phase::Shop);
  arena.hero().gold = gold;
}

Row row(const Arena& arena, Upgrade upgrade) {
  return row_of(arena.game.run, upgrade, arena.catalog);
}

TEST_CASE("Each row costs and gives what it shows, up to its cap and no further") {
  for (const Upgrade upgrade : all_values<Upgrade>()) {
    INFO(key_of(upgrade));
    Arena arena({.difficulty = Difficulty::Hard, .wave = 8});
    go_shopping(arena, 10'000);
    arena.hero().health = 1;
    const int cap = row(arena, upgrade).cap;
    for (Row shown = row(arena, upgrade); shown.refusal == Refusal::None;
         shown = row(arena, upgrade)) {
      const int gold = arena.hero().gold;
      arena.play(buy(upgrade));
      CHECK(shown.after > shown.now);
      CHECK(row(arena, upgrade).now == shown.after);
      CHECK(gold - arena.hero().gold == shown.price);
    }
    CHECK(row(arena, upgrade).now == cap);
    CHECK(check(arena.game, buy(upgrade), arena.catalog) != Refusal::None);
  }
}

TEST_CASE("Each Potion of Strength costs more than as many purchases into the Damage row",
          "[item:potion-of-strength]") {
  Arena arena;
  go_shopping(arena, 10'000);
  const auto gold_for_a_point = [&](Command command) {
    const int gold = arena.hero().gold;
    const int damage = arena.stats().damage;
    arena.play(command);
    REQUIRE(arena.stats().damage == damage + 1);
    return gold - arena.hero().gold;
  };
  while (row(arena, Upgrade::Damage).refusal == Refusal::None) {
    arena.game.run.stall[0] = {{arena.catalog.items.find("potion-of-strength")}};
    CHECK(gold_for_a_point({CommandKind::BuyGood, 0}) > gold_for_a_point(buy(Upgrade::Damage)));
  }
}

TEST_CASE("Max health that is bought comes filled") {
  Arena arena;
  go_shopping(arena, 100);
  arena.play(buy(Upgrade::MaxHealth));
  CHECK(arena.hero().health == arena.stats().max_health);
}

TEST_CASE("Nothing is sold without the gold, or during a wave") {
  Arena arena;
  arena.hero().gold = 1000;
  CHECK(check(arena.game, buy(Upgrade::Damage), arena.catalog) == Refusal::NotNow);
  go_shopping(arena, 0);
  arena.hero().gold = row(arena, Upgrade::Damage).price - 1;
  CHECK(check(arena.game, buy(Upgrade::Damage), arena.catalog) == Refusal::NotEnoughGold);
  ++arena.hero().gold;
  arena.play(buy(Upgrade::Damage));
  CHECK(arena.hero().gold == 0);
}

TEST_CASE("The bundle raises its parts for less, and respects their caps") {
  Arena bundled;
  Arena apart;
  go_shopping(bundled, 1000);
  go_shopping(apart, 1000);
  bundled.play(buy(Upgrade::Bundle));
  for (const Upgrade part : kBundled) apart.play(buy(part));
  for (const Upgrade part : kBundled) CHECK(row(bundled, part).now == row(apart, part).now);
  CHECK(bundled.hero().boost == apart.hero().boost);
  CHECK(bundled.hero().gold > apart.hero().gold);

  while (row(bundled, Upgrade::Damage).refusal == Refusal::None) bundled.play(buy(Upgrade::Damage));
  CHECK(row(bundled, Upgrade::Bundle).refusal == Refusal::AtCap);
}

TEST_CASE("Regen on Kill is stocked after wave 6, and its second step after wave 8") {
  const auto most_after = [](int wave) {
    Arena arena({.wave = wave});
    go_shopping(arena, 10'000);
    while (row(arena, Upgrade::RegenOnKill).refusal == Refusal::None)
      arena.play(buy(Upgrade::RegenOnKill));
    return arena.stats().regen_on_kill;
  };
  CHECK(std::array{most_after(5), most_after(6), most_after(7), most_after(8)} ==
        std::array{0, 5, 5, 10});
}

TEST_CASE("A good is sold once, and a potion only into a free slot") {
  Arena arena({.wave = 5});
  go_shopping(arena, 10'000);
  const Run& run = arena.game.run;
  REQUIRE(arena.catalog[run.stall[0].item.id].kind == ItemKind::Weapon);
  arena.play({CommandKind::BuyGood, 0});
  CHECK(run.hero.weapon.id == run.stall[0].item.id);
  CHECK(run.hero.gold == 10'000 - price_of(run, run.stall[0], arena.catalog));
  CHECK(check(arena.game, {CommandKind::BuyGood, 0}, arena.catalog) == Refusal::SoldOut);

  for (int i = 0; i < kPotionSlots; ++i) arena.give("adrenaline-surge");
  arena.game.run.stall[1] = {{arena.catalog.items.find("adrenaline-surge")}};
  CHECK(check(arena.game, {CommandKind::BuyGood, 1}, arena.catalog) == Refusal::PotionsFull);
}

TEST_CASE("A Traveler who outlives the wave brings a gift") {
  Arena arena;
  arena.spawn("traveler", {0, 5});
  go_shopping(arena, 0);
  CHECK(arena.count(EventKind::GiftReceived) == 1);
  CHECK(arena.hero().potions.size() + arena.hero().strength ==
        1 + standard_catalog().tuning.hero.base.strength);
}

TEST_CASE("A gift that there is no room for is paid in gold") {
  constexpr int kGifts = 20;
  Arena arena;
  Hero& hero = arena.hero();
  arena.game.run.gifts_owed = kGifts;
  go_shopping(arena, 0);
  CHECK(hero.potions.full());
  CHECK(arena.total(EventKind::GiftReceived) > 0);
  CHECK(hero.strength - standard_catalog().tuning.hero.base.strength < kGifts / 2);
}

TEST_CASE("Any class changes to any other, choosing afresh and losing nothing earned") {
  const Catalog& catalog = standard_catalog();
  for (const HeroClass* from : catalog.classes) {
    for (int to = 0; to < catalog.classes.size(); ++to) {
      Arena arena({.hero_class = from->trait.key, .wave = 8});
      Hero& hero = arena.hero();
      gain_experience(hero, 1500, catalog);
      arena.game.run.bosses_slain = standard_catalog().tuning.hero.bosses_for_ability;
      go_shopping(arena, 1000);
      arena.play(buy(Upgrade::MaxHealth));
      arena.play({CommandKind::BuyGood, 0});
      while (const TalentId talent = suggest_talent(hero, catalog))
        arena.play({CommandKind::Learn, talent.index});
      const Hero before = hero;

      const Command change{CommandKind::ChangeClass, to};
      if (catalog.classes[to] == from) {
        CHECK(check(arena.game, change, catalog) == Refusal::SameClass);
        continue;
      }
      arena.play(change);
      CHECK(check(arena.game, {CommandKind::NextWave}, catalog) == Refusal::NotNow);
      make_choices(arena);
      CHECK(&catalog[hero.subclass.id] == catalog.classes[to]->subclasses[0]);
      CHECK(&catalog[hero.ability.id] == catalog.classes[to]->abilities[0]);
      int points = 0;
      for (int tier = 1; tier <= kTiers; ++tier) points += points_left(hero, tier, catalog);
      CHECK(points == hero.level - 1);
      CHECK(std::array{hero.level, hero.experience, hero.boost, hero.strength} ==
            std::array{before.level, before.experience, before.boost, before.strength});
      CHECK(hero.upgrades.values == before.upgrades.values);
      CHECK(hero.weapon.id == before.weapon.id);
      arena.play({CommandKind::NextWave});
    }
  }
}

}  // namespace
}  // namespace molehold
