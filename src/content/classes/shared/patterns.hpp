#pragma once

#include <string_view>

#include "core/siege/rules.hpp"  // IWYU pragma: export

// Phrases that the rules of many talents, abilities and relics share.

namespace molehold {

// The hero's latest move.
inline bool made(const Fight& fight, MoveKind kind) {
  return fight.battle.stance.last_move == kind;
}
inline bool changed_lane(const Fight& fight) { return fight.battle.stance.changed_lane(); }
inline int lane_left(const Fight& fight) { return fight.battle.stance.previous_lane; }
bool jumped_a_lane(const Fight& fight);
bool in_smoke(const Fight& fight);

// Rewards ask this, so that nothing is farmed from summoned creatures.
inline bool pays(const Happening& kill) { return !kill.creature->summoned; }

// Each counts one occasion in the trait's counter.
inline bool every_nth(Self self, int period) {
  self.counter = (self.counter + 1) % period;
  return self.counter == 0;
}
inline bool within_limit(Self self, int times_a_wave) {
  if (self.counter >= times_a_wave) return false;
  ++self.counter;
  return true;
}

// Takes one from a counter of rounds or charges. False when none was left.
inline bool count_down(Self self) {
  if (self.counter <= 0) return false;
  --self.counter;
  return true;
}
// Whole hooks, for a counter that runs out or starts afresh.
inline void wear_off(Fight& /*fight*/, Self self, const Happening& /*when*/) { count_down(self); }
inline void forget(Fight& /*fight*/, Self self, const Happening& /*when*/) { self.counter = 0; }

Creatures first_of(Creatures targets, int count);
// The targets on the first `columns` tiles of every lane.
Creatures targets_near_wall(const Fight& fight, int columns);
// The front target of each lane but the hero's.
Creatures other_front_targets(const Fight& fight);

void strike_all(Fight& fight, const Creatures& targets, int percent, StrikeOptions options = {});
// These two count in rounds, and do nothing for 0, which is what a talent not learnt gives.
void afflict_all(Fight& fight, const Creatures& targets, Status status, int round_count);
void lay_on_bare_ground(Fight& fight, std::string_view key, Tile tile, int round_count);

// One that is pushed off the wall braces, but only after the last tile.
void push_far(Fight& fight, Creature& target, int tiles);

void echo_in_other_lanes(Fight& fight, int percent);

// Raises the ward to a percentage of max health. It never stacks, so waiting gains nothing.
void raise_ward_to(Fight& fight, int percent);

inline void soften(Blow& blow, int percent) { blow.damage -= percent_of(blow.damage, percent); }

// Whole hooks, each by the record's first number.
template <int Stats::* Raised>
void raise(Stats& stats, Values self) {
  stats.*Raised += self[0];
}
void start_with_magic(Stats& stats, Values self);  // no more than the hero can hold
template <Status Inflicted>
void inflict_on(Fight& fight, Self self, const Happening& happening) {
  afflict(fight, *happening.creature, Inflicted, rounds(self[0]));
}
void strike_back(Fight& fight, Self self, const Happening& happening);
void soften_if_marked(Fight& fight, Self self, Blow& blow);
void soften_if_lane_kept(Fight& fight, Self self, Blow& blow);
void lay_sigil_on_skill(Fight& fight, Self self, const Happening& move);

}  // namespace molehold
