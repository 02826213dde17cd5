#pragma once

#include <cstdint>

#include "core/base/keyed_array.hpp"
#include "core/model/ids.hpp"
#include "core/model/tile.hpp"

namespace molehold {

enum class Status : std::uint8_t {
  Stunned,   // neither moves, aims nor acts
  Rooted,    // does not move
  Burning,   // is hurt at each round's end
  Poisoned,  // is hurt at each round's end, through armour and wards
  Exposed,   // takes more damage
  Weakened,  // deals less damage
  Marked,    // means what the hero's traits make of it
  Hurried,   // takes a second step
  Dazed,     // is a shield: it takes the shots that mark its lane
};
constexpr auto keys_of(Status /*unused*/) {
  return make_keys("stunned", "rooted", "burning", "poisoned", "exposed", "weakened", "marked",
                   "hurried", "dazed");
}
constexpr auto released_ends(Status /*unused*/) { return std::array{Status::Hurried}; }

// Where a creature is in its cycle of attack.
enum class Stage : std::uint8_t { Idle, Winding, Cooling };
constexpr auto keys_of(Stage /*unused*/) { return make_keys("idle", "winding", "cooling"); }
constexpr auto released_ends(Stage /*unused*/) { return std::array{Stage::Cooling}; }

// The one combat record of everything that stands on a tile.
struct Creature {
  EnemyId kind;
  Stage stage = Stage::Idle;
  Lanes aim = kNoLanes;   // the lanes that its attack covers
  bool summoned = false;  // pays nothing
  bool braced = false;    // ignores pushes and stuns until it has swung
  bool hidden = false;    // cannot be hit
  bool gone = false;      // died or left during this step; swept away after it
  int serial = 0;         // tells creatures apart, within a wave
  Tile tile;

  int health = 0;
  int max_health = 0;
  int ward = 0;  // absorbs damage before health
  int magic = 0;
  int weapon_damage = 0;
  int charge_percent = 100;  // its own doing: a heavy swing, a frenzy
  int damage_percent = 100;  // the difficulty's; applied last, on every swing
  int cooldown_ticks = 0;
  int windup_ticks = 0;
  int gold = 0;

  int due_tick = 0;      // when the stage ends
  int phase = 0;         // a boss's, from 0
  int health_floor = 0;  // where a boss's phase ends: nothing takes it lower in this round
  int pattern = 0;       // a boss's: which of its ways of fighting it has
  int counter = 0;       // its behaviour's own
  KeyedArray<Status, int> until;
};

void fields(auto& visit, Creature& creature) {
  visit("kind", creature.kind);
  visit("stage", creature.stage);
  visit("aim", creature.aim);
  visit("summoned", creature.summoned);
  visit("braced", creature.braced);
  visit("hidden", creature.hidden);
  visit("serial", creature.serial);
  visit("tile", creature.tile);
  visit("health", creature.health);
  visit("max_health", creature.max_health);
  visit("ward", creature.ward);
  visit("magic", creature.magic);
  visit("weapon_damage", creature.weapon_damage);
  visit("charge_percent", creature.charge_percent);
  visit("damage_percent", creature.damage_percent);
  visit("cooldown_ticks", creature.cooldown_ticks);
  visit("windup_ticks", creature.windup_ticks);
  visit("gold", creature.gold);
  visit("due_tick", creature.due_tick);
  visit("phase", creature.phase);
  visit("counter", creature.counter);
  visit("until", creature.until);
  visit_since(2, visit, "health_floor", creature.health_floor);
  visit_since(2, visit, "pattern", creature.pattern);
}

}  // namespace molehold
