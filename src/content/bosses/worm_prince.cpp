#include <algorithm>

#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kWormEntrance{msg("{name} uncoils from the nursery."),
                                     msg_in("caption", "uncoils from the nursery")};
constexpr Announcement kWormHauledUp{msg("{name} is hauled to the surface."),
                                     msg_in("caption", "is hauled to the surface")};
constexpr Announcement kWormKnotted{msg("{name} ties himself in a knot."),
                                    msg_in("caption", "ties himself in a knot")};
constexpr std::array kWormPhases{
    Announcement{msg("{name} dives, and leaves only his coils."),
                 msg_in("caption", "dives, and leaves only his coils")},
    Announcement{msg("{name} coils round the whole field."),
                 msg_in("caption", "coils round the whole field")},
    Announcement{msg("{name} cries for his nurse."), msg_in("caption", "cries for his nurse")},
    Announcement{msg("{name} throws a tantrum."), msg_in("caption", "throws a tantrum")},
};

enum class Mood : std::uint8_t { Shy, Below, Squeeze, Nursed, Tantrum };

Mood mood_of(const Creature& prince) { return static_cast<Mood>(prince.phase); }

bool clings_to(const Creature& prince, const Creature& other, std::string_view key) {
  if (key == "coil") return true;
  return mood_of(prince) == Mood::Nursed && key == "nursemaid" && touches(prince, other);
}

bool is_nursed(const Fight& fight, const Creature& prince) {
  const Creatures nurses = all_of_kind(fight, "nursemaid");
  return std::any_of(nurses.begin(), nurses.end(),
                     [&](const Creature* nurse) { return clings_to(prince, *nurse, "nursemaid"); });
}

// He moves on a lane, and lays himself out afresh as the phase has it.
void coil_up(Fight& fight, Creature& prince) {
  dismiss_all(fight, "coil");
  take_stand(fight, prince, next_lane(prince.tile.lane));
  const Tile front = prince.tile.ahead(2);
  const Tile beside = front.in_lane(lane_beside(fight, prince));
  const auto coil = [&](Tile tile) { return supply(fight, "coil", tile, kLanes) != nullptr; };
  switch (mood_of(prince)) {
    case Mood::Shy:
      coil(front);
      coil(beside.ahead());
      break;
    case Mood::Below: set_hidden(fight, prince, coil(front) && coil(beside)); break;
    case Mood::Squeeze:
      for (int lane = 0; lane < kLanes; ++lane) coil({lane, front.column - lane % 2});
      break;
    case Mood::Nursed:
      supply(fight, "nursemaid", beside.behind(2), 2);
      supply(fight, "grub", beside.behind(), 2);
      break;
    case Mood::Tantrum: coil(beside.behind(2)); break;
  }
}

void uncoil(Fight& fight, Creature& prince, Values /*self*/) {
  announce(fight, prince, kWormEntrance);
  coil_up(fight, prince);
}

// His counter is the rounds since he last coiled up.
void writhe(Fight& fight, Creature& prince, Values self) {
  if (prince.hidden) {
    if (fight.battle.is_enraged() || all_of_kind(fight, "coil").size() < 2)
      set_hidden(fight, prince, false);
    return;
  }
  const bool turned = turns_a_phase(fight, prince, kWormPhases);
  if (mood_of(prince) == Mood::Tantrum && !is_open(fight, prince)) make_ready(prince);
  if (!turned && (++prince.counter < self[1] || is_open(fight, prince))) return;
  prince.counter = 0;
  coil_up(fight, prince);
}

Lanes aim_the_bite(const Fight& fight, const Creature& prince) {
  if (mood_of(prince) == Mood::Squeeze) return kAllLanes;
  return mood_of(prince) == Mood::Tantrum ? aim_at_the_hero(fight, prince)
                                          : aim_at_two_lanes(fight, prince);
}

Lanes reach_of_the_coils(const Fight& fight, const Creature& prince) {
  return mood_of(prince) == Mood::Squeeze ? lanes_of_kind(fight, "coil") : kAllLanes;
}

void hide_in_coils(Fight& fight, Values self, Strike& strike) {
  staggers(fight, strike, kWormKnotted);
  strike.blocked = is_nursed(fight, strike.target);
  strike.resist_percent = self[0] * all_of_kind(fight, "coil").size();
}

void go_limp(Fight& fight, Creature& /*prince*/, Values /*self*/, const Happening& /*death*/) {
  dismiss_all(fight, "coil");
}

Message tell_mood(const Creature& prince) {
  static constexpr std::array kNotes{
      msg("He hides behind a Coil: knock it aside."),
      msg("He stays below until a Coil breaks: knock the two together."),
      msg("He crushes every lane that holds a Coil: clear one."),
      msg("Nothing hurts him while a Nursemaid is next to him: knock her away."),
      msg("He bites your lane every round: knock anything into him to stop it."),
  };
  return kNotes[static_cast<std::size_t>(prince.phase)];
}

std::string_view show_mood(const Creature& prince) {
  return mood_of(prince) == Mood::Tantrum ? "worm-prince-tantrum" : "";
}

void haul_him_up(Fight& fight, Creature& /*coil*/, Values /*self*/, const Happening& /*death*/) {
  for (Creature* prince : all_of_kind(fight, "worm-prince")) {
    if (!prince->hidden) continue;
    set_hidden(fight, *prince, false);
    stagger(fight, *prince, kWormHauledUp);
  }
}

}  // namespace

extern constexpr Enemy kWormPrince{
    .key = "worm-prince",
    .name = "Worm Prince",
    .text =
        "Changes his ways with each fifth of his health, and coils up afresh every {1} "
        "{1|round|rounds}. Each Coil stops {0}% of damage to him. Knock anything into him, and he "
        "loses his attack and is exposed.",
    .effect = "spore",
    .numbers = {25, 3},
    .reach = Reach::Ranged,
    .health = 34,
    .damage = 3,
    .cooldown_ticks = 80,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kLastBossExperiencePercent,
    .threat = 150,
    .boss_wave = 10,
    .phases = 5,
    .passes_shields = true,
    .on_spawn = uncoil,
    .on_round_end = writhe,
    .aim = aim_the_bite,
    .reaches = reach_of_the_coils,
    .before_struck = hide_in_coils,
    .on_death = go_limp,
    .note = tell_mood,
    .guise = show_mood,
    .is_bound_to = clings_to,
};

extern constexpr Enemy kCoil{
    .key = "coil",
    .name = "Coil",
    .text = "A loop of the Worm Prince, which guards him. A collision breaks it.",
    .side = Side::Object,
    .reach = Reach::None,
    .health = 5,
    .threat = 0,
    .fragile = true,
    .on_death = haul_him_up,
};

}  // namespace molehold::enemies
