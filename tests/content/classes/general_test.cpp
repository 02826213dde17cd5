#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "core/hero/talents.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

int adds_share_of_bolt(Values own, int without) {
  return without + percent_of(Trial("mage").weapon()[0], own[0]);
}

TEST_CASE("Long Stride hits the lane that is jumped", "[talent:long-stride]") {
  with_and_without("long-stride", [](Trial& trial, Values own) {
    const int middle = trial.post({1, 7});
    const int landed_on = trial.post({2, 2});
    trial.attack(0);
    CHECK(trial.damage_to(middle) == 0);
    trial.attack(2);
    CHECK(trial.damage_to(middle) == percent_of(trial.damage_to(landed_on), own[0]));
  });
}

TEST_CASE("Dug In shelters a hero who stays", "[talent:dug-in]") {
  compare("dug-in", cuts_percent, [](Trial& trial, Values /*own*/) {
    trial.shooter({2, 5}, 0);
    trial.attack(0);
    CHECK(trial.damage_taken() == 100);
    trial.events.clear();
    trial.shooter({2, 6}, 0);
    trial.attack(0);
    return trial.damage_taken();
  });
}

TEST_CASE("Beat to the Punch attacks the lane where a knock ends", "[talent:beat-to-the-punch]") {
  compare("beat-to-the-punch", adds_share_of_bolt, [](Trial& trial, Values /*own*/) {
    const int knocked = trial.post({1, 3});
    const int left = trial.post({1, 6});
    trial.knock({1, 3}, Direction::Up);
    CHECK(trial.damage_to(left) == 0);
    return trial.damage_to(knocked);
  });
}

TEST_CASE("Doorkeeper hits arrivals in the hero's lane alone", "[talent:doorkeeper]") {
  compare("doorkeeper", adds, [](Trial& trial, Values /*own*/) {
    for (const int lane : {0, 1})
      trial.battle().lane(lane).mound = trial.catalog.enemies.find("archer");
    trial.attack(1);
    REQUIRE(trial.count("archer") + trial.count(EventKind::Died) == 2);
    return trial.dealt_by("Doorkeeper");
  });
}

TEST_CASE("Gritted Teeth wards once, at low health", "[talent:gritted-teeth]") {
  compare("gritted-teeth", adds_health, [](Trial& trial, Values /*own*/) {
    for (int column = 0; column < kColumns; ++column) {
      trial.shooter({0, column}, 1);
      trial.attack(1);
      if (column == 0) CHECK(trial.hero().ward == 0);
    }
    return trial.total(EventKind::WardGained);
  });
}

TEST_CASE("Early Riser starts a wave with more Magic", "[talent:early-riser]") {
  compare("early-riser", adds, [](Trial& trial, Values /*own*/) {
    trial.start_wave();
    return trial.hero().magic;
  });
}

TEST_CASE("Two Birds pays for a few double kills", "[talent:two-birds]") {
  const Expectation expected = [](Values own, int /*without*/) { return own[0] * own[2]; };
  compare("two-birds", expected, [](Trial& trial, Values /*own*/) {
    int gained = 0;
    for (const int kills : {1, 2, 2, 2, 2, 2}) {
      trial.hero().magic = 0;
      for (int column = 0; column < kills; ++column) trial.post({1, column}, 1);
      trial.attack(1);
      gained += trial.hero().magic - 1;
      if (kills == 1) CHECK(gained == 0);
    }
    return gained;
  });
}

TEST_CASE("Two Birds pays nothing for summons", "[talent:two-birds]") {
  Trial trial("mage");
  trial.give("two-birds");
  trial.hero().magic = 0;
  for (const int column : {0, 1}) trial.creature(trial.post({1, column}, 1)).summoned = true;
  trial.attack(1);
  REQUIRE(trial.count(EventKind::Died) == 2);
  CHECK(trial.hero().magic == 1);
}

TEST_CASE("Tacks prick whoever reaches the wall of the lane you left", "[talent:tacks]") {
  compare("tacks", adds, [](Trial& trial, Values own) {
    const int skeleton = trial.walker({1, 1});
    trial.attack(0);
    CHECK((trial.damage_to(skeleton) > 0) == static_cast<bool>(own));
    return trial.rounds_of("thorns", {1, 0});
  });
}

TEST_CASE("Tacks prick a knocked enemy as it walks back", "[talent:tacks]") {
  with_and_without("tacks", [](Trial& trial, Values own) {
    const int skeleton = trial.walker({0, 3});
    trial.knock({0, 3}, Direction::Back);
    trial.attack(1);
    CHECK(trial.damage_to(skeleton) == (own ? trial.numbers("thorns")[0] : 0));
  });
}

