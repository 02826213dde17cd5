#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kMillerEntrance{msg("{name} comes to grind your bones."),
                                       msg_in("caption", "comes to grind your bones")};
constexpr Announcement kMillerRolls{msg("{name} sets a millstone rolling."),
                                    msg_in("caption", "sets a millstone rolling")};
constexpr std::array kMillerPhases{
    Announcement{msg("{name} opens the sluice."), msg_in("caption", "opens the sluice")},
};

void set_a_stone_rolling(Fight& fight, const Creature& miller) {
  if (supply(fight, "millstone", miller.tile.ahead(), 2) != nullptr) {
    announce(fight, miller, kMillerRolls);
  }
}

void come_to_grind(Fight& fight, Creature& miller, Values /*self*/) {
  announce(fight, miller, kMillerEntrance);
  take_stand(fight, miller, miller.tile.lane);
  supply(fight, "millstone", miller.tile.ahead(), 1);
}

// His counter is the rounds since his last stone.
void work_the_mill(Fight& fight, Creature& miller, Values self) {
  turns_a_phase(fight, miller, kMillerPhases);
  if (++miller.counter < self[miller.phase == 0 ? 0 : 1]) return;
  miller.counter = 0;
  take_stand(fight, miller, next_lane(miller.tile.lane));
  set_a_stone_rolling(fight, miller);
}

// His first stone waits for the hero, while the rest of the wave marches in.
void roll_on(Fight& fight, Creature& stone, Values /*self*/) {
  if (fight.battle.tick > 0) march(fight, stone);
}

}  // namespace

extern constexpr Enemy kMiller{
    .key = "miller",
    .name = "Miller",
    .text =
        "Every {0} {0|round|rounds} he changes lane and hides behind a new Millstone; every {1} "
        "once he is half dead. Knock it back at him. He throws sacks at your lane.",
    .effect = "smoke",
    .numbers = {4, 3},
    .reach = Reach::Ranged,
    .health = 44,
    .damage = 6,
    .cooldown_ticks = 160,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 60,
    .boss_wave = 3,
    .phases = 2,
    .on_spawn = come_to_grind,
    .on_round_end = work_the_mill,
    .aim = aim_at_the_hero,
};

extern constexpr Enemy kMillstone{
    .key = "millstone",
    .name = "Millstone",
    .text =
        "Rolls to the wall and breaks on it, in any lane. Knocked back, it rolls into whoever is "
        "behind, for {0}% of its full health.",
    .effect = "rock",
    .numbers = {150},
    .health = 6,
    .damage = 4,
    .threat = 3,
    .fragile = true,
    .move = roll_on,
    .after_attack = break_on_the_wall,
    .on_knocked = roll_back,
};

}  // namespace molehold::enemies
