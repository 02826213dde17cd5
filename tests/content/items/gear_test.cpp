#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "support/trial.hpp"
#include "support/tuning.hpp"

namespace molehold {
namespace {

// The bow deals exactly the hero's damage from here.
int plain_column(const Trial& trial) { return (100 - trial.weapon()[0]) / trial.weapon()[1]; }

int arrow_at(const Trial& trial, int column) {
  return trial.weapon()[0] + trial.weapon()[1] * column;
}

int first_hit(Arena& arena) {
  const int enemy = arena.spawn("skeleton", {1, kWallColumn}, Trial::kPlenty);
  arena.attack(1);
  return arena.damage_to(enemy);
}

int after_defence(const Trial& trial, int damage) {
  return damage - damage * trial.stats().defence / 100;
}

TEST_CASE("Every weapon adds its damage, and each spare point of strength one more",
          "[item:cudgel]") {
  const int unarmed = Arena().stats().damage;
  for (const Item* item : standard_catalog().items) {
    if (item->kind != ItemKind::Weapon) continue;
    CAPTURE(item->trait.key);
    for (const int spare : {0, 3}) {
      Arena arena;
      arena.give(item->trait.key).hero().strength = item->strength + spare;
      CHECK(arena.stats().damage == unarmed + item->damage + spare);
      if (item->trait.before_strike == nullptr && item->trait.on_hit == nullptr) {
        CHECK(first_hit(arena) == unarmed + item->damage + spare);
      }
    }
  }
}

TEST_CASE("The Cudgel adds to a collision", "[item:cudgel]") {
  compare("cudgel", adds_percent, [](Trial& trial, Values /*own*/) {
    const int other = trial.posts(1, 3, 2).back();
    trial.knock({1, 3}, Direction::Back);
    return trial.damage_to(other);
  });
}

TEST_CASE(
    "With the strength for it, a heavier weapon out-hits a lighter one and its spare strength") {
  const auto hit_with = [](const Item& weapon, int strength) {
    Arena arena;
    arena.give(weapon.trait.key).hero().strength = strength;
    // A skill, so that no weapon's own rule has a part in it.
    const int enemy = arena.spawn("skeleton", {1, 5}, Trial::kPlenty);
    arena.skill(1);
    return arena.damage_to(enemy);
  };
  for (const Item* heavy : standard_catalog().items) {
    for (const Item* light : standard_catalog().items) {
      if (heavy->kind != ItemKind::Weapon || light->kind != ItemKind::Weapon) continue;
      if (heavy->strength <= light->strength) continue;
      CAPTURE(heavy->trait.key, light->trait.key);
      CHECK(hit_with(*heavy, heavy->strength) > hit_with(*light, heavy->strength));
    }
  }
}

TEST_CASE("Every armour takes its Defence off a blow", "[item:padded-coat]") {
  for (const Item* item : standard_catalog().items) {
    if (item->kind != ItemKind::Armour) continue;
    CAPTURE(item->trait.key);
    Trial trial;
    trial.give(item->trait.key);
    trial.swinger(0);
    trial.attack(2);
    CHECK(trial.damage_taken() == 100 - item->defence);
  }
}

TEST_CASE("The Padded Coat gives the Mallet another charge", "[item:padded-coat]") {
  with_and_without("padded-coat", [](Trial& trial, Values own) {
    CHECK(trial.start_wave().battle().knocks == kBaseStats.starting_knocks + own[0]);
  });
}

TEST_CASE("Each point of strength short divides a weapon's accuracy by 1.5") {
  const auto glances_when_short = [](int points) {
    Arena arena;
    arena.give("greatsword").free_meters();
    arena.hero().attack_skill = 9;
    arena.hero().strength = arena.catalog[arena.hero().weapon.id].strength - points;
    CHECK(arena.stats().accuracy == std::array{9, 6, 4}.at(static_cast<std::size_t>(points)));
    arena.creature(arena.spawn("skeleton", {1, 2}, Trial::kPlenty)).until[Status::Rooted] =
        kWholeWave;
    for (int move = 0; move < 24; ++move) arena.attack(1);
    return std::count_if(arena.events.begin(), arena.events.end(),
                         [](const Event& event) { return event.glancing; });
  };
  CHECK(glances_when_short(0) < glances_when_short(1));
  CHECK(glances_when_short(1) < glances_when_short(2));
}

TEST_CASE("Each point of strength short divides an armour's dodge by 1.5") {
  const auto dodge_when_short = [](int points) {
    Trial trial;
    trial.give("dragon-scale").give("ring-of-mist", 4).free_meters();
    trial.hero().strength = trial.catalog[trial.hero().armour.id].strength - points;
    trial.swinger(0);
    trial.attack(2);
    return trial.hero().meters.dodge.charge;
  };
  CHECK(dodge_when_short(1) == scaled(dodge_when_short(0), 2, 3));
  CHECK(dodge_when_short(2) == scaled(dodge_when_short(0), 4, 9));
}

TEST_CASE("The Hatchet adds to the first hit on an enemy", "[item:hatchet]") {
  with_and_without("hatchet", [](Trial& trial, Values own) {
    const int enemy = trial.post({1, plain_column(trial)});
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.damage_to(enemy) == 200 + own[0]);
  });
}

TEST_CASE("The Willow Wand starts a wave with more Magic", "[item:willow-wand]") {
  with_and_without("willow-wand", [](Trial& trial, Values own) {
    CHECK(trial.start_wave().hero().magic == 2 + own[0]);
  });
}

TEST_CASE("The Willow Wand and Early Riser stop at the most Magic", "[item:willow-wand]") {
  Trial trial("mage");
  trial.give("early-riser", 2).give("willow-wand");
  CHECK(trial.start_wave().hero().magic == trial.stats().max_magic);
}

TEST_CASE("The Boar Spear adds damage near the wall", "[item:boar-spear]") {
  with_and_without("boar-spear", [](Trial& trial, Values own) {
    const int reach = trial.numbers("boar-spear")[1];
    const int near = trial.post({1, reach});
    const int far = trial.post({0, reach + 1});
    trial.attack(1);
    trial.attack(0);
    CHECK(trial.damage_to(near) == percent_of(arrow_at(trial, reach), 100 + own[0]));
    CHECK(trial.damage_to(far) == arrow_at(trial, reach + 1));
  });
}

TEST_CASE("The Scimitar adds damage after a change of lane", "[item:scimitar]") {
  with_and_without("scimitar", [](Trial& trial, Values own) {
    const int enemy = trial.post({0, plain_column(trial)});
    trial.attack(0);
    trial.attack(0);
    CHECK(trial.damage_to(enemy) == 200 + own[0]);
  });
}

TEST_CASE("The War Pick ignores a ward", "[item:war-pick]") {
  with_and_without("war-pick", [](Trial& trial, Values own) {
    const int enemy = trial.post({1, plain_column(trial)});
    trial.creature(enemy).ward = 60;
    trial.attack(1);
    CHECK(trial.damage_to(enemy) == (own ? 100 : 40));
  });
}

TEST_CASE("The War Pick exposes a knocked enemy", "[item:war-pick]") {
  compare("war-pick", adds, [](Trial& trial, Values /*own*/) {
    const int knocked = trial.post({1, 3});
    trial.knock({1, 3}, Direction::Back);
    return trial.rounds_of(Status::Exposed, knocked);
  });
}

TEST_CASE("The Adder Fang poisons", "[item:adder-fang]") {
  with_and_without("adder-fang", [](Trial& trial, Values own) {
    trial.post({1, 3});
    trial.attack(1);
    trial.wait_rounds(5);
    CHECK(trial.dealt_by("Poison") == own[0] * kPoisonPercent);
  });
}

TEST_CASE("The Halberd reaches the second enemy", "[item:halberd]") {
  with_and_without("halberd", [](Trial& trial, Values own) {
    const std::vector<int> lane = trial.posts(1, 2, 3);
    trial.attack(1);
    CHECK(trial.damage_to(lane[1]) == percent_of(arrow_at(trial, 2), own[0]));
    CHECK(trial.damage_to(lane[2]) == 0);
  });
}

TEST_CASE("The Siege Maul stuns on a critical hit", "[item:siege-maul]") {
  with_and_without("siege-maul", [](Trial& trial, Values own) {
    const int enemy = trial.post({1, 3});
    trial.attack(1);
    CHECK(trial.rounds_of(Status::Stunned, enemy) == 0);
    trial.free_meters().hero().meters.critical.charge = 99;
    trial.attack(1);
    CHECK(trial.rounds_of(Status::Stunned, enemy) == own[0]);
  });
}

TEST_CASE("The Siege Maul charges the Mallet on a critical hit", "[item:siege-maul]") {
  with_and_without("siege-maul", [](Trial& trial, Values own) {
    trial.post({1, 3});
    trial.battle().knocks = 0;
    trial.make_next_attack_critical();
    trial.attack(1);
    CHECK(trial.battle().knocks == (own ? 1 : 0));
  });
}

TEST_CASE("The Scythe reaps the column of a kill", "[item:scythe]") {
  with_and_without("scythe", [](Trial& trial, Values own) {
    trial.post({0, 3}, 1);
    const int across = trial.post({2, 3});
    const int behind = trial.post({2, 4});
    trial.attack(0);
    CHECK(trial.damage_to(across) == percent_of(arrow_at(trial, 3), own[0]));
    CHECK(trial.damage_to(behind) == 0);
  });
}

TEST_CASE("The Greatsword builds up in one lane, to a limit", "[item:greatsword]") {
  with_and_without("greatsword", [](Trial& trial, Values own) {
    const int enemy = trial.post({0, plain_column(trial)});
    for (int stayed = 0; stayed < 6; ++stayed) {
      trial.events.clear();
      trial.attack(0);
      CHECK(trial.damage_to(enemy) == 100 + std::min(own[1], stayed * own[0]));
    }
  });
}

TEST_CASE("The Moonblade falls on the other lanes", "[item:moonblade]") {
  with_and_without("moonblade", [](Trial& trial, Values own) {
    const int across = trial.post({2, plain_column(trial)});
    trial.skill(0);
    CHECK(trial.damage_to(across) == 0);
    trial.attack(0);
    CHECK(trial.damage_to(across) == own[0]);
  });
}

// What one blow adds to the dodge meter, beyond what it does for a bare hero.
int extra_dodge(Trial& trial) {
  Trial bare;
  for (Trial* each : {&bare, &trial}) {
    each->swinger(0);
    each->attack(1);
  }
  return trial.hero().meters.dodge.charge - bare.hero().meters.dodge.charge;
}

TEST_CASE("Scout's Leathers fill the dodge meter faster", "[item:scouts-leathers]") {
  with_and_without("scouts-leathers",
                   [](Trial& trial, Values own) { CHECK(extra_dodge(trial) == own[0]); });
}

TEST_CASE("The Runed Robe turns a blow into Magic", "[item:runed-robe]") {
  with_and_without("runed-robe", [](Trial& trial, Values own) {
    trial.hero().magic = 0;
    trial.swinger(0);
    trial.creature(trial.swinger(2)).summoned = true;
    trial.attack(1);
    CHECK(trial.hero().magic == own[0]);
  });
}

TEST_CASE("Spiked Mail hurts whoever lands a blow", "[item:spiked-mail]") {
  with_and_without("spiked-mail", [](Trial& trial, Values own) {
    const int enemy = trial.swinger(0);
    trial.attack(1);
    CHECK(trial.damage_to(enemy) == own[0]);
  });
}

TEST_CASE("The Sentry's Plate rewards keeping the lane", "[item:sentrys-plate]") {
  with_and_without("sentrys-plate", [](Trial& trial, Values own) {
    trial.swinger(0);
    trial.attack(1);
    CHECK(trial.damage_taken() == after_defence(trial, 100 - own[0]));
  });
}

TEST_CASE("Dragon Scale starts a wave with a ward", "[item:dragon-scale]") {
  with_and_without("dragon-scale", [](Trial& trial, Values own) {
    CHECK(trial.start_wave().hero().ward == 10 * own[0]);
  });
}

TEST_CASE("The Ring of Might adds its plus to strength, and 3.5% a plus to max health",
          "[item:ring-of-might]") {
  with_and_without("ring-of-might", [](Trial& trial, Values own) {
    CHECK(trial.stats().max_health ==
          std::array{1000, 1035, 1071, 1109, 1148}.at(static_cast<std::size_t>(own.rank)));
    const int enemy = trial.post({1, plain_column(trial)});
    trial.attack(1);
    CHECK(trial.damage_to(enemy) == 100 + own.rank);
  });
}

TEST_CASE("Taking off the Ring of Might at full health leaves full health, and no more",
          "[item:ring-of-might]") {
  Trial trial;
  trial.give("ring-of-might", 3);
  CHECK(trial.hero().health == 1000);
  trial.give("healing-draught").potion(1);
  CHECK(trial.hero().health == 1109);
  trial.give("ring-of-mist");
  CHECK(trial.stats().max_health == 1000);
  CHECK(trial.hero().health == 1000);
}

TEST_CASE("The Ring of Precision fills the critical meter faster", "[item:ring-of-precision]") {
  with_and_without("ring-of-precision", [](Trial& trial, Values own) {
    trial.post({1, 3});
    trial.attack(1);
    CHECK(trial.hero().meters.critical.charge == kBaseStats.critical_chance + own[0]);
  });
}

TEST_CASE("The Ring of Mist fills the dodge meter faster", "[item:ring-of-mist]") {
  with_and_without("ring-of-mist",
                   [](Trial& trial, Values own) { CHECK(extra_dodge(trial) == own[0]); });
}

TEST_CASE("The Ring of Plenty adds coins to a kill", "[item:ring-of-plenty]") {
  with_and_without("ring-of-plenty", [](Trial& trial, Values own) {
    trial.creature(trial.post({1, 3}, 1)).gold = 100;
    trial.attack(1);
    CHECK(trial.total(EventKind::GoldChanged) == 100 + own[0]);
  });
}

TEST_CASE("The Ring of Storms charges the armour faster", "[item:ring-of-storms]") {
  with_and_without("ring-of-storms", [](Trial& trial, Values own) {
    Trial bare;
    bare.give("falconry").wait_rounds(4);
    trial.give("falconry").wait_rounds(4);
    CHECK(trial.hero().energy == bare.hero().energy * (100 + own[0]) / 100);
  });
}

TEST_CASE("The Ring of Echoes follows a skill with an attack", "[item:ring-of-echoes]") {
  with_and_without("ring-of-echoes", [](Trial& trial, Values own) {
    const int enemy = trial.post({1, plain_column(trial)});
    trial.skill(1);
    trial.attack(1);
    CHECK(trial.damage_to(enemy) == trial.special()[0] + own[0] + 100);
  });
}

TEST_CASE("The Ring of Frost weakens an enemy that reaches the wall", "[item:ring-of-frost]") {
  with_and_without("ring-of-frost", [](Trial& trial, Values own) {
    const int enemy = trial.spawn("skeleton", {0, 1}, Trial::kPlenty);
    trial.creature(enemy).weapon_damage = 100;
    trial.wait_rounds(3);
    CHECK(trial.rounds_of(Status::Weakened, enemy) == own[0]);
    CHECK(trial.damage_taken() == (own ? kWeakenedPercent : 100));
  });
}

TEST_CASE("The Ring of Frost weakens a knocked enemy", "[item:ring-of-frost]") {
  compare("ring-of-frost", adds, [](Trial& trial, Values /*own*/) {
    const int knocked = trial.post({1, 3});
    trial.knock({1, 3}, Direction::Back);
    return trial.rounds_of(Status::Weakened, knocked);
  });
}

TEST_CASE("The Ring of Grit softens blows at low health", "[item:ring-of-grit]") {
  with_and_without("ring-of-grit", [](Trial& trial, Values own) {
    trial.hero().health = 10 * trial.numbers("ring-of-grit")[1];
    trial.swinger(0);
    trial.swinger(2);
    trial.attack(1);
    CHECK(trial.damage_taken() == 200 - own[0]);
  });
}

}  // namespace
}  // namespace molehold
