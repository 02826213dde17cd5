#pragma once

#include <string_view>

#include "content/enemies/behaviours.hpp"  // IWYU pragma: export
#include "core/siege/mallet.hpp"           // IWYU pragma: export

// What creatures share whose rule is about who stands where.

namespace molehold::enemies {

// On one of the four tiles round the other.
constexpr bool touches(const Creature& one, const Creature& other) {
  const int across = one.tile.lane - other.tile.lane;
  const int along = one.tile.column - other.tile.column;
  return across * across + along * along == 1;
}

inline bool is_a(const Fight& fight, const Creature& creature, std::string_view key) {
  return fight.kind_of(creature).key == key;
}
Creatures all_of_kind(const Fight& fight, std::string_view key);
Lanes lanes_of_kind(const Fight& fight, std::string_view key);
// Null for one that has gone, and for serial 0.
Creature* with_serial(const Fight& fight, int serial);
// The one nearest the wall in that lane, if it is nearer than the tile.
Creature* first_ahead_of(const Fight& fight, Tile tile);

// A whole hook, for a creature whose counter is another's serial.
bool is_bound_by_counter(const Creature& creature, const Creature& other, std::string_view key);

// It skips what is left of its cooldown, and aims at this round's end.
inline void make_ready(Creature& creature) {
  if (creature.stage == Stage::Cooling) creature.stage = Stage::Idle;
}
// A whole hook: it runs while it is not at the wall.
void keep_running(Fight& fight, Creature& creature, Values self);
// A whole hook: its one attack is the end of it.
void break_on_the_wall(Fight& fight, Creature& creature, Values self, const Happening& attack);
// A whole hook: knocked back, it rolls until it hits someone, for {0}% of its own full health.
bool roll_back(Fight& fight, Creature& roller, Values self, Direction direction);

}  // namespace molehold::enemies
