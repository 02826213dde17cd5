#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr int kMostOnField = 12;

// Those under the mounds are as good as here.
bool is_crowded(const Fight& fight) {
  int count = all_enemies(fight).size();
  for (const LaneState& lane : fight.battle.lanes) count += lane.mound ? 1 : 0;
  return count >= kMostOnField;
}

}  // namespace

int lane_beside(const Fight& fight, const Creature& boss) {
  if (boss.tile.lane != 1) return 1;
  return fight.battle.round() / 2 % 2 * 2;
}

Creature* supply(Fight& fight, std::string_view key, Tile tile, int most) {
  if (fight.battle.is_enraged() || all_of_kind(fight, key).size() >= most) return nullptr;
  const bool fights = fight.catalog[fight.catalog.enemies.find(key)].side == Side::Enemy;
  if (fights && is_crowded(fight)) return nullptr;
  return summon_near(fight, key, tile);
}

void supply_flanks(Fight& fight, const Creature& boss, std::string_view key, int most) {
  for (const int step : {-1, 1, -2, 2}) {
    const Tile flank = boss.tile.in_lane(boss.tile.lane + step);
    if (flank.on_field()) supply(fight, key, flank, most);
  }
}

void dismiss_all(Fight& fight, std::string_view key) {
  for (Creature* each : all_of_kind(fight, key)) dismiss(fight, *each);
}

void stagger(Fight& fight, Creature& boss, const Announcement& deed) {
  if (boss.gone) return;
  announce(fight, boss, deed);
  cancel_attack(fight, boss);
  afflict(fight, boss, Status::Exposed, rounds(kOpeningRounds));
}

bool staggers(Fight& fight, const Strike& strike, const Announcement& deed) {
  if (!strike.collision || is_open(fight, strike.target)) return false;
  stagger(fight, strike.target, deed);
  return true;
}

void backfire(Fight& fight, Creature& boss, int percent) {
  hurt(fight, boss, share_of_health(boss, percent), {.piercing = true});
}

bool turns_a_phase(Fight& fight, Creature& boss, std::span<const Announcement> deeds) {
  if (boss.gone || !is_phase_over(boss, fight.kind_of(boss).phases)) return false;
  begin_next_phase(fight, boss, deeds[static_cast<std::size_t>(boss.phase)]);
  cure(boss, Status::Exposed);
  make_ready(boss);
  return true;
}

}  // namespace molehold::enemies
