#include <algorithm>

#include "content/bosses/tactics.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kToadEntrance{msg("{name} flops onto the bank."),
                                     msg_in("caption", "flops onto the bank")};
constexpr Announcement kToadSwallows{msg("{name} swallows a fly."),
                                     msg_in("caption", "swallows a fly")};
constexpr Announcement kToadGags{msg("{name} gags."), msg_in("caption", "gags")};
constexpr std::array kToadPhases{
    Announcement{msg("{name} swells with rage."), msg_in("caption", "swells with rage")},
};

void hatch_a_fly(Fight& fight, const Creature& toad) {
  supply(fight, "mayfly", {lane_beside(fight, toad), toad.tile.column - 3}, 1 + toad.phase);
}

void flop_in(Fight& fight, Creature& toad, Values /*self*/) {
  announce(fight, toad, kToadEntrance);
  take_stand(fight, toad, toad.tile.lane);
  hatch_a_fly(fight, toad);
}

void feed(Fight& fight, Creature& toad, Values self) {
  for (Creature* meal : targets_beside(fight, toad.tile)) {
    if (fight.has(*meal, Status::Dazed)) {
      slay(fight, *meal);
      backfire(fight, toad, self[1]);
      stagger(fight, toad, kToadGags);
    } else if (is_a(fight, *meal, "mayfly")) {
      announce(fight, toad, kToadSwallows);
      dismiss(fight, *meal);
      heal_creature(fight, toad, share_of_health(toad, self[0]));
    }
  }
}

void hold_the_pond(Fight& fight, Creature& toad, Values self) {
  turns_a_phase(fight, toad, kToadPhases);
  feed(fight, toad, self);
  if (!toad.gone && every(fight, 3)) hatch_a_fly(fight, toad);
}

Lanes aim_the_tongue(const Fight& fight, const Creature& toad) {
  return toad.phase == 0 ? aim_at_the_hero(fight, toad) : aim_at_two_lanes(fight, toad);
}

void flit_to_the_king(Fight& fight, Creature& fly, Values /*self*/) {
  const Creatures toads = all_of_kind(fight, "toad-king");
  if (toads.empty()) return dismiss(fight, fly);
  if (touches(fly, *toads[0])) return;
  const Tile goal = toads[0]->tile;
  const auto towards = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
  if (!step_to(fight, fly, {fly.tile.lane, towards(fly.tile.column, goal.column)})) {
    step_to(fight, fly, fly.tile.in_lane(towards(fly.tile.lane, goal.lane)));
  }
}

bool is_his_meal(const Creature& /*toad*/, const Creature& /*other*/, std::string_view key) {
  return key == "mayfly";
}

}  // namespace

extern constexpr Enemy kToadKing{
    .key = "toad-king",
    .name = "Toad King",
    .text =
        "Each Mayfly that reaches him heals him by {0}%. He gags on anything dazed next to him, "
        "and loses {1}%. His tongue lashes your lane; two, once he is half dead.",
    .effect = "spore",
    .numbers = {10, 15},
    .reach = Reach::Ranged,
    .health = 36,
    .damage = 3,
    .cooldown_ticks = 160,
    .windup_ticks = rounds(1),
    .gold = kBossGold,
    .experience_percent = kBossExperiencePercent,
    .threat = 60,
    .boss_wave = 3,
    .phases = 2,
    .on_spawn = flop_in,
    .on_round_end = hold_the_pond,
    .aim = aim_the_tongue,
    .is_bound_to = is_his_meal,
};

extern constexpr Enemy kMayfly{
    .key = "mayfly",
    .name = "Mayfly",
    .text = "Flits to the Toad King, to be eaten. Knock it just before it gets there, and he gags.",
    .side = Side::Object,
    .reach = Reach::None,
    .health = 2,
    .threat = 0,
    .move = flit_to_the_king,
};

}  // namespace molehold::enemies
