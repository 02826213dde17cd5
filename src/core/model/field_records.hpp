#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/base/message.hpp"
#include "core/model/hits.hpp"
#include "core/model/knock.hpp"
#include "core/model/numbers.hpp"

namespace molehold {

struct Region;

struct Fight;

enum class Side : std::uint8_t {
  Enemy,   // must die for the wave to end
  Object,  // can be hit, and need not be
  Friend,  // the hero's attacks pass it
};

enum class Reach : std::uint8_t { None, Melee, Touch, Ranged, Magic };
constexpr auto keys_of(Reach /*unused*/) {
  return make_keys("none", "melee", "touch", "ranged", "magic");
}

constexpr bool fights_at_wall(Reach reach) {
  return reach == Reach::Melee || reach == Reach::Touch;
}

// How the field draws what binds one creature to another.
enum class Bond : std::uint8_t { Thread, Chain };

// A kind of creature: its numbers in wave 1 on Normal, and the behaviour that it plugs in. An
// attack starts only through `aim`, at a round's end, and that is why every attack is marked in
// time.
struct Enemy {
  std::string_view key;
  std::string_view name;
  std::string_view text;
  std::string_view effect;  // the drawing of its shot, in assets/art/effects
  Numbers numbers{};

  Side side = Side::Enemy;
  Reach reach = Reach::Melee;
  int health = 0;
  int damage = 0;
  int cooldown_ticks = 60;  // a multiple of 20, so that it scales exactly
  int windup_ticks = 120;   // a shot takes whole rounds
  int gold = 3;
  int experience_percent = 100;
  int threat = 10;      // its cost in a wave's budget, and its worth in the score
  int first_wave = 0;   // 0 for those that only a boss, a summons or a formation's ground brings
  int boss_wave = 0;    // the wave that it closes
  int phases = 1;       // a boss's: equal shares of its health
  bool staple = false;  // every run meets it, in its first wave

  // Passive skills.
  int armour_percent = 0;
  int pierce_percent = 0;       // of the hero's Defence, ignored
  int magic_bonus_percent = 0;  // more damage for each Magic that it holds
  bool heavy = false;           // cannot be pushed or knocked
  bool fragile = false;         // a collision destroys it
  bool passes_shields = false;  // its attack is no straight shot, so the dazed do not take it
  bool aim_follows = false;     // it aims by its own lane, so a knock moves its marks too
  bool returns_shots = false;   // as a shield, it turns the shot on the shooter
  Bond bond = Bond::Thread;

  // `self` is the record's numbers.
  using Deed = void (*)(Fight&, Creature&, Values self);
  using Response = void (*)(Fight&, Creature&, Values self, const Happening&);

  Deed on_spawn = nullptr;
  Deed move = nullptr;          // without it, those who fight at the wall march and others stand
  Deed on_round_end = nullptr;  // after movement, before arrivals and marks
  Deed look_around = nullptr;   // after anyone's knock, and before the marks
  // Without it: every lane. No lanes holds the attack back.
  Lanes (*aim)(const Fight&, const Creature&) = nullptr;
  // The lanes that it can reach as the field stands. An attack under way loses the others for good.
  Lanes (*reaches)(const Fight&, const Creature&) = nullptr;
  // `amount` is the blow that landed on the hero, or 0, and `other` the shield that took it.
  Response after_attack = nullptr;
  void (*before_struck)(Fight&, Values self, Strike&) = nullptr;
  Response on_hurt = nullptr;  // and alive
  Response on_pushed = nullptr;
  // Returns true if it has dealt with the knock in its own way.
  bool (*on_knocked)(Fight&, Creature&, Values self, Direction) = nullptr;
  Response on_death = nullptr;
  // A sentence on what its counter means just now, or nothing.
  Message (*note)(const Creature&) = nullptr;
  // The same as a picture: a drawing in assets/art/enemies that is laid over its own, or nothing.
  std::string_view (*guise)(const Creature&) = nullptr;
  // Whether its rule hangs on that other creature just now.
  bool (*is_bound_to)(const Creature&, const Creature& other, std::string_view other_key) = nullptr;

  [[nodiscard]] constexpr bool is_boss() const { return boss_wave > 0; }
  [[nodiscard]] constexpr Values values() const { return {&numbers, 1}; }
};

// A kind of patch. Its drawing is assets/art/ground/KEY.svg.
struct Ground {
  std::string_view key;
  std::string_view name;
  std::string_view text;
  Numbers numbers{};
  bool single_use = false;
  // Both are called for enemies that are not hidden.
  Enemy::Deed on_enter = nullptr;
  Enemy::Deed on_round_end = nullptr;

  [[nodiscard]] constexpr Values values() const { return {&numbers, 1}; }
};

// Enemies that work together, as they stand on the field: a row of keys for each lane, the first to
// arrive on the left. An empty key is a gap.
struct Formation {
  static constexpr int kDepth = 3;

  std::string_view key;
  std::array<std::array<std::string_view, kDepth>, kLanes> rows{};
};

inline constexpr int kMostKinds = 128;

// A set of enemy kinds, a bit for each place in the catalog.
using Kinds = std::bitset<kMostKinds>;

inline Kinds only_kind(EnemyId kind) { return kind ? Kinds{1} << kind.index : Kinds{}; }
inline int count_of(const Kinds& kinds) { return static_cast<int>(kinds.count()); }

// A formation with its keys looked up.
struct Squad {
  const Formation* formation = nullptr;
  const Region* owner = nullptr;  // that lists the formation as its own
  std::array<std::array<EnemyId, kLanes>, Formation::kDepth> columns{};
  Kinds kinds;
  int variety = 0;  // how many those are
  int melee = 0;
  int ranged = 0;
  int threat = 0;
};

// Something that varies the field from the start of a wave: a creature's key or a ground's.
struct Feature {
  std::string_view key;
  int first_wave = 1;
  int nearest_column = 1;
  int farthest_column = 1;
};

// A creature or a ground, by its key, and where a wave starts with it.
struct Placement {
  std::string_view key;
  Tile tile;
};

// A field to open a first run with, and the knock that saves the hero on it.
struct Lesson {
  std::span<const Placement> creatures;
  Knock knock;
};

}  // namespace molehold
