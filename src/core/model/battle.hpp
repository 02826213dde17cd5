#pragma once

#include <array>
#include <cstdint>

#include "core/base/combo.hpp"
#include "core/base/fixed_vector.hpp"
#include "core/model/creature.hpp"
#include "core/model/terrain.hpp"

namespace molehold {

enum class MoveKind : std::uint8_t { Attack, Skill, Ability, Potion };
constexpr auto keys_of(MoveKind /*unused*/) {
  return make_keys("attack", "skill", "ability", "potion");
}
constexpr auto released_ends(MoveKind /*unused*/) { return std::array{MoveKind::Potion}; }

struct Move {
  MoveKind kind = MoveKind::Attack;
  int lane = 0;
  int slot = 0;  // of the potion

  constexpr bool operator==(const Move&) const = default;
};

// Where the hero stands, and how the hero came to.
struct Stance {
  int lane = 1;
  int previous_lane = 1;
  int stayed = 0;  // moves in a row that kept the lane
  MoveKind last_move = MoveKind::Attack;
  int ready_tick = 0;

  [[nodiscard]] constexpr bool changed_lane() const { return lane != previous_lane; }
};

struct LaneState {
  int smoked_until = 0;  // attacks on the lane miss
  int barred_until = 0;  // the hero cannot step into it
  EnemyId mound;         // arrives at this round's end
};

// Up to three creatures that arrive together.
struct Column {
  std::array<EnemyId, kLanes> kinds{};
  int delay = 1;  // rounds after the column before it
};
using Schedule = FixedVector<Column, 24>;

// What lies on a tile, under whoever stands there.
struct Patch {
  GroundId kind;
  Tile tile;
  int until = 0;
};

// The field during one wave.
struct Battle {
  // The dead keep their places until a step has settled, so there is room for more than the tiles.
  static constexpr int kCreatureSlots = kTiles + 8;

  int tick = 0;
  int settled_tick = 0;  // behind `tick` only while that tick is being played
  int enrage_tick = 0;   // 0 until the last arrival starts the soft clock
  int next_serial = 1;
  int rewinds = 0;
  int knocks = 0;         // the Mallet's charges
  int knocked_round = 0;  // the last one in which it was used
  int pattern = 0;        // which of its ways of fighting a boss takes
  HazardId hazard;        // of the deep tunnel
  Terrain terrain;
  Stance stance;
  Combo combo;
  std::array<LaneState, kLanes> lanes{};
  FixedVector<Creature, kCreatureSlots> creatures;
  FixedVector<Patch, kTiles> patches;
  FixedVector<EnemyId, 4> fallen;  // the latest slain enemies that were not summoned, oldest first
  Schedule schedule;               // hidden from the player, but for its size

  // A duration covers its last tick, and not the hero's move after it.
  [[nodiscard]] constexpr bool lasts(int until) const { return until > settled_tick; }
  [[nodiscard]] constexpr bool has(const Creature& creature, Status status) const {
    return lasts(creature.until[status]);
  }
  [[nodiscard]] constexpr int round() const { return settled_tick / kRoundTicks + 1; }
  [[nodiscard]] constexpr bool is_enraged() const { return enrage_tick > 0 && tick >= enrage_tick; }
  [[nodiscard]] constexpr bool has_knocked() const { return knocked_round == round(); }
  [[nodiscard]] constexpr bool is_hero_ready() const { return tick >= stance.ready_tick; }

  constexpr LaneState& lane(int index) { return lanes[static_cast<std::size_t>(index)]; }
  [[nodiscard]] constexpr const LaneState& lane(int index) const {
    return lanes[static_cast<std::size_t>(index)];
  }

  [[nodiscard]] constexpr const Creature* creature_on(Tile tile) const {
    for (const Creature& creature : creatures) {
      if (creature.tile == tile && !creature.gone) return &creature;
    }
    return nullptr;
  }
  [[nodiscard]] constexpr const Creature* creature_with(int serial) const {
    for (const Creature& creature : creatures) {
      if (creature.serial == serial && !creature.gone) return &creature;
    }
    return nullptr;
  }
  [[nodiscard]] constexpr bool is_smoked(int index) const {
    return lasts(lane(index).smoked_until);
  }
  [[nodiscard]] constexpr bool is_barred(int index) const {
    return lasts(lane(index).barred_until);
  }
  [[nodiscard]] constexpr const Patch* patch_on(Tile tile) const {
    for (const Patch& patch : patches) {
      if (patch.tile == tile && lasts(patch.until)) return &patch;
    }
    return nullptr;
  }
};

void fields(auto& visit, Stance& stance) {
  visit("lane", stance.lane);
  visit("previous_lane", stance.previous_lane);
  visit("stayed", stance.stayed);
  visit("last_move", stance.last_move);
  visit("ready_tick", stance.ready_tick);
}

void fields(auto& visit, LaneState& lane) {
  visit("smoked_until", lane.smoked_until);
  visit("barred_until", lane.barred_until);
  visit("mound", lane.mound);
}

void fields(auto& visit, Column& column) {
  visit("kinds", column.kinds);
  visit("delay", column.delay);
}

void fields(auto& visit, Patch& patch) {
  visit("kind", patch.kind);
  visit("tile", patch.tile);
  visit("until", patch.until);
}

void fields(auto& visit, Battle& battle) {
  visit("tick", battle.tick);
  visit("settled_tick", battle.settled_tick);
  visit("enrage_tick", battle.enrage_tick);
  visit("next_serial", battle.next_serial);
  visit("rewinds", battle.rewinds);
  visit("stance", battle.stance);
  visit("combo", battle.combo);
  visit("lanes", battle.lanes);
  visit("creatures", battle.creatures);
  visit("patches", battle.patches);
  visit("fallen", battle.fallen);
  visit("schedule", battle.schedule);
  visit_since(2, visit, "knocks", battle.knocks);
  visit_since(2, visit, "knocked_round", battle.knocked_round);
  visit_since(2, visit, "pattern", battle.pattern);
  visit_since(2, visit, "hazard", battle.hazard);
  visit_since(2, visit, "terrain", battle.terrain);
}

}  // namespace molehold
