#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kMoleQueenEntrance{msg("{name} rises, and the whole field shakes."),
                                          msg_in("caption", "rises, and the whole field shakes")};
constexpr Announcement kMoleQueenReels{msg("{name} reels, and her crown slips."),
                                       msg_in("caption", "reels, and her crown slips")};
constexpr Announcement kMoleQueenFlushed{msg("{name} is whacked out of her hole."),
                                         msg_in("caption", "is whacked out of her hole")};
constexpr std::array kMoleQueenPhases{
    Announcement{msg("{name} shakes boulders from the roof."),
                 msg_in("caption", "shakes boulders from the roof")},
    Announcement{msg("{name} goes to ground."), msg_in("caption", "goes to ground")},
    Announcement{msg("{name} calls for powder."), msg_in("caption", "calls for powder")},
    Announcement{msg("{name} comes for the wall herself."),
                 msg_in("caption", "comes for the wall herself")},
};

enum class Reign : std::uint8_t { Brood, Boulders, Mound, Powder, Frenzy };

Reign reign_of(const Creature& queen) { return static_cast<Reign>(queen.phase); }

void go_to_ground(Fight& fight, Creature& queen) {
  take_stand(fight, queen, next_lane(queen.tile.lane));
  if (supply(fight, "royal-mound", queen.tile.ahead(), 1) != nullptr)
    set_hidden(fight, queen, true);
}

// What each phase gives the Mallet to work with.
void send_for_help(Fight& fight, const Creature& queen) {
  const Tile beside = queen.tile.in_lane(lane_beside(fight, queen));
  switch (reign_of(queen)) {
    case Reign::Brood: supply_flanks(fight, queen, "grub"); break;
    case Reign::Boulders:
      supply(fight, "boulder", queen.tile.ahead(3), 3);
      supply(fight, "boulder", beside.ahead(2), 3);
      break;
    case Reign::Mound: supply(fight, "sapper", beside, 1); break;
    case Reign::Powder: supply_flanks(fight, queen, "bomber"); break;
    case Reign::Frenzy: supply(fight, "grub", beside, 2); break;
  }
}

// Her counter is the lane that the next cave-in spares. A phase never opens with her own.
void open_the_reign(Fight& fight, Creature& queen) {
  if (reign_of(queen) == Reign::Mound) {
    dismiss_all(fight, "boulder");
    go_to_ground(fight, queen);
  } else {
    take_stand(fight, queen, queen.phase == 0 ? queen.tile.lane : next_lane(queen.tile.lane));
  }
  queen.counter = next_lane(queen.tile.lane);
  send_for_help(fight, queen);
}

void emerge(Fight& fight, Creature& queen, Values /*self*/) {
  announce(fight, queen, kMoleQueenEntrance);
  open_the_reign(fight, queen);
}

void rule(Fight& fight, Creature& queen, Values /*self*/) {
  if (queen.hidden && (fight.battle.is_enraged() || all_of_kind(fight, "royal-mound").empty())) {
    set_hidden(fight, queen, false);
    return;
  }
  if (turns_a_phase(fight, queen, kMoleQueenPhases)) return open_the_reign(fight, queen);
  if (is_open(fight, queen)) return;
  if (reign_of(queen) == Reign::Mound && !queen.hidden) go_to_ground(fight, queen);
  if (reign_of(queen) == Reign::Frenzy) {
    step_to(fight, queen, queen.tile.ahead());
    make_ready(queen);
  }
  if (every(fight, 3)) send_for_help(fight, queen);
}

Lanes aim_the_cave_in(const Fight& /*fight*/, const Creature& queen) {
  return all_lanes_but(queen.counter);
}

void shift_the_gap(Fight& /*fight*/, Creature& queen, Values /*self*/,
                   const Happening& /*attack*/) {
  queen.counter = next_lane(queen.counter);
}

void stand_on_dignity(Fight& fight, Values self, Strike& strike) {
  staggers(fight, strike, kMoleQueenReels);
  if (!fight.has(strike.target, Status::Exposed) && reign_of(strike.target) != Reign::Frenzy) {
    strike.resist_percent = self[0];
  }
}

Message tell_reign(const Creature& queen) {
  static constexpr std::array kNotes{
      msg("She lays Grubs beside her: knock one into her."),
      msg("Boulders fall in front of her: knock one back at her."),
      msg("She hides under her Royal Mound: knock it, or break it."),
      msg("Bombers muster beside her: knock one into her."),
      msg("She has cast off her robes, and brings the roof down every round."),
  };
  return kNotes[static_cast<std::size_t>(queen.phase)];
}

std::string_view show_reign(const Creature& queen) {
  return reign_of(queen) == Reign::Frenzy ? "mole-queen-frenzy" : "";
}

bool is_her_mound(const Creature& /*queen*/, const Creature& /*other*/, std::string_view key) {
  return key == "royal-mound";
}

bool flatten(Fight& fight, Creature& mound, Values /*self*/, Direction /*direction*/) {
  slay(fight, mound);
  return true;
}

void flush_her_out(Fight& fight, Creature& /*mound*/, Values /*self*/, const Happening& /*death*/) {
  for (Creature* queen : all_of_kind(fight, "mole-queen")) {
    set_hidden(fight, *queen, false);
    stagger(fight, *queen, kMoleQueenFlushed);
  }
}

}  // namespace

extern constexpr Enemy kMoleQueen{
    .key = "mole-queen",
    .name = "Mole Queen",
    .text =
        "Brings the roof down on all lanes but one, and changes her ways with each fifth of her "
        "health. Her robes stop {0}% of damage. Knock anything into her, and she loses her attack "
        "and is exposed.",
    .effect = "rock",
    .numbers = {50},
    .reach = Reach::Magic,
    .health = 38,
    .damage = 3,
    .cooldown_ticks = 80,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kLastBossExperiencePercent,
    .threat = 150,
    .boss_wave = 10,
    .phases = 5,
    .passes_shields = true,
    .on_spawn = emerge,
    .on_round_end = rule,
    .aim = aim_the_cave_in,
    .after_attack = shift_the_gap,
    .before_struck = stand_on_dignity,
    .note = tell_reign,
    .guise = show_reign,
    .is_bound_to = is_her_mound,
};

extern constexpr Enemy kRoyalMound{
    .key = "royal-mound",
    .name = "Royal Mound",
    .text =
        "The Mole Queen cannot be hit while it stands. Any knock flattens it, and brings her up "
        "exposed.",
    .side = Side::Object,
    .reach = Reach::None,
    .health = 6,
    .threat = 0,
    .on_knocked = flatten,
    .on_death = flush_her_out,
};

}  // namespace molehold::enemies
