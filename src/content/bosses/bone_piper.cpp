#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kBonePiperEntrance{msg("{name} strikes up a march for the dead."),
                                          msg_in("caption", "strikes up a march for the dead")};
constexpr Announcement kBonePiperRaises{msg("{name} raises the fallen."),
                                        msg_in("caption", "raises the fallen")};
constexpr Announcement kBonePiperFalters{msg("{name} loses the tune."),
                                         msg_in("caption", "loses the tune")};
constexpr std::array kBonePiperPhases{
    Announcement{msg("{name} quickens the tune."), msg_in("caption", "quickens the tune")},
};

void strike_up(Fight& fight, Creature& piper, Values /*self*/) {
  announce(fight, piper, kBonePiperEntrance);
  take_stand(fight, piper, piper.tile.lane);
}

// The raised are summons, and summons never join the fallen, so the tune runs out.
void raise_the_latest(Fight& fight, Creature& piper) {
  auto& fallen = fight.battle.fallen;
  if (fallen.empty()) return;
  const Tile grave = piper.tile.in_lane(lane_beside(fight, piper));
  if (supply(fight, fight.catalog.key(fallen.back()), grave, kTiles) == nullptr) return;
  announce(fight, piper, kBonePiperRaises);
  fallen.erase_at(fallen.size() - 1);
}

// His counter is the rounds since he last played.
void play(Fight& fight, Creature& piper, Values self) {
  turns_a_phase(fight, piper, kBonePiperPhases);
  if (++piper.counter < self[piper.phase == 0 ? 0 : 1]) return;
  piper.counter = 0;
  raise_the_latest(fight, piper);
}

void lose_the_tune(Fight& fight, Values /*self*/, Strike& strike) {
  if (!staggers(fight, strike, kBonePiperFalters)) return;
  strike.target.counter = 0;
  for (Creature* each : all_enemies(fight)) {
    if (each->summoned && each != &strike.target) slay(fight, *each);
  }
}

}  // namespace

extern constexpr Enemy kBonePiper{
    .key = "bone-piper",
    .name = "Bone Piper",
    .text =
        "Every {0} {0|round|rounds} he raises the last enemy slain; every {1} once he is half "
        "dead. Knock anything into him, and all that he raised fall. His dirge strikes down his "
        "own lane.",
    .effect = "bone",
    .numbers = {3, 2},
    .reach = Reach::Magic,
    .health = 32,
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
    .before_struck = lose_the_tune,
};

}  // namespace molehold::enemies
