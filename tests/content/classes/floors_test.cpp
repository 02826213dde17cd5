// What every talent must be worth. Each is played on seeded fields, and each turn is played again
// from the same state without it.

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "core/hero/talents.hpp"
#include "core/siege/mallet.hpp"
#include "support/trial.hpp"

namespace molehold {
namespace {

constexpr int kFields = 80;
constexpr int kTurnsOnAField = 4;
constexpr int kRoundsToTell = 4;  // for what burns or is poisoned

// These take something off a blow.
const std::set<std::string_view> kSofteners{
    "barkskin", "blistered-hands", "dazzle",       "dug-in",        "lying-low",
    "stand-in", "still-mountain",  "watchful-eye", "whirling-cape", "withering-hex"};

// These give a status, ground, a ward, Magic or time. Strongman's numbers are a fixed rule.
// Any talent on neither list is taken to add damage.
const std::set<std::string_view> kOthers{"aegis",
                                         "arrow-thicket",
                                         "backdraught",
                                         "benediction",
                                         "blast-wave",
                                         "blur",
                                         "breathing-room",
                                         "call-to-prayer",
                                         "churned-earth",
                                         "clean-getaway",
                                         "clemency",
                                         "close-shave",
                                         "crowd-pleaser",
                                         "curtain-call",
                                         "deep-roots",
                                         "disarm",
                                         "dizzy",
                                         "drive-them-back",
                                         "early-riser",
                                         "flourish",
                                         "gritted-teeth",
                                         "hamstring",
                                         "heroic-energy",
                                         "lingering-fumes",
                                         "long-flight",
                                         "long-shadow",
                                         "long-toll",
                                         "long-watch",
                                         "loose-end",
                                         "martyr",
                                         "meditation",
                                         "next-in-line",
                                         "open-guard",
                                         "ovation",
                                         "pinning-shot",
                                         "rattle",
                                         "ringing-palm",
                                         "ringing-skulls",
                                         "rolling-stop",
                                         "rout",
                                         "satisfaction",
                                         "screech",
                                         "seed-arrow",
                                         "soul-tithe",
                                         "spotter",
                                         "stinging-eyes",
                                         "stop-thrust",
                                         "strongman",
                                         "stunned-silence",
                                         "sure-catch",
                                         "thread-the-needle",
                                         "thunderclap",
                                         "too-angry-to-die",
                                         "two-birds",
                                         "under-cover",
                                         "undertow",
                                         "vanishing-act",
                                         "vigil"};

// The class's attack on a lone enemy, averaged over the columns.
int hit_of(std::string_view hero_class) {
  int sum = 0;
  for (int column = 0; column < kColumns; ++column) {
    Trial trial(hero_class);
    trial.post({1, column});
    trial.attack(1);
    sum += trial.total(EventKind::Struck);
  }
  return sum / kColumns;
}

// Calls `visit(trial, talent)` for every talent on offer to anyone, learnt at its full rank.
void for_each_offer(auto visit) {
  const Catalog& catalog = standard_catalog();
  for (const HeroClass* hero_class : catalog.classes) {
    const auto visit_tier = [&](int tier, std::string_view owner) {
      Trial trial(hero_class->trait.key);
      if (!owner.empty()) trial.give(owner);
      for (const TalentId talent : talents_on_offer(trial.hero(), tier, catalog)) {
        Trial taught = trial;
        taught.give(catalog.key(talent), tier_rule(tier, catalog).most_rank);
        CAPTURE(hero_class->trait.key, catalog.key(talent));
        visit(taught, catalog.key(talent));
      }
    };
    visit_tier(1, {});
    visit_tier(2, {});
    for (const Subclass* each : hero_class->subclasses) visit_tier(3, each->trait.key);
    for (const Ability* each : hero_class->abilities) visit_tier(4, each->trait.key);
  }
}

void put_someone_on(Trial& trial, Tile tile, Random& random) {
  if (!trial.key_at(tile).empty() || !trial.ground_at(tile).empty()) return;
  int serial = 0;
  switch (random.below(5)) {
    case 0:
    case 1:
      serial = tile.column == kWallColumn ? trial.swinger(tile.lane)
                                          : trial.shooter(tile, random.below(kLanes));
      break;
    case 2:
      serial = trial.post(tile, 400);
      trial.creature(serial).health = 1 + random.below(400);
      break;
    case 3: serial = trial.walker(tile); break;
    default: serial = trial.post(tile);
  }
  trial.creature(serial).weapon_damage = 100;
  if (random.below(6) == 0) trial.afflict(serial, Status::Burning);
}

void reinforce(Trial& trial, int count, Random& random) {
  // Without the talent, so that none falls before it has its health.
  const auto talents = std::exchange(trial.hero().talents, {});
  for (int i = 0; i < count; ++i) put_someone_on(trial, tile_at(random.below(kTiles)), random);
  trial.hero().talents = talents;
  trial.battle().lane(random.below(kLanes)).mound = trial.catalog.enemies.find("skeleton");
  trial.hero().health = trial.stats().max_health;
}

// A knock, half of the time, and then any move. A copy of the stream gives the same turn.
void play_a_turn(Trial& trial, Random random) {
  trial.events.clear();
  trial.battle().knocks = 1;
  const KnockList knocks = legal_knocks(trial.game.run, trial.catalog);
  if (!knocks.empty() && random.below(2) == 0) {
    const Knock knock = knocks[random.below(knocks.size())];
    trial.knock(knock.tile, knock.direction);
  }
  const int lane = random.below(kLanes);
  switch (random.below(4)) {
    case 0: trial.skill(lane); break;
    case 1: trial.ability_or_attack(lane); break;
    default: trial.attack(lane);
  }
}

// How much `measure` differs for the talent, in the median of the turns in which it is greater.
int median_gain(const Trial& taught, auto measure) {
  std::vector<int> gains;
  for (int field = 0; field < kFields; ++field) {
    Random random = make_stream(1, Stream::Bot, field);
    Trial trial = taught;
    if (field % 8 == 0) --trial.creature(trial.spawn("borer", {0, 6}, Trial::kPlenty)).health;
    reinforce(trial, 8, random);
    for (int turn = 0; turn < kTurnsOnAField && !trial.game.run.has_fallen(); ++turn) {
      reinforce(trial, 3, random);
      Trial untaught = trial;
      untaught.hero().talents.clear();
      play_a_turn(trial, random);
      play_a_turn(untaught, random);
      const int gain = measure(trial) - measure(untaught);
      if (gain > 0) gains.push_back(gain);
    }
  }
  if (gains.empty()) return 0;
  std::ranges::sort(gains);
  return gains[gains.size() / 2];
}

int damage_dealt(Trial trial) {
  for (int round = 0; round < kRoundsToTell && !trial.game.run.has_fallen(); ++round) {
    trial.hero().health = trial.stats().max_health;
    trial.wait_rounds();
  }
  return trial.total(EventKind::Struck);
}

TEST_CASE("At full rank, a talent that adds damage adds a quarter of the hero's hit", "[floors]") {
  for_each_offer([](Trial& trial, std::string_view key) {
    if (kSofteners.contains(key) || kOthers.contains(key)) return;
    const int hit = hit_of(trial.catalog.key(trial.hero().hero_class.id));
    CHECK(4 * median_gain(trial, damage_dealt) >= hit);
  });
}

TEST_CASE("At full rank, a talent that softens a blow takes a quarter off it", "[floors]") {
  for_each_offer([](Trial& trial, std::string_view key) {
    if (!kSofteners.contains(key)) return;
    // The blows on these fields are of 100.
    CHECK(median_gain(trial, [](const Trial& each) { return -each.damage_taken(); }) >= 25);
  });
}

TEST_CASE("Each class has two early talents that change what a knock does", "[floors]") {
  // Into a free tile in front of a third enemy, into that enemy, and into an archer's line of fire.
  const auto outcomes = [](const Trial& start, bool knocking) {
    std::vector<std::size_t> counts;
    for (const Direction direction : {Direction::Up, Direction::Back, Direction::Down}) {
      Trial trial = start;
      const auto talents = std::exchange(trial.hero().talents, {});
      trial.posts(1, 3, 2);
      trial.post({0, 4});
      trial.shooter({2, 7}, 2);
      trial.battle().stance.lane = 2;
      trial.hero().talents = talents;
      if (knocking) trial.knock({1, 3}, direction);
      trial.wait_rounds();
      counts.push_back(trial.events.size());
    }
    return counts;
  };
  std::map<std::string_view, int> found;
  for_each_offer([&](Trial& trial, std::string_view key) {
    if (tier_of(trial.catalog.talents.find(key), trial.catalog) > 2) return;
    Trial untaught = trial;
    untaught.hero().talents.clear();
    const auto with = outcomes(trial, true);
    const auto without = outcomes(untaught, true);
    const auto idle_with = outcomes(trial, false);
    const auto idle_without = outcomes(untaught, false);
    bool matters = false;
    for (std::size_t i = 0; i < with.size(); ++i) {
      matters = matters || with[i] + idle_without[i] > without[i] + idle_with[i];
    }
    found[trial.catalog.key(trial.hero().hero_class.id)] += matters ? 1 : 0;
  });
  for (const auto& [hero_class, count] : found) {
    CAPTURE(hero_class);
    CHECK(count >= 2);
  }
}

}  // namespace
}  // namespace molehold
