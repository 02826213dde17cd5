#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "core/hero/talents.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

TEST_CASE("Long Stride needs a jump of two lanes", "[talent:long-stride]") {
  compare("long-stride", adds_percent, [](Trial& trial, Values /*own*/) {
    const int stepped_to = trial.post({0, 2});
    const int jumped_to = trial.post({2, 5});
    trial.attack(0);
    trial.attack(2);
    CHECK(trial.damage_to(stepped_to) == trial.weapon()[0]);
    return trial.damage_to(jumped_to);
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

TEST_CASE("Beat to the Punch hits those winding up", "[talent:beat-to-the-punch]") {
  compare("beat-to-the-punch", adds_percent, [](Trial& trial, Values /*own*/) {
    const int archer = trial.shooter({1, 5}, 0);
    trial.attack(1);
    const int winding = trial.damage_to(archer);
    trial.attack(1);
    CHECK(trial.damage_to(archer) - winding == trial.weapon()[0]);
    return winding;
  });
}

TEST_CASE("Doorkeeper hits the farthest column", "[talent:doorkeeper]") {
  compare("doorkeeper", adds_percent, [](Trial& trial, Values /*own*/) {
    const int inside = trial.post({0, kEntryColumn - 1});
    const int at_door = trial.post({2, kEntryColumn});
    trial.attack(0);
    trial.attack(2);
    CHECK(trial.damage_to(inside) == trial.weapon()[0]);
    return trial.damage_to(at_door);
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

TEST_CASE("Close Shave strengthens one move after a miss", "[talent:close-shave]") {
  compare("close-shave", adds_percent, [](Trial& trial, Values /*own*/) {
    const int archer = trial.shooter({0, 5}, 2);
    trial.attack(1);
    trial.attack(0);
    const int answered = trial.damage_to(archer);
    trial.attack(0);
    CHECK(trial.damage_to(archer) - answered == trial.weapon()[0]);
    return answered;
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

TEST_CASE("Brimming rewards Magic that is held", "[talent:brimming]") {
  compare("brimming", adds_percent, [](Trial& trial, Values own) {
    const int target = trial.post({1, 5});
    trial.hero().magic = own[1] - 1;
    trial.attack(1);
    CHECK(trial.damage_to(target) == trial.weapon()[0]);
    trial.events.clear();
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
