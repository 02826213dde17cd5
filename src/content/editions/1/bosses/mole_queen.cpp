#include "content/bosses/phases.hpp"
#include "content/editions/1/bosses/bosses.hpp"

namespace molehold::enemies::of_rules_1 {
namespace {

constexpr Announcement kMoleQueenEntrance{msg("{name} rises, and the whole field shakes."),
                                          msg_in("caption", "rises, and the whole field shakes")};
constexpr Announcement kMoleQueenFrenzy{msg("{name} tears at the roof in a frenzy."),
                                        msg_in("caption", "tears at the roof in a frenzy")};
constexpr Announcement kMoleQueenNests{msg("{name} digs a new nest."),
                                       msg_in("caption", "digs a new nest")};

constexpr int kPhases = 3;
constexpr int kThroneColumn = 4;
constexpr int kFrenzyCooldownPercent = 50;

void emerge(Fight& fight, Creature& queen, Values /*self*/) {
  announce(fight, queen, kMoleQueenEntrance);
  summon_in_other_lanes(fight, queen, "grub");
}

void move_the_nest(Fight& fight, Creature& queen, Values /*self*/) {
  if (!is_phase_over(queen, kPhases)) return;
  const bool is_last = queen.phase + 2 == kPhases;
  begin_next_phase(fight, queen, is_last ? kMoleQueenFrenzy : kMoleQueenNests);
  if (is_last) queen.cooldown_ticks = percent_of(queen.cooldown_ticks, kFrenzyCooldownPercent);
  step_near(fight, queen, {next_lane(queen.tile.lane), kThroneColumn});
  summon_in_other_lanes(fight, queen, "grub");
}

// Her counter is the lane that the next cave-in spares.
Lanes aim_the_cave_in(const Fight& /*fight*/, const Creature& queen) {
  return all_lanes_but(queen.counter);
}

void shift_the_gap(Fight& /*fight*/, Creature& queen, Values /*self*/,
                   const Happening& /*attack*/) {
  queen.counter = next_lane(queen.counter);
}

}  // namespace

extern constexpr Enemy kMoleQueen{
    .key = "mole-queen",
    .name = "Mole Queen",
    .text =
        "Brings the roof down on all lanes but one, and the gap moves each time. With each third "
        "of her health she moves her nest and lays more Grubs; in the last she strikes faster.",
    .effect = "rock",
    .reach = Reach::Magic,
    .health = 25,
    .damage = 3,
    .cooldown_ticks = 160,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 150,
    .boss_wave = 10,
    .phases = kPhases,
    .passes_shields = true,
    .on_spawn = emerge,
    .on_round_end = move_the_nest,
    .aim = aim_the_cave_in,
    .after_attack = shift_the_gap,
};

}  // namespace molehold::enemies::of_rules_1
