#include <utility>

#include "content/bosses/phases.hpp"
#include "content/editions/1/bosses/bosses.hpp"

namespace molehold::enemies::of_rules_1 {

namespace {

constexpr Announcement kDwarfKingEntrance{msg("{name} arrives in state, with his court."),
                                          msg_in("caption", "arrives in state, with his court")};
constexpr Announcement kDwarfKingCallsAgain{msg("{name} calls a second court."),
                                            msg_in("caption", "calls a second court")};
constexpr Announcement kDwarfKingUnshielded{msg("{name} stands unshielded."),
                                            msg_in("caption", "stands unshielded")};

constexpr int kGuardArmourPercent = 25;
constexpr int kPulpitColumn = 4;

// A courtier in the King's own lane does not count: behind him it could never be reached.
Creature* first_courtier(const Fight& fight, const Creature& king) {
  for (Creature* each : all_enemies(fight)) {
    const std::string_view key = fight.kind_of(*each).key;
    const bool is_courtier = key == kDwarfGuard.key || key == kDwarfPriest.key;
    if (is_courtier && each->tile.lane != king.tile.lane) return each;
  }
  return nullptr;
}

void call_court(Fight& fight, const Creature& king) {
  const int lane = next_lane(king.tile.lane);
  summon_near(fight, kDwarfGuard.key, king.tile.in_lane(lane));
  summon_near(fight, kDwarfPriest.key, {next_lane(lane), kPulpitColumn});
}

void enter_in_state(Fight& fight, Creature& king, Values /*self*/) {
  announce(fight, king, kDwarfKingEntrance);
  call_court(fight, king);
}

// His counter is what the court must pay for the blows that it has kept from him in this round.
void hold_court(Fight& fight, Creature& king, Values /*self*/) {
  const int owed = std::exchange(king.counter, 0);
  if (Creature* courtier = first_courtier(fight, king))
    hurt(fight, *courtier, owed, {.piercing = true});
  if (!is_phase_over(king, 2)) return;
  begin_next_phase(fight, king, kDwarfKingCallsAgain);
  call_court(fight, king);
}

void hide_behind_court(Fight& fight, Values self, Strike& strike) {
  if (first_courtier(fight, strike.target) == nullptr) return;
  strike.blocked = true;
  add_to(strike.target.counter, percent_of(strike.damage, self[0]));
}

void fail_the_king(Fight& fight, Creature& /*courtier*/, Values /*self*/,
                   const Happening& /*death*/) {
  for (const Creature* each : all_enemies(fight)) {
    if (fight.kind_of(*each).key == kDwarfKing.key && first_courtier(fight, *each) == nullptr) {
      announce(fight, *each, kDwarfKingUnshielded);
    }
  }
}

}  // namespace

extern constexpr Enemy kDwarfKing{
    .key = "dwarf-king",
    .name = "Dwarf King",
    .text =
        "Nothing hurts him while a Guard or a Priest of his court stands in another lane; the "
        "nearest "
        "bears {0}% of your hit. Half dead, he calls a second court.",
    .effect = "slash",
    .numbers = {25},
    .health = 21,
    .damage = 2,
    .gold = kBossGold,
    .experience_percent = 1200,
    .threat = 100,
    .boss_wave = 7,
    .phases = 2,
    .on_spawn = enter_in_state,
    .on_round_end = hold_court,
    .before_struck = hide_behind_court,
};

extern constexpr Enemy kDwarfGuard{
    .key = "dwarf-guard",
    .name = "Dwarf Guard",
    .text = "Shields the Dwarf King while he lives. His armour stops {0}% of damage.",
    .effect = "slash",
    .numbers = {kGuardArmourPercent},
    .health = 4,
    .damage = 2,
    .armour_percent = kGuardArmourPercent,
    .on_death = fail_the_king,
};

extern constexpr Enemy kDwarfPriest{
    .key = "dwarf-priest",
    .name = "Dwarf Priest",
    .text =
        "Shields the Dwarf King while he lives, and {1} {1|time|times} heals the most wounded ally "
        "by {0}% of his own full health. Smites your lane.",
    .effect = "smite",
    .numbers = {50, 2},
    .reach = Reach::Magic,
    .health = 3,
    .damage = 2,
    .cooldown_ticks = 200,
    .windup_ticks = rounds(1),
    .on_spawn = bring_magic,
    .on_round_end = mend_an_ally,
    .aim = aim_at_the_hero,
    .on_death = fail_the_king,
};

}  // namespace molehold::enemies::of_rules_1
