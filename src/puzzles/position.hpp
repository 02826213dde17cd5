#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/catalog.hpp"
#include "core/model/siege.hpp"

// A puzzle's field, hero and goal, as people write them: see docs/puzzles.md. Whatever is left out
// is as the rules would have it. Times count ticks from the start, 90 to a round.

namespace molehold {

inline constexpr int kMostPuzzleRounds = 3;
inline constexpr int kUnplaced = -1;

// The hero must also live.
enum class Goal : std::uint8_t {
  Unhurt,   // lose no health until the last round has ended
  Survive,  //
  Kill,     // every target
  Clear,    // the field of enemies
  Protect,  // no target dies
};
constexpr auto keys_of(Goal /*unused*/) {
  return make_keys("unhurt", "survive", "kill", "clear", "protect");
}
constexpr bool has_targets(Goal goal) { return goal == Goal::Kill || goal == Goal::Protect; }

// Its serial is its place in the list, from 1.
struct PlacedCreature {
  EnemyId kind;
  Tile tile{kUnplaced, kUnplaced};
  bool target = false;
  std::optional<int> health;
  std::optional<int> max_health;  // without it, `health` is full health
  std::optional<int> damage;
  std::optional<std::vector<int>> aim;  // the lanes; with any, it is winding up
  std::optional<Stage> stage;
  int due = kRoundTicks;  // when its stage ends
  KeyedArray<Status, int> statuses;
  int ward = 0;
  bool summoned = false;
  bool braced = false;
  std::optional<bool> hidden;
  std::optional<int> magic;
  std::optional<int> charge_percent;
  std::optional<int> cooldown;
  std::optional<int> windup;
  std::optional<int> phase;
  std::optional<int> counter;
};

struct PlacedGround {
  GroundId kind;
  Tile tile{kUnplaced, kUnplaced};
  std::optional<int> lasts;  // without it, for good
};

struct PlacedLane {
  int lane = kUnplaced;
  EnemyId mound;
  int smoked = 0;
  int barred = 0;
};

struct PlacedHero : Hero {  // a `health` of 0 is full health
  int lane = 1;
  int stayed = 0;
  MoveKind last_move = MoveKind::Attack;
  int knocks = 0;
  // These replace what the build adds up to, so that retuning it does not move them.
  std::optional<int> max_health;
  std::optional<int> damage;
};

struct Position {
  int rules = kRulesVersion;
  Goal goal = Goal::Unhurt;
  int rounds = 1;

  RegionId region;               // without it, the first
  std::optional<Terrain> sites;  // without it, as the region might lay them
  PlacedHero hero;
  std::vector<PlacedCreature> creatures;
  std::vector<PlacedGround> ground;
  std::vector<PlacedLane> lanes;

  // These come with a round of a run.
  int wave = 1;  // sets the strength of whatever is not stated, and of later arrivals
  int round = 1;
  Difficulty difficulty = Difficulty::Normal;
  HazardId hazard;
  int pattern = 0;
  std::optional<int> enraged_in;
  decltype(Battle::fallen) fallen;
};

// What a position is played by: its edition, except that kills give no experience, so that no level
// comes in the middle of a puzzle. Ids are the same as in `catalog_for(rules)`.
const Catalog& puzzle_catalog(int rules);
inline const Catalog& catalog_of(const Position& position) {
  return puzzle_catalog(position.rules);
}

// An empty field, and a new hero of the first class whose meters are empty.
Position blank_position(int rules = kRulesVersion);

// Keeps the others' bonds right, though their serials change.
void remove_creature(Position& position, int place);

// Whether a creature of this kind keeps another's serial in its counter.
constexpr bool counts_serials(const Enemy& kind) {
  return kind.is_bound_to != nullptr && !kind.is_boss();
}

void fields(auto& visit, PlacedCreature& creature) {
  visit("kind", creature.kind);
  fields(visit, creature.tile);
  visit("target", creature.target);
  visit("health", creature.health);
  visit("max_health", creature.max_health);
  visit("damage", creature.damage);
  visit("aim", creature.aim);
  visit("stage", creature.stage);
  visit("due", creature.due);
  visit("statuses", creature.statuses);
  visit("ward", creature.ward);
  visit("summoned", creature.summoned);
  visit("braced", creature.braced);
  visit("hidden", creature.hidden);
  visit("magic", creature.magic);
  visit("charge_percent", creature.charge_percent);
  visit("cooldown", creature.cooldown);
  visit("windup", creature.windup);
  visit("phase", creature.phase);
  visit("counter", creature.counter);
}

void fields(auto& visit, PlacedGround& ground) {
  visit("kind", ground.kind);
  fields(visit, ground.tile);
  visit("lasts", ground.lasts);
}

void fields(auto& visit, PlacedLane& lane) {
  visit("lane", lane.lane);
  visit("mound", lane.mound);
  visit("smoked", lane.smoked);
  visit("barred", lane.barred);
}

void fields(auto& visit, PlacedHero& hero) {
  fields(visit, static_cast<Hero&>(hero));
  visit("lane", hero.lane);
  visit("stayed", hero.stayed);
  visit("last_move", hero.last_move);
  visit("max_health", hero.max_health);
  visit("damage", hero.damage);
  visit_since(2, visit, "knocks", hero.knocks);
}

// `rules` is in a file's heading.
void fields(auto& visit, Position& position) {
  visit("goal", position.goal);
  visit("rounds", position.rounds);
  visit_since(2, visit, "region", position.region);
  visit_since(2, visit, "sites", position.sites);
  visit("hero", position.hero);
  visit("creatures", position.creatures);
  visit("ground", position.ground);
  visit("lanes", position.lanes);
  visit("wave", position.wave);
  visit("round", position.round);
  visit("difficulty", position.difficulty);
  visit_since(2, visit, "hazard", position.hazard);
  visit_since(2, visit, "pattern", position.pattern);
  visit("enraged_in", position.enraged_in);
  visit("fallen", position.fallen);
}

}  // namespace molehold
