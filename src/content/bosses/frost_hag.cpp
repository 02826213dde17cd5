#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kHagEntrance{msg("{name} blows in on a bitter wind."),
                                    msg_in("caption", "blows in on a bitter wind")};
constexpr std::array kHagPhases{
    Announcement{msg("{name} calls down the deep frost."),
                 msg_in("caption", "calls down the deep frost")},
};

void grow_icicles(Fight& fight, const Creature& hag) {
  const int count = 2 + hag.phase;
  for (int i = 0; i < count; ++i) {
    const int lane = (hag.tile.lane + i) % kLanes;
    if (covers(lanes_of_kind(fight, "icicle"), lane)) continue;
    // Staggered, so that each has a free tile to be knocked to.
    supply(fight, "icicle", {lane, hag.tile.column - 1 - i}, kLanes);
  }
}

void blow_in(Fight& fight, Creature& hag, Values /*self*/) {
  announce(fight, hag, kHagEntrance);
  take_stand(fight, hag, hag.tile.lane);
  grow_icicles(fight, hag);
}

void brew_a_blizzard(Fight& fight, Creature& hag, Values /*self*/) {
  turns_a_phase(fight, hag, kHagPhases);
  if (hag.stage != Stage::Idle) return;
  take_stand(fight, hag, next_lane(hag.tile.lane));
  grow_icicles(fight, hag);
}

Lanes reach_of_the_blizzard(const Fight& fight, const Creature& /*hag*/) {
  return lanes_of_kind(fight, "icicle");
}

void spend_icicles(Fight& fight, Creature& /*hag*/, Values /*self*/, const Happening& /*end*/) {
  dismiss_all(fight, "icicle");
}

bool is_her_icicle(const Creature& /*hag*/, const Creature& /*other*/, std::string_view key) {
  return key == "icicle";
}

}  // namespace

extern constexpr Enemy kFrostHag{
    .key = "frost-hag",
    .name = "Frost Hag",
    .text =
        "Hides behind Icicles, and her blizzard strikes every lane that holds one. Break one or "
        "knock it aside, and its lane is safe. Half dead, she grows three.",
    .effect = "frost",
    .reach = Reach::Magic,
    .health = 38,
    .damage = 5,
    .cooldown_ticks = 160,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 70,
    .boss_wave = 4,
    .phases = 2,
    .passes_shields = true,
    .on_spawn = blow_in,
    .on_round_end = brew_a_blizzard,
    .reaches = reach_of_the_blizzard,
    .after_attack = spend_icicles,
    .on_death = spend_icicles,
    .is_bound_to = is_her_icicle,
};

extern constexpr Enemy kIcicle{
    .key = "icicle",
    .name = "Icicle",
    .text =
        "Carries the Frost Hag's blizzard down its lane. Knocked back, it slides into whoever is "
        "behind, for {0}% of its full health.",
    .effect = "frost",
    .numbers = {200},
    .side = Side::Object,
    .reach = Reach::None,
    .health = 3,
    .threat = 0,
    .fragile = true,
    .on_knocked = roll_back,
};

}  // namespace molehold::enemies
