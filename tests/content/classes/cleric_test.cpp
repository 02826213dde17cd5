#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "support/trial.hpp"
#include "support/tuning.hpp"

namespace molehold {
namespace {

// Lets the Priest's light find the enemy, as the only one outside the middle lane.
int light_up(Trial& trial, int serial) {
  trial.attack(1);
  return serial;
}

TEST_CASE("Smite finds the most wounded enemy, and a kill bursts", "[class:cleric]") {
  Trial trial("cleric");
  const int front = trial.post({1, 1});
  const int scratched = trial.wounded_post({1, 3}, 9000);
  const int dying = trial.wounded_post({1, 5}, 1);
  const int beside = trial.post({0, 5});
  trial.attack(1);
  CHECK_FALSE(trial.alive(dying));
  CHECK(trial.damage_to(beside) == trial.weapon()[1]);
  trial.attack(1);
  CHECK(trial.damage_to(scratched) == trial.weapon()[0]);
  CHECK(trial.damage_to(front) == 0);
}

TEST_CASE("Prayer raises a ward that absorbs damage and never stacks", "[class:cleric]") {
  Trial trial("cleric");
  const int front = trial.post({1, 3});
  trial.skill(1);
  trial.skill(1);
  CHECK(trial.damage_to(front) == 2 * trial.special()[1]);
  trial.swinger(0);
  trial.attack(1);
  CHECK(trial.damage_taken() == 0);
  CHECK(trial.hero().ward == 10 * trial.special()[0] - 100);
}

TEST_CASE("Zeal needs a ward", "[talent:zeal]") {
  compare("zeal", adds, [](Trial& trial, Values /*own*/) {
    const int enemy = trial.post({0, 3});
    trial.attack(0);
    trial.skill(1);
    CHECK_FALSE(trial.has(enemy, Status::Burning));
    trial.attack(0);
    return trial.rounds_of(Status::Burning, enemy);
  });
}

TEST_CASE("Rebuke answers the blow that breaks the ward", "[talent:rebuke]") {
  with_and_without("rebuke", [](Trial& trial, Values own) {
    trial.hero().ward = 150;
    trial.swinger(0);
    const int breaker = trial.swinger(2);
    trial.shooter({0, 7}, 1);
    trial.attack(1);
    CHECK(trial.total(EventKind::Struck) == own[0]);
    CHECK(trial.creature(breaker).tile.column == (own ? 1 : 0));
  });
}

TEST_CASE("Last Rites finishes the nearly dead, but no boss", "[talent:last-rites]") {
  with_and_without("last-rites", [](Trial& trial, Values own) {
    const int at_limit = trial.weapon()[0] + std::max(1, percent_of(Trial::kPlenty, own[0]));
    const int doomed = trial.wounded_post({0, 2}, at_limit);
    const int spared = trial.wounded_post({2, 4}, at_limit + 1);
    const int boss = trial.spawn("bone-piper", {1, 7}, Trial::kPlenty);
    trial.creature(boss).health = at_limit;
    for (const int lane : {1, 0, 2}) trial.attack(lane);
    CHECK(trial.alive(doomed) == !own);
    CHECK(trial.alive(spared));
    CHECK(trial.alive(boss));
  });
}

TEST_CASE("Consecrate exposes the front enemy", "[talent:consecrate]") {
  with_and_without("consecrate", [](Trial& trial, Values own) {
    const int front = trial.post({1, 3});
    trial.skill(1);
    CHECK(trial.has(front, Status::Exposed) == static_cast<bool>(own));
    CHECK(trial.rounds_until_bare({1, 3}) == (own ? own[0] - 1 : 0));
  });
}

TEST_CASE("Consecrate exposes a knocked enemy", "[talent:consecrate]") {
  with_and_without("consecrate", [](Trial& trial, Values own) {
    const int knocked = trial.post({1, 3});
    trial.knock({1, 3}, Direction::Back);
    CHECK(trial.has(knocked, Status::Exposed) == static_cast<bool>(own));
    CHECK(trial.ground_at({1, 4}) == (own ? "sigil" : ""));
  });
}

TEST_CASE("Vigil gives Magic for keeping the lane", "[talent:vigil]") {
  with_and_without("vigil", [](Trial& trial, Values own) {
    trial.post({1, 3});
    int gained = 0;
    for (int move = 0; move < 6; ++move) {
      trial.hero().magic = 0;
      trial.attack(1);
      gained += trial.hero().magic;
    }
    CHECK(gained == 6 + (own ? 6 / own[0] * own[1] : 0));
  });
}

TEST_CASE("The Paladin's Prayer blesses a few attacks", "[subclass:paladin]") {
  with_and_without("paladin", [](Trial& trial, Values own) {
    const int front = trial.post({0, 2});
    trial.wounded_post({0, 5}, 5000);
    trial.attack(0);
    trial.skill(1);
    for (int move = 0; move < 5; ++move) trial.attack(0);
    CHECK(trial.damage_to(front) == percent_of(trial.weapon()[0], own[0]) * own[1]);
  });
}

TEST_CASE("Aegis mends the ward with each blow of the mace", "[talent:aegis]") {
  with_and_without("aegis", [](Trial& trial, Values own) {
    trial.post({1, 3});
    trial.skill(1);
    trial.hero().ward = 0;
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.hero().ward == 10 * own[0]);
  });
}

TEST_CASE("Drive Them Back pushes within its reach", "[talent:drive-them-back]") {
  with_and_without("drive-them-back", [](Trial& trial, Values own) {
    const int enemy = trial.post({1, own[0]});
    trial.skill(1);
    trial.attack(1);
    trial.attack(1);
    CHECK(trial.count(EventKind::Pushed, enemy) == (own ? 1 : 0));
  });
}

TEST_CASE("Crusade spreads a kill of the mace along the column", "[talent:crusade]") {
  with_and_without("crusade", [](Trial& trial, Values own) {
    trial.skill(1);
    trial.post({0, 3}, trial.weapon()[0] + 1);
    const int across = trial.post({2, 3});
    trial.attack(0);
    CHECK(trial.damage_to(across) == percent_of(trial.weapon()[0], own[0]));
  });
}

TEST_CASE("Martyr turns a wound into a blessing", "[talent:martyr]") {
  with_and_without("martyr", [](Trial& trial, Values own) {
    trial.hero().health = own ? 10 * own[0] + 90 : 200;
    trial.swinger(0);
    trial.attack(1);
    trial.attack(0);
    trial.attack(0);
    CHECK(trial.dealt_by("Paladin") ==
          own[1] * percent_of(trial.weapon()[0], trial.numbers("paladin")[0]));
  });
}

TEST_CASE("The Priest's light exposes the most wounded enemy of another lane",
          "[subclass:priest]") {
  with_and_without("priest", [](Trial& trial, Values own) {
    const int chosen = trial.wounded_post({0, 3}, 5000);
    const int other = trial.wounded_post({2, 3}, 9000);
    trial.wounded_post({1, 3}, 1000);
    trial.attack(1);
    CHECK_FALSE(trial.has(other, Status::Exposed));
    CHECK(trial.damage_to(chosen) == own[1]);
    trial.events.clear();
    trial.attack(0);
    CHECK(trial.damage_to(chosen) ==
          percent_of(trial.weapon()[0], 100 + (own ? kExposedPercent : 0)));
    CHECK_FALSE(trial.has(chosen, Status::Exposed));
  });
}

TEST_CASE("Searing Light hurts the enemy that it finds", "[talent:searing-light]") {
  with_and_without("searing-light", [](Trial& trial, Values own) {
    const int lit = light_up(trial, trial.post({0, 3}));
    CHECK(trial.damage_to(lit) == trial.numbers("priest")[1] + own[0]);
  });
}

TEST_CASE("Dazzle softens the blows of the lit enemy", "[talent:dazzle]") {
  with_and_without("dazzle", [](Trial& trial, Values own) {
    trial.creature(light_up(trial, trial.post({0, 0}))).weapon_damage = 100;
    trial.creature(1).due_tick = trial.battle().tick + 1;
    trial.swinger(2);
    trial.attack(1);
    CHECK(trial.damage_taken() == 200 - own[0]);
  });
}

TEST_CASE("Benediction heals for the lit enemy alone, so many times a wave",
          "[talent:benediction]") {
  with_and_without("benediction", [](Trial& trial, Values own) {
    trial.hero().health = 500;
    trial.post({1, 6}, 1);
    trial.attack(1);
    CHECK(trial.hero().health == 500);
    for (int kill = 0; kill < 8; ++kill) {
      trial.creature(light_up(trial, trial.post({0, 3}))).health = 1;
      trial.attack(0);
    }
    CHECK(trial.hero().health == 500 + 10 * own[0] * own[1]);
  });
}

TEST_CASE("Halo hits the lane of the lit enemy when it dies", "[talent:halo]") {
  with_and_without("halo", [](Trial& trial, Values own) {
    const int other = trial.post({0, 7});
    trial.creature(light_up(trial, trial.post({0, 3}))).health = 1;
    trial.attack(0);
    CHECK(trial.damage_to(other) == percent_of(trial.weapon()[0], own[0]));
  });
}

TEST_CASE("Judgement hits the wounded everywhere", "[ability:judgement]") {
  with_and_without("judgement", [](Trial& trial, Values own) {
    const int above = trial.wounded_post({0, 1}, 9999);
    const int below = trial.wounded_post({2, 7}, 5000);
    const int unhurt = trial.post({0, 4});
    trial.ability_or_attack(1);
    CHECK(trial.damage_to(above) == own[0]);
    CHECK(trial.damage_to(below) == own[0]);
    CHECK(trial.damage_to(unhurt) == 0);
  });
}

TEST_CASE("None Are Innocent reaches the unhurt of one lane", "[talent:none-are-innocent]") {
  with_and_without("none-are-innocent", [](Trial& trial, Values own) {
    const int inside = trial.post({1, 4});
    const int outside = trial.post({0, 4});
    trial.ability(1);
    CHECK(trial.damage_to(inside) == own[0]);
    CHECK(trial.damage_to(outside) == 0);
  });
}

TEST_CASE("Heavy Sentence falls on bosses", "[talent:heavy-sentence]") {
  with_and_without("heavy-sentence", [](Trial& trial, Values own) {
    const int boss = trial.spawn("bone-piper", {1, 7}, Trial::kPlenty);
    --trial.creature(boss).health;
    const int ordinary = trial.wounded_post({0, 3}, 5000);
    trial.ability(1);
    CHECK(trial.damage_to(boss) - trial.damage_to(ordinary) == own[0]);
  });
}

TEST_CASE("Clemency heals once for real kills of Judgement", "[talent:clemency]") {
  with_and_without("clemency", [](Trial& trial, Values own) {
    trial.hero().health = 500;
    trial.wounded_post({0, 3}, 1);
    trial.wounded_post({2, 3}, 1);
    trial.ability(1);
    trial.creature(trial.wounded_post({2, 5}, 1)).summoned = true;
    trial.ability(1);
    CHECK(trial.hero().health == 500 + 10 * own[0]);
  });
}

TEST_CASE("Great Bell stops every attack that has been aimed", "[ability:great-bell]") {
  with_and_without("great-bell", [](Trial& trial, Values own) {
    const int swinger = trial.swinger(0);
    const int shooter = trial.shooter({2, 7}, 1);
    const int idle = trial.post({0, 4});
    trial.ability_or_attack(1);
    CHECK(trial.damage_taken() == (own ? 0 : 200));
    CHECK(trial.damage_to(swinger) == own[0]);
    CHECK(trial.rounds_of(Status::Stunned, shooter) == own[1]);
    CHECK(trial.damage_to(idle) == 0);
  });
}

TEST_CASE("Resonance hits the idle of the hero's lane", "[talent:resonance]") {
  with_and_without("resonance", [](Trial& trial, Values own) {
    const int inside = trial.post({1, 4});
    const int outside = trial.post({0, 4});
    trial.ability(1);
    CHECK(trial.damage_to(inside) == own[0]);
    CHECK(trial.damage_to(outside) == 0);
  });
}

TEST_CASE("Long Toll stuns the hero's lane for longer", "[talent:long-toll]") {
  with_and_without("long-toll", [](Trial& trial, Values own) {
    const int inside = trial.swinger(1);
    const int outside = trial.swinger(0);
    trial.ability(1);
    CHECK(trial.rounds_of(Status::Stunned, inside) - trial.rounds_of(Status::Stunned, outside) ==
          own[0]);
  });
}

TEST_CASE("Call to Prayer gives Magic for the stunned, up to its limit",
          "[talent:call-to-prayer]") {
  with_and_without("call-to-prayer", [](Trial& trial, Values own) {
    trial.hero().magic = 0;
    for (int column = 3; column < kColumns; ++column) trial.shooter({0, column}, 1);
    trial.ability(1);
    CHECK(trial.hero().magic == own[0]);
  });
}

TEST_CASE("Guardian Angel heals, and catches one fall", "[ability:guardian-angel]") {
  with_and_without("guardian-angel", [](Trial& trial, Values own) {
    trial.hero().health = 500;
    trial.ability_or_attack(1);
    CHECK(trial.hero().health == 500 + 10 * own[0]);
    trial.hero().health = 1;
    trial.swinger(0);
    trial.attack(1);
    CHECK(trial.hero().health == 10 * own[2]);
    if (!own) return;
    trial.hero().health = 1;
    trial.swinger(2);
    trial.attack(1);
    CHECK(trial.game.run.has_fallen());
  });
}

TEST_CASE("Descent hits the whole lane", "[talent:descent]") {
  with_and_without("descent", [](Trial& trial, Values own) {
    trial.posts(1, 3, 2);
    trial.post({0, 3});
    trial.ability(1);
    CHECK(trial.total(EventKind::Struck) == 2 * own[0]);
  });
}

TEST_CASE("Long Watch keeps the angel for longer", "[talent:long-watch]") {
  with_and_without("long-watch", [](Trial& trial, Values own) {
    const auto survives_after = [](Trial copy, int waited) {
      copy.ability(1);
      copy.wait_rounds(waited);
      copy.hero().health = 1;
      copy.swinger(0);
      copy.attack(1);
      return !copy.game.run.has_fallen();
    };
    const int watch = trial.numbers("guardian-angel")[1] + own[0];
    CHECK(survives_after(trial, watch - 2));
    CHECK_FALSE(survives_after(trial, watch - 1));
  });
}

TEST_CASE("Flaming Sword avenges blows while the angel watches", "[talent:flaming-sword]") {
  with_and_without("flaming-sword", [](Trial& trial, Values own) {
    trial.swinger(0);
    trial.attack(1);
    const int later = trial.swinger(2);
    trial.ability(1);
    CHECK(trial.damage_to(later) == own[0]);
    CHECK(trial.total(EventKind::Struck) == own[0]);
  });
}

}  // namespace
}  // namespace molehold