TEST_CASE("Close Shave exposes whoever misses", "[talent:close-shave]") {
  compare("close-shave", adds, [](Trial& trial, Values own) {
    const int missed = trial.shooter({0, 5}, 2);
    const int hit = trial.shooter({2, 5}, 1);
    trial.attack(1);
    CHECK_FALSE(trial.has(hit, Status::Exposed));
    CHECK(trial.has(missed, Status::Exposed) == static_cast<bool>(own));
    return trial.rounds_of(Status::Exposed, missed);
  });
}

TEST_CASE("Breathing Room wards when a lane is emptied", "[talent:breathing-room]") {
  compare("breathing-room", adds_health, [](Trial& trial, Values /*own*/) {
    trial.post({1, 2}, 1);
    trial.post({1, 5}, 1);
    trial.attack(1);
    CHECK(trial.hero().ward == 0);
    trial.attack(1);
    return trial.hero().ward;
  });
}

TEST_CASE("Breathing Room wards when a dazed creature takes a shot", "[talent:breathing-room]") {
  compare("breathing-room", adds_health, [](Trial& trial, Values /*own*/) {
    trial.post({0, 2});
    trial.shooter({1, 6}, 1);
    trial.knock({0, 2}, Direction::Down);
    trial.attack(2);
    REQUIRE(trial.count(EventKind::Shielded) == 1);
    return trial.hero().ward;
  });
}

TEST_CASE("Rattle weakens on a critical hit", "[talent:rattle]") {
  compare("rattle", adds, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({1, 5});
    trial.attack(1);
    CHECK_FALSE(trial.has(target, Status::Weakened));
    trial.make_next_attack_critical();
    trial.attack(1);
    return trial.rounds_of(Status::Weakened, target);
  });
}

TEST_CASE("Rattle weakens both sides of a collision", "[talent:rattle]") {
  with_and_without("rattle", [](Trial& trial, Values own) {
    const std::vector<int> pair = trial.posts(1, 3, 2);
    trial.knock({1, 3}, Direction::Back);
    for (const int each : pair) CHECK(trial.rounds_of(Status::Weakened, each) == own[0]);
  });
}

TEST_CASE("Brimming repeats an attack while Magic is held", "[talent:brimming]") {
  compare("brimming", adds_share_of_bolt, [](Trial& trial, Values /*own*/) {
    const int target = trial.post({1, 5});
    trial.hero().magic = trial.numbers("brimming")[1] - 2;
    trial.attack(1);
    CHECK(trial.damage_to(target) == trial.weapon()[0]);
    trial.attack(1);
    return trial.damage_to(target);
  });
}

TEST_CASE("Heroic Energy charges the armour faster", "[talent:heroic-energy]") {
  compare("heroic-energy", adds_percent, [](Trial& trial, Values /*own*/) {
    trial.give("vortex").wait_rounds(10);
    return trial.hero().energy;
  });
}

TEST_CASE("Each class is offered four general talents, and each of the twelve goes to two") {
  const Catalog& catalog = standard_catalog();
  std::array<int, decltype(Catalog::talents)::kCapacity> offers{};
  for (const HeroClass* hero_class : catalog.classes) {
    Arena arena({.hero_class = hero_class->trait.key});
    const TalentIds talents = talents_on_offer(arena.hero(), 1, catalog);
    CHECK(talents.size() == 4);
    for (const TalentId talent : talents) ++offers.at(static_cast<std::size_t>(talent.index));
  }
  CHECK(std::count(offers.begin(), offers.end(), 2) == 12);
}

TEST_CASE("No two talents of one offer share an icon, which is all that a phone shows of them") {
  const Catalog& catalog = standard_catalog();
  for (int tier = 1; tier <= kTiers; ++tier) {
    for (const TalentOffer& one : catalog.offers_in(tier)) {
      for (const TalentOffer& other : catalog.offers_in(tier)) {
        if (one.talent == other.talent || (one.owner != other.owner && !one.owner.empty()))
          continue;
        CAPTURE(catalog.key(one.talent), catalog.key(other.talent));
        CHECK(catalog[one.talent].icon != catalog[other.talent].icon);
      }
    }
  }
}

TEST_CASE("Every ability ends its offer with Heroic Energy", "[talent:heroic-energy]") {
  const Catalog& catalog = standard_catalog();
  for (const Ability* ability : catalog.abilities) {
    Arena arena;
    const TalentIds talents = talents_on_offer(arena.give(ability->trait.key).hero(), 4, catalog);
    REQUIRE(talents.size() == 4);
    CHECK(catalog.key(talents.back()) == "heroic-energy");
  }
}

}  // namespace
}  // namespace molehold
