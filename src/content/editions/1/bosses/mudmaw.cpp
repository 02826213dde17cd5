#include "content/bosses/phases.hpp"
#include "content/editions/1/bosses/bosses.hpp"

namespace molehold::enemies::of_rules_1 {
namespace {

constexpr Announcement kMudmawEntrance{msg("{name} heaves itself out of the mire."),
                                       msg_in("caption", "heaves itself out of the mire")};
constexpr Announcement kMudmawSplits{msg("{name} splits."), msg_in("caption", "splits")};

void heave_in(Fight& fight, Creature& mudmaw, Values /*self*/) {
  announce(fight, mudmaw, kMudmawEntrance);
}

void split(Fight& fight, Creature& mudmaw, Values self, const Happening& /*hit*/) {
  while (is_phase_over(mudmaw, self[0] + 1)) {
    begin_next_phase(fight, mudmaw, kMudmawSplits);
    summon_in_other_lanes(fight, mudmaw, "mudling");
  }
}

}  // namespace

extern constexpr Enemy kMudmaw{
    .key = "mudmaw",
    .name = "Mudmaw",
    .text =
        "Splits {0} {0|time|times} as it is worn down, and sheds a Mudling into each other lane. "
        "The nearer it is, the nearer they land.",
    .effect = "slash",
    .numbers = {2},
    .health = 18,
    .damage = 3,
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 50,
    .boss_wave = 2,
    .phases = 3,
    .on_spawn = heave_in,
    .on_hurt = split,
};

}  // namespace molehold::enemies::of_rules_1
