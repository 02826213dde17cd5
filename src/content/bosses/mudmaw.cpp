#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kMudmawEntrance{msg("{name} heaves itself out of the mire."),
                                       msg_in("caption", "heaves itself out of the mire")};
constexpr Announcement kMudmawSplits{msg("{name} splits."), msg_in("caption", "splits")};
constexpr Announcement kMudmawChokes{msg("{name} chokes."), msg_in("caption", "chokes")};

void heave_in(Fight& fight, Creature& mudmaw, Values /*self*/) {
  announce(fight, mudmaw, kMudmawEntrance);
}

void split(Fight& fight, Creature& mudmaw, Values self, const Happening& /*hit*/) {
  while (is_phase_over(mudmaw, self[0] + 1)) {
    begin_next_phase(fight, mudmaw, kMudmawSplits);
    supply_flanks(fight, mudmaw, "mudling", 2 * self[0]);
  }
}

void gulp(Fight& fight, Values self, Strike& strike) {
  if (staggers(fight, strike, kMudmawChokes))
    strike.damage += share_of_health(strike.target, self[1]);
}

}  // namespace

extern constexpr Enemy kMudmaw{
    .key = "mudmaw",
    .name = "Mudmaw",
    .text =
        "Splits {0} {0|time|times} as it is worn down, and sheds a Mudling into each other lane. "
        "Knock anything into it and it chokes, which costs it its swing and {1}% of its health.",
    .effect = "slash",
    .numbers = {2, 15},
    .health = 42,
    .damage = 3,
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 50,
    .boss_wave = 2,
    .phases = 3,
    .on_spawn = heave_in,
    .before_struck = gulp,
    .on_hurt = split,
};

extern constexpr Enemy kMudling{
    .key = "mudling",
    .name = "Mudling",
    .text = "A lump of Mudmaw, with teeth of its own.",
    .effect = "slash",
    .health = 2,
    .damage = 1,
    .threat = 3,
};

}  // namespace molehold::enemies
