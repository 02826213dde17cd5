#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kBorerEntrance{msg("{name} grinds through the tunnel wall."),
                                      msg_in("caption", "grinds through the tunnel wall")};
constexpr Announcement kBorerOverheats{msg("{name} overheats."), msg_in("caption", "overheats")};
constexpr Announcement kBorerBacksUp{msg("{name} backs up for another charge."),
                                     msg_in("caption", "backs up for another charge")};
constexpr Announcement kBorerHitsKeg{msg("{name} runs over a keg."),
                                     msg_in("caption", "runs over a keg")};

constexpr int kRevvingRounds = 2;
constexpr int kRamPercent = 10;
constexpr int kKegColumn = 3;

void spill_a_keg(Fight& fight, const Creature& borer) {
  supply(fight, "keg", {lane_beside(fight, borer), kKegColumn}, 2);
}

void break_through(Fight& fight, Creature& borer, Values /*self*/) {
  announce(fight, borer, kBorerEntrance);
  spill_a_keg(fight, borer);
}

// Its counter is set while it lies stalled after a charge.
void charge(Fight& fight, Creature& borer, Values self, const Happening& /*attack*/) {
  for (Tile tile = borer.tile.ahead(); tile.on_field(); tile = tile.ahead()) {
    const Creature* victim = creature_at(fight, tile);
    if (victim != nullptr && is_a(fight, *victim, "keg")) {
      announce(fight, borer, kBorerHitsKeg);
      backfire(fight, borer, self[2]);
    }
    blast(fight, tile, share_of_health(borer, kRamPercent));
  }
  for (Tile tile{borer.tile.lane, kWallColumn}; tile.column < borer.tile.column;
       tile = tile.behind()) {
    step_to(fight, borer, tile);
  }
  afflict(fight, borer, Status::Exposed, rounds(self[1]));
  borer.counter = 1;
}

void line_up(Fight& fight, Creature& borer, Values /*self*/) {
  if (is_phase_over(borer, 2)) begin_next_phase(fight, borer, kBorerOverheats);
  if (borer.counter == 0 || borer.stage != Stage::Idle) return;
  borer.counter = 0;
  announce(fight, borer, kBorerBacksUp);
  step_near(fight, borer, {next_lane(borer.tile.lane), kEntryColumn});
  spill_a_keg(fight, borer);
}

Lanes aim_the_drill(const Fight& fight, const Creature& borer) {
  const Lanes path = aim_at_own_lane(fight, borer);
  return borer.phase == 0 ? path : path | aim_at_the_hero(fight, borer);
}

Message tell_engine(const Creature& borer) {
  return borer.counter == 0 ? Message{} : msg("It has stalled.");
}

}  // namespace

extern constexpr Enemy kBorer{
    .key = "borer",
    .name = "Borer",
    .text =
        "Revs for {0} {0|round|rounds}, charges down its lane through friend and foe, and lies "
        "exposed for {1}. A keg in its way costs it {2}% of its health. Half wrecked, it also "
        "flings rubble at your lane.",
    .effect = "rock",
    .numbers = {kRevvingRounds, 2, 20},
    .reach = Reach::Ranged,
    .health = 60,
    .damage = 7,
    .cooldown_ticks = 160,
    .windup_ticks = rounds(kRevvingRounds),
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 70,
    .boss_wave = 4,
    .phases = 2,
    .passes_shields = true,
    .on_spawn = break_through,
    .on_round_end = line_up,
    .aim = aim_the_drill,
    .after_attack = charge,
    .note = tell_engine,
};

}  // namespace molehold::enemies
