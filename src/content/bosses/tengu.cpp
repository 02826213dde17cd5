#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kTenguEntrance{msg("{name} drops out of the dark, laughing."),
                                      msg_in("caption", "drops out of the dark, laughing")};
constexpr Announcement kTenguCaught{msg("{name} is caught off balance."),
                                    msg_in("caption", "is caught off balance")};
constexpr Announcement kTenguSwaps{msg("{name} trades places with a shadow."),
                                   msg_in("caption", "trades places with a shadow")};
constexpr std::array kTenguPhases{
    Announcement{msg("{name} opens a second fan."), msg_in("caption", "opens a second fan")},
};

bool has_shadows(const Creature& tengu) { return tengu.pattern == 1; }

void cast_shadows(Fight& fight, const Creature& tengu) {
  supply_flanks(fight, tengu, "tengu-shadow");
}

void alight(Fight& fight, Creature& tengu, Values /*self*/) {
  announce(fight, tengu, kTenguEntrance);
  take_stand(fight, tengu, tengu.tile.lane);
  if (has_shadows(tengu)) cast_shadows(fight, tengu);
}

// With traps, his counter is the tick on which he comes back.
void trap_and_vanish(Fight& fight, Creature& tengu, Values self, const Happening& attack) {
  if (attack.other != nullptr) return stagger(fight, tengu, kTenguCaught);
  if (has_shadows(tengu) || fight.battle.is_enraged()) return;
  bar_marked_lanes(fight, tengu, rounds(self[0]));
  show_burst(fight, tengu.tile, "smoke");
  set_hidden(fight, tengu, true);
  supply(fight, "boulder", tengu.tile.ahead(2), 1);
  tengu.counter = fight.battle.tick + rounds(1);
}

// The next lane that the hero can step into.
int open_lane_after(const Battle& battle, int lane) {
  for (int tried = 0; tried < kLanes; ++tried) {
    lane = next_lane(lane);
    if (!battle.is_barred(lane)) break;
  }
  return lane;
}

void reappear(Fight& fight, Creature& tengu) {
  if (!tengu.hidden || fight.battle.tick < tengu.counter) return;
  take_stand(fight, tengu, open_lane_after(fight.battle, tengu.tile.lane));
  set_hidden(fight, tengu, false);
}

void slip_among_shadows(Fight& fight, Creature& tengu) {
  if (is_open(fight, tengu)) return;
  if (every(fight, 4)) cast_shadows(fight, tengu);
  const Creatures shadows = all_of_kind(fight, "tengu-shadow");
  if (shadows.empty() || tengu.tile.lane != fight.lane()) return;
  announce(fight, tengu, kTenguSwaps);
  trade_places(fight, tengu, *shadows[0]);
}

void play_tricks(Fight& fight, Creature& tengu, Values /*self*/) {
  const bool turned = turns_a_phase(fight, tengu, kTenguPhases);
  if (!has_shadows(tengu)) return reappear(fight, tengu);
  if (turned) cast_shadows(fight, tengu);
  slip_among_shadows(fight, tengu);
}

Lanes aim_the_fans(const Fight& fight, const Creature& tengu) {
  if (tengu.hidden) return kNoLanes;
  return tengu.phase == 0 ? aim_at_the_hero(fight, tengu) : aim_at_two_lanes(fight, tengu);
}

Message tell_tricks(const Creature& tengu) {
  return has_shadows(tengu)
             ? msg("This time he has Shadows, and trades places with one when you are in his lane.")
             : msg("This time he has traps.");
}

bool dispel(Fight& fight, Creature& shadow, Values /*self*/, Direction /*direction*/) {
  show_burst(fight, shadow.tile, "smoke");
  slay(fight, shadow);
  for (Creature* tengu : all_of_kind(fight, "tengu")) stagger(fight, *tengu, kTenguCaught);
  return true;
}

bool is_his_shadow(const Creature& /*tengu*/, const Creature& /*other*/, std::string_view key) {
  return key == "tengu-shadow";
}

}  // namespace

extern constexpr Enemy kTengu{
    .key = "tengu",
    .name = "Tengu",
    .text =
        "Throws blades at your lane; two, once he is half dead. Either they trap it for {0} "
        "{0|round|rounds} while he vanishes, or he hides among Shadows. If a shield takes them, he "
        "is exposed.",
    .effect = "dagger",
    .numbers = {2},
    .reach = Reach::Ranged,
    .health = 16,
    .damage = 2,
    .cooldown_ticks = 160,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = 500,
    .threat = 80,
    .boss_wave = 5,
    .phases = 2,
    .on_spawn = alight,
    .on_round_end = play_tricks,
    .aim = aim_the_fans,
    .after_attack = trap_and_vanish,
    .note = tell_tricks,
    .is_bound_to = is_his_shadow,
};

extern constexpr Enemy kTenguShadow{
    .key = "tengu-shadow",
    .name = "Shadow",
    .text = "Throws blades down its own lane. Any knock dispels it, and leaves Tengu exposed.",
    .effect = "dagger",
    .reach = Reach::Ranged,
    .health = 4,
    .damage = 2,
    .cooldown_ticks = 160,
    .windup_ticks = rounds(1),
    .threat = 3,
    .aim = aim_at_own_lane,
    .on_knocked = dispel,
};

}  // namespace molehold::enemies
