#include "content/bosses/phases.hpp"
#include "content/editions/1/bosses/bosses.hpp"

namespace molehold::enemies::of_rules_1 {
namespace {

constexpr Announcement kBonePiperEntrance{msg("{name} strikes up a march for the dead."),
                                          msg_in("caption", "strikes up a march for the dead")};
constexpr Announcement kBonePiperRaises{msg("{name} raises the fallen."),
                                        msg_in("caption", "raises the fallen")};
constexpr Announcement kBonePiperQuickens{msg("{name} quickens the tune."),
                                          msg_in("caption", "quickens the tune")};

constexpr int kGraveColumn = 3;

void strike_up(Fight& fight, Creature& piper, Values /*self*/) {
  announce(fight, piper, kBonePiperEntrance);
}

// The raised are summons, and summons never join the fallen, so the tune runs out.
void raise_the_latest(Fight& fight, Creature& piper, int health_percent) {
  auto& fallen = fight.battle.fallen;
  if (fallen.empty()) return;
  const int lane = (piper.tile.lane + 1 + fallen.size() % 2) % kLanes;
  announce(fight, piper, kBonePiperRaises);
  const Creature* raised =
      summon_near(fight, fight.catalog.key(fallen.back()), {lane, kGraveColumn}, health_percent);
  if (raised != nullptr) fallen.erase_at(fallen.size() - 1);
}

// His counter is the rounds since he last played.
void play(Fight& fight, Creature& piper, Values self) {
  if (is_phase_over(piper, 2)) begin_next_phase(fight, piper, kBonePiperQuickens);
  if (++piper.counter < self[piper.phase == 0 ? 0 : 1]) return;
  piper.counter = 0;
  raise_the_latest(fight, piper, self[2]);
}

}  // namespace

extern constexpr Enemy kBonePiper{
    .key = "bone-piper",
    .name = "Bone Piper",
    .text =
        "Every {0} {0|round|rounds} he raises the last enemy slain, at {2}% health; every {1} once "
        "he is half dead. His dirge strikes down his own lane.",
    .effect = "bone",
    .numbers = {3, 2, 50},
    .reach = Reach::Magic,
    .health = 28,
    .damage = 3,
    .cooldown_ticks = 160,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 60,
    .boss_wave = 3,
    .phases = 2,
    .on_spawn = strike_up,
    .on_round_end = play,
    .aim = aim_at_own_lane,
};

}  // namespace molehold::enemies::of_rules_1
