#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kBoarEntrance{msg("{name} crashes out of the hedge."),
                                     msg_in("caption", "crashes out of the hedge")};
constexpr Announcement kBoarCrashes{msg("{name} runs headlong into it."),
                                    msg_in("caption", "runs headlong into it")};
constexpr std::array kBoarPhases{
    Announcement{msg("{name} sees red."), msg_in("caption", "sees red")},
};

void root_up_a_boulder(Fight& fight, const Creature& boar) {
  supply(fight, "boulder", {lane_beside(fight, boar), 2}, 1);
}

void crash_in(Fight& fight, Creature& boar, Values /*self*/) {
  announce(fight, boar, kBoarEntrance);
  take_stand(fight, boar, boar.tile.lane);
  root_up_a_boulder(fight, boar);
}

void square_up(Fight& fight, Creature& boar, Values /*self*/) {
  turns_a_phase(fight, boar, kBoarPhases);
  if (boar.stage != Stage::Idle) return;
  take_stand(fight, boar, fight.lane());
  root_up_a_boulder(fight, boar);
}

Lanes aim_the_tusks(const Fight& fight, const Creature& boar) {
  const Lanes path = aim_at_own_lane(fight, boar);
  return boar.phase == 0 ? path : path | only_lane(lane_beside(fight, boar));
}

void run_the_lane(Fight& fight, Creature& boar, Values self, const Happening& attack) {
  if (attack.other == nullptr) {
    step_near(fight, boar, {boar.tile.lane, kWallColumn + 1});
    return;
  }
  step_near(fight, boar, {boar.tile.lane, attack.other->tile.column + 1});
  backfire(fight, boar, self[0]);
  stagger(fight, boar, kBoarCrashes);
}

}  // namespace

extern constexpr Enemy kOldBoar{
    .key = "old-boar",
    .name = "Old Boar",
    .text =
        "Squares up to your lane and charges; half dead, he gores two lanes. Knock anything into "
        "his path, and the crash costs him {0}% of his health.",
    .effect = "slash",
    .numbers = {15},
    .reach = Reach::Ranged,
    .health = 40,
    .damage = 4,
    .cooldown_ticks = 80,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 50,
    .boss_wave = 2,
    .phases = 2,
    .on_spawn = crash_in,
    .on_round_end = square_up,
    .aim = aim_the_tusks,
    .after_attack = run_the_lane,
};

}  // namespace molehold::enemies
