#pragma once

#include <span>
#include <string_view>

#include "content/bosses/phases.hpp"      // IWYU pragma: export
#include "content/enemies/positions.hpp"  // IWYU pragma: export

// What bosses share: things for the Mallet to work with, and the opening that it makes.

namespace molehold::enemies {

// Where a boss that does not march takes its stand: there is room on every side of it.
inline constexpr int kStandColumn = 5;
inline constexpr int kOpeningRounds = 2;

inline void take_stand(Fight& fight, Creature& boss, int lane) {
  step_near(fight, boss, {lane, kStandColumn});
}
// The lane next to its own: from the middle, each side in turn.
int lane_beside(const Fight& fight, const Creature& boss);
inline bool every(const Fight& fight, int round_count) {
  return fight.battle.round() % round_count == 0;
}

// Summons one near the tile, unless `most` of them stand already or the field is crowded. The
// enraged summon nothing, so every supply ends.
Creature* supply(Fight& fight, std::string_view key, Tile tile, int most);
// The same, level with the boss in each other lane.
void supply_flanks(Fight& fight, const Creature& boss, std::string_view key, int most = 2);
void dismiss_all(Fight& fight, std::string_view key);

// It will still be exposed at the hero's next move.
inline bool is_open(const Fight& fight, const Creature& boss) {
  return boss.until[Status::Exposed] > fight.battle.tick;
}
// It loses the attack that it was winding up, and is exposed.
void stagger(Fight& fight, Creature& boss, const Announcement& deed);
// Staggers a boss that this strike, a collision, finds not yet open. Returns whether it did.
bool staggers(Fight& fight, const Strike& strike, const Announcement& deed);
// It loses `percent` of its full health, through any armour.
void backfire(Fight& fight, Creature& boss, int percent);

// At a round's end: begins the next phase if its health says so, with the deed for that phase. It
// closes its guard and attacks at once, so that hurrying through the phases has a price.
bool turns_a_phase(Fight& fight, Creature& boss, std::span<const Announcement> deeds);

}  // namespace molehold::enemies
