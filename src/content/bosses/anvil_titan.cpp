#include <utility>

#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kTitanEntrance{msg("{name} climbs out of the furnace."),
                                      msg_in("caption", "climbs out of the furnace")};
constexpr Announcement kTitanStrikesKeg{msg("{name} brings his hammer down on a keg."),
                                        msg_in("caption", "brings his hammer down on a keg")};
constexpr Announcement kTitanGoesCold{msg("{name} goes cold."), msg_in("caption", "goes cold")};
constexpr Announcement kTitanRings{msg("{name} rings like a bell."),
                                   msg_in("caption", "rings like a bell")};
constexpr Announcement kTitanVents{msg("{name} vents his heat."),
                                   msg_in("caption", "vents his heat")};
constexpr std::array kTitanPhases{
    Announcement{msg("{name} calls for his stokers."), msg_in("caption", "calls for his stokers")},
    Announcement{msg("{name} spits red-hot rivets."), msg_in("caption", "spits red-hot rivets")},
    Announcement{msg("{name} begins to melt."), msg_in("caption", "begins to melt")},
};

enum class Heat : std::uint8_t { Anvil, Stokers, Rivets, Meltdown };

Heat heat_of(const Creature& titan) { return static_cast<Heat>(titan.phase); }

bool is_stoked_by(const Creature& titan, const Creature& other, std::string_view key) {
  return heat_of(titan) == Heat::Stokers && key == "stoker" && touches(titan, other);
}

int stokers_of(const Fight& fight, const Creature& titan) {
  int count = 0;
  for (const Creature* each : targets_beside(fight, titan.tile)) {
    count += is_stoked_by(titan, *each, fight.kind_of(*each).key) ? 1 : 0;
  }
  return count;
}

// What each phase gives the Mallet to work with.
void stock_the_forge(Fight& fight, const Creature& titan) {
  const Tile beside = titan.tile.in_lane(lane_beside(fight, titan));
  switch (heat_of(titan)) {
    case Heat::Anvil: supply(fight, "keg", beside.ahead(2), 1); break;
    case Heat::Stokers: supply_flanks(fight, titan, "stoker"); break;
    case Heat::Rivets: supply(fight, "boulder", beside.ahead(3), 2); break;
    case Heat::Meltdown: supply(fight, "boulder", beside.ahead(), 2); break;
  }
}

void climb_out(Fight& fight, Creature& titan, Values /*self*/) {
  announce(fight, titan, kTitanEntrance);
  take_stand(fight, titan, titan.tile.lane);
  stock_the_forge(fight, titan);
}

void work_the_forge(Fight& fight, Creature& titan, Values self) {
  const bool turned = turns_a_phase(fight, titan, kTitanPhases);
  if (turned)
    take_stand(fight, titan, heat_of(titan) == Heat::Stokers ? 1 : next_lane(titan.tile.lane));
  if (is_open(fight, titan)) return;
  if (heat_of(titan) == Heat::Rivets) make_ready(titan);
  if (heat_of(titan) == Heat::Meltdown && !turned) {
    add_to(titan.charge_percent, self[2]);
    step_to(fight, titan, titan.tile.ahead());
  }
  if (turned || every(fight, heat_of(titan) == Heat::Stokers ? 4 : 2))
    stock_the_forge(fight, titan);
}

// His counter is the Stokers who stood next to him when he last looked.
void count_stokers(Fight& fight, Creature& titan, Values /*self*/) {
  const int before = std::exchange(titan.counter, stokers_of(fight, titan));
  if (titan.counter < before && heat_of(titan) == Heat::Stokers)
    stagger(fight, titan, kTitanGoesCold);
}

Lanes aim_the_hammer(const Fight& fight, const Creature& titan) {
  switch (heat_of(titan)) {
    case Heat::Anvil: return aim_at_own_lane(fight, titan);
    case Heat::Stokers: return aim_at_two_lanes(fight, titan);
    case Heat::Rivets: return aim_at_the_hero(fight, titan);
    case Heat::Meltdown: break;
  }
  return aim_at_own_lane(fight, titan) | only_lane(lane_beside(fight, titan));
}

void follow_through(Fight& fight, Creature& titan, Values self, const Happening& attack) {
  if (attack.other == nullptr) return;
  const bool was_a_keg = is_a(fight, *attack.other, "keg");
  if (was_a_keg) backfire(fight, titan, self[1]);
  stagger(fight, titan, was_a_keg ? kTitanStrikesKeg : kTitanRings);
}

void turn_the_blow(Fight& fight, Values self, Strike& strike) {
  Creature& titan = strike.target;
  if (heat_of(titan) == Heat::Meltdown) {
    if (staggers(fight, strike, kTitanVents)) titan.charge_percent = 100;
  } else if (!fight.has(titan, Status::Exposed)) {
    strike.resist_percent = self[0];
  }
}

Message tell_heat(const Creature& titan) {
  static constexpr std::array kNotes{
      msg("He hammers his own lane: knock the keg under the blow."),
      msg("Stokers keep him hot: part him from one, and he is exposed."),
      msg("He spits rivets at your lane every round: give them a shield."),
      msg("His plates are gone, and he hits harder every round: knock anything into him to cool "
          "him."),
  };
  return kNotes[static_cast<std::size_t>(titan.phase)];
}

std::string_view show_heat(const Creature& titan) {
  return heat_of(titan) == Heat::Meltdown ? "anvil-titan-molten" : "";
}

}  // namespace

extern constexpr Enemy kAnvilTitan{
    .key = "anvil-titan",
    .name = "Anvil Titan",
    .text =
        "Changes his ways with each quarter of his health. His plates stop {0}% of damage until he "
        "is exposed, as he is when a shield takes his blow. A keg that takes it costs him {1}% of "
        "his health.",
    .effect = "hammer",
    .numbers = {60, 8, 20},
    .reach = Reach::Ranged,
    .health = 42,
    .damage = 3,
    .cooldown_ticks = 80,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kLastBossExperiencePercent,
    .threat = 150,
    .boss_wave = 10,
    .phases = 4,
    .bond = Bond::Chain,
    .on_spawn = climb_out,
    .on_round_end = work_the_forge,
    .look_around = count_stokers,
    .aim = aim_the_hammer,
    .after_attack = follow_through,
    .before_struck = turn_the_blow,
    .note = tell_heat,
    .guise = show_heat,
    .is_bound_to = is_stoked_by,
};

}  // namespace molehold::enemies
