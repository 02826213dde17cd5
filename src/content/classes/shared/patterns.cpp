#include "content/classes/shared/patterns.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace molehold {

bool jumped_a_lane(const Fight& fight) { return std::abs(fight.lane() - lane_left(fight)) > 1; }

bool in_smoke(const Fight& fight) { return fight.battle.is_smoked(fight.lane()); }

Creatures first_of(Creatures targets, int count) {
  while (targets.size() > count) targets.erase_at(targets.size() - 1);
  return targets;
}

Creatures targets_near_wall(const Fight& fight, int columns) {
  Creatures targets = all_targets(fight);
  targets.erase_if([&](const Creature* target) { return target->tile.column >= columns; });
  return targets;
}

Creatures other_front_targets(const Fight& fight) {
  Creatures targets;
  for (int lane = 0; lane < kLanes; ++lane) {
    Creature* front = front_target(fight, lane);
    if (front != nullptr && lane != fight.lane()) targets.push_back(front);
  }
  return targets;
}

void strike_all(Fight& fight, const Creatures& targets, int percent, StrikeOptions options) {
  for (Creature* target : targets) strike(fight, target, percent, options);
}

void afflict_all(Fight& fight, const Creatures& targets, Status status, int round_count) {
  for (Creature* target : targets) afflict(fight, *target, status, rounds(round_count));
}

void lay_on_bare_ground(Fight& fight, std::string_view key, Tile tile, int round_count) {
  if (round_count <= 0) return;
  if (fight.battle.patch_on(tile) == nullptr) lay_ground(fight, key, tile, rounds(round_count));
}

void push_far(Fight& fight, Creature& target, int tiles) {
  if (tiles <= 0 || !push(fight, target)) return;
  const bool braced = std::exchange(target.braced, false);
  for (int step = 1; step < tiles; ++step) push(fight, target);
  target.braced = braced;
}

void echo_in_other_lanes(Fight& fight, int percent) {
  for (int lane = 0; lane < kLanes; ++lane) {
    if (lane != fight.lane()) echo_attack(fight, lane, percent);
  }
}

void raise_ward_to(Fight& fight, int percent) {
  ward_hero(fight, share_of_max_health(fight, percent) - fight.hero.ward);
}

void start_with_magic(Stats& stats, Values self) {
  stats.starting_magic = std::min(stats.starting_magic + self[0], stats.max_magic);
}

void strike_back(Fight& fight, Self self, const Happening& happening) {
  strike(fight, happening.creature, self[0]);
}

void soften_if_marked(Fight& fight, Self self, Blow& blow) {
  if (fight.has(blow.attacker, Status::Marked)) soften(blow, self[0]);
}

void soften_if_lane_kept(Fight& fight, Self self, Blow& blow) {
  if (!changed_lane(fight)) soften(blow, self[0]);
}

void lay_sigil_on_skill(Fight& fight, Self self, const Happening& /*move*/) {
  const Creature* front = front_target(fight, fight.lane());
  if (front != nullptr && made(fight, MoveKind::Skill)) {
    lay_ground(fight, "sigil", front->tile, rounds(self[0]));
  }
}

}  // namespace molehold
