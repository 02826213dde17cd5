#include "content/bosses/phases.hpp"
#include "content/editions/1/bosses/bosses.hpp"

namespace molehold::enemies::of_rules_1 {
namespace {

constexpr Announcement kTenguEntrance{msg("{name} drops out of the dark, laughing."),
                                      msg_in("caption", "drops out of the dark, laughing")};
constexpr Announcement kTenguOpensFan{msg("{name} opens a second fan."),
                                      msg_in("caption", "opens a second fan")};

constexpr int kPerchColumn = 3;

void alight(Fight& fight, Creature& tengu, Values /*self*/) {
  announce(fight, tengu, kTenguEntrance);
}

// His counter is the tick on which he comes back.
void trap_and_vanish(Fight& fight, Creature& tengu, Values self, const Happening& /*attack*/) {
  if (fight.battle.is_enraged()) return;
  bar_marked_lanes(fight, tengu, rounds(self[0]));
  show_burst(fight, tengu.tile, "smoke");
  set_hidden(fight, tengu, true);
  tengu.counter = fight.battle.tick + rounds(1);
}

// The next lane that the hero can step into.
int open_lane_after(const Battle& battle, int lane) {
  for (int tried = 0; tried < kLanes; ++tried) {
    lane = next_lane(lane);
    if (!battle.is_barred(lane)) break;
  }
  return lane;
}

void reappear(Fight& fight, Creature& tengu, Values /*self*/) {
  if (is_phase_over(tengu, 2)) begin_next_phase(fight, tengu, kTenguOpensFan);
  if (!tengu.hidden || fight.battle.tick < tengu.counter) return;
  step_near(fight, tengu, {open_lane_after(fight.battle, tengu.tile.lane), kPerchColumn});
  set_hidden(fight, tengu, false);
}

Lanes aim_the_fans(const Fight& fight, const Creature& tengu) {
  if (tengu.hidden) return kNoLanes;
  return tengu.phase == 0 ? aim_at_the_hero(fight, tengu) : aim_at_two_lanes(fight, tengu);
}

}  // namespace

extern constexpr Enemy kTengu{
    .key = "tengu",
    .name = "Tengu",
    .text =
        "Throws blades at your lane, which stays trapped and shut for {0} {0|round|rounds}. Then "
        "he vanishes for a round, and returns in an open lane. Half dead, he traps two lanes.",
    .effect = "dagger",
    .numbers = {2},
    .reach = Reach::Ranged,
    .health = 21,
    .damage = 3,
    .cooldown_ticks = 160,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 80,
    .boss_wave = 5,
    .phases = 2,
    .on_spawn = alight,
    .on_round_end = reappear,
    .aim = aim_the_fans,
    .after_attack = trap_and_vanish,
};

}  // namespace molehold::enemies::of_rules_1
