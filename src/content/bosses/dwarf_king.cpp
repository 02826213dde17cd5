#include <utility>

#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kDwarfKingEntrance{msg("{name} arrives in state, with his court."),
                                          msg_in("caption", "arrives in state, with his court")};
constexpr Announcement kDwarfKingUnshielded{msg("{name} stands unshielded."),
                                            msg_in("caption", "stands unshielded")};
constexpr Announcement kDwarfKingTumbles{msg("{name} tumbles from his litter."),
                                         msg_in("caption", "tumbles from his litter")};
constexpr std::array kDwarfKingPhases{
    Announcement{msg("{name} calls a second court."), msg_in("caption", "calls a second court")},
    Announcement{msg("{name} calls his last court."), msg_in("caption", "calls his last court")},
};

constexpr int kGuardArmourPercent = 25;
constexpr int kPulpitColumn = 4;
constexpr int kLitterColumn = 3;

bool rides_a_litter(const Creature& king) { return king.pattern == 1; }

// A courtier in the King's own lane does not count: behind him it could never be reached.
bool serves(const Creature& king, const Creature& other, std::string_view key) {
  if (other.tile.lane == king.tile.lane) return false;
  if (rides_a_litter(king)) return key == "dwarf-guard" && touches(king, other);
  return key == "dwarf-guard" || key == "dwarf-priest";
}

Creatures court_of(const Fight& fight, const Creature& king) {
  Creatures court = all_enemies(fight);
  court.erase_if(
      [&](const Creature* each) { return !serves(king, *each, fight.kind_of(*each).key); });
  return court;
}

// On a litter, his counter is set while he is carried.
void mind_the_litter(Fight& fight, Creature& king, Values /*self*/) {
  if (!rides_a_litter(king)) return;
  const bool was_carried =
      std::exchange(king.counter, court_of(fight, king).size() == 2 ? 1 : 0) != 0;
  if (was_carried && king.counter == 0) stagger(fight, king, kDwarfKingTumbles);
}

void call_court(Fight& fight, Creature& king) {
  if (rides_a_litter(king)) {
    dismiss_all(fight, "dwarf-guard");
    step_near(fight, king, {1, king.phase == 0 ? kEntryColumn : kLitterColumn});
    supply_flanks(fight, king, "dwarf-guard");
    return;
  }
  const int lane = next_lane(king.tile.lane);
  supply(fight, "dwarf-guard", king.tile.in_lane(lane), 2);
  if (king.phase != 1) supply(fight, "dwarf-priest", {next_lane(lane), kPulpitColumn}, 1);
}

void enter_in_state(Fight& fight, Creature& king, Values /*self*/) {
  announce(fight, king, kDwarfKingEntrance);
  call_court(fight, king);
}

// On foot, his counter is what the court must pay for the blows that it kept from him this round.
void collect_dues(Fight& fight, Creature& king) {
  const int owed = std::exchange(king.counter, 0);
  const Creatures court = court_of(fight, king);
  if (!court.empty()) hurt(fight, *court[0], owed, {.piercing = true});
}

void hold_court(Fight& fight, Creature& king, Values self) {
  if (!rides_a_litter(king)) collect_dues(fight, king);
  if (turns_a_phase(fight, king, kDwarfKingPhases)) call_court(fight, king);
  const Creatures bearers = court_of(fight, king);
  if (!rides_a_litter(king) || bearers.size() < 2) return;
  keep_running(fight, king, self);
  for (Creature* bearer : bearers) keep_running(fight, *bearer, self);
}

void hide_behind_court(Fight& fight, Values self, Strike& strike) {
  const int courtiers = court_of(fight, strike.target).size();
  if (rides_a_litter(strike.target)) {
    if (courtiers == 2) strike.resist_percent = self[1];
  } else if (courtiers > 0) {
    strike.blocked = true;
    add_to(strike.target.counter, percent_of(strike.damage, self[0]));
  }
}

Message tell_state(const Creature& king) {
  if (!rides_a_litter(king))
    return msg("This time he is on foot, and the nearest courtier bears a part of your hit.");
  return king.counter != 0 ? msg("He is on his litter.") : msg("He has fallen from his litter.");
}

void fail_the_king(Fight& fight, Creature& /*courtier*/, Values /*self*/,
                   const Happening& /*death*/) {
  for (const Creature* king : all_of_kind(fight, "dwarf-king")) {
    if (!rides_a_litter(*king) && court_of(fight, *king).empty()) {
      announce(fight, *king, kDwarfKingUnshielded);
    }
  }
}

}  // namespace

extern constexpr Enemy kDwarfKing{
    .key = "dwarf-king",
    .name = "Dwarf King",
    .text =
        "On foot, nothing hurts him while a courtier stands in another lane: knock it into his. On "
        "a litter he runs, and takes {1}% less, until a bearer is knocked away or slain.",
    .effect = "slash",
    .numbers = {25, 75},
    .health = 22,
    .damage = 3,
    .gold = kBossGold,
    .experience_percent = 1800,
    .threat = 100,
    .boss_wave = 7,
    .phases = 3,
    .on_spawn = enter_in_state,
    .on_round_end = hold_court,
    .look_around = mind_the_litter,
    .before_struck = hide_behind_court,
    .note = tell_state,
    .is_bound_to = serves,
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

}  // namespace molehold::enemies
