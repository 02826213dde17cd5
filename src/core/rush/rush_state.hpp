#pragma once

#include <cstdint>

#include "core/base/clock.hpp"
#include "core/base/combo.hpp"
#include "core/base/fields.hpp"
#include "core/base/fixed_vector.hpp"
#include "core/base/random.hpp"

namespace molehold {

// Holes are numbered as a page is read: 0 is top left, 8 bottom right.
inline constexpr int kHoleCount = 9;
inline constexpr int kBackground = -1;
inline constexpr int kRushTicks = 60 * kTicksPerSecond;

enum class RushLevel : std::uint8_t { Beginner, Challenger, Insane };
constexpr auto keys_of(RushLevel /*unused*/) {
  return make_keys("beginner", "challenger", "insane");
}

enum class RushRules : std::uint8_t { Classic, Mayhem };
constexpr auto keys_of(RushRules /*unused*/) { return make_keys("classic", "mayhem"); }

// Classic has plain moles only.
enum class MoleKind : std::uint8_t { Plain, Helmet, Gold, Bomb, Traveler };
constexpr auto keys_of(MoleKind /*unused*/) {
  return make_keys("plain", "helmet", "gold", "bomb", "traveler");
}

enum class MolePhase : std::uint8_t { Underground, Rising, Up, Hiding, Squashed };
constexpr auto keys_of(MolePhase /*unused*/) {
  return make_keys("underground", "rising", "up", "hiding", "squashed");
}

struct RushSetup {
  std::uint64_t seed = 0;
  RushLevel level = RushLevel::Beginner;
  RushRules rules = RushRules::Classic;
  bool assisted = false;      // moles and the combo window run at half speed
  int duration = kRushTicks;  // in ticks

  bool operator==(const RushSetup&) const = default;
};

void fields(auto& visit, RushSetup& setup) {
  visit("seed", setup.seed);
  visit("level", setup.level);
  visit("rules", setup.rules);
  visit("assisted", setup.assisted);
  visit("duration", setup.duration);
}

// One of the active moles. It goes round its phases for the whole game, a new hole each time.
struct Mole {
  MoleKind kind = MoleKind::Plain;
  MolePhase phase = MolePhase::Underground;
  int hole = kBackground;  // while underground, the hole it last used
  int age = 0;             // ticks spent in this phase
  int length = 1;          // ticks that this phase lasts
  int popped_at = 0;
  bool struck = false;  // since it popped up
};

void fields(auto& visit, Mole& mole) {
  visit("kind", mole.kind);
  visit("phase", mole.phase);
  visit("hole", mole.hole);
  visit("age", mole.age);
  visit("length", mole.length);
  visit("popped_at", mole.popped_at);
  visit("struck", mole.struck);
}

// A whole game of Mole Rush.
struct Rush {
  RushSetup setup;
  Random random;
  FixedVector<Mole, 6> moles;  // the level's moles, then Mayhem's decoys
  Combo combo;
  int tick = 0;
  int end_tick = 0;
  int next_gold_tick = 0;
  int score = 0;
  int hits = 0;
  int misses = 0;
  int caught = 0;          // moles struck at least once
  int escaped = 0;         // moles that hid without being squashed
  int reaction_ticks = 0;  // from popping up to the first blow, summed over those caught
};

void fields(auto& visit, Rush& rush) {
  visit("setup", rush.setup);
  visit("random", rush.random);
  visit("moles", rush.moles);
  visit("combo", rush.combo);
  visit("tick", rush.tick);
  visit("end_tick", rush.end_tick);
  visit("next_gold_tick", rush.next_gold_tick);
  visit("score", rush.score);
  visit("hits", rush.hits);
  visit("misses", rush.misses);
  visit("caught", rush.caught);
  visit("escaped", rush.escaped);
  visit("reaction_ticks", rush.reaction_ticks);
}

}  // namespace molehold
