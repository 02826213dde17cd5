#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kGolemPulls{msg("{name} pulls its allies forward."),
                                   msg_in("caption", "pulls its allies forward")};

constexpr int kGolemColumn = 3;

void clank_forward(Fight& fight, Creature& golem, Values /*self*/) {
  if (golem.tile.column > kGolemColumn && golem.stage != Stage::Winding) {
    step_to(fight, golem, golem.tile.ahead());
  }
}

void pull_level(Fight& fight, Creature& golem, Values /*self*/) {
  bool pulled = false;
  for (int lane = 0; lane < kLanes; ++lane) {
    const Tile level = golem.tile.in_lane(lane);
    Creature* ally = is_free(fight, level) ? next_target_behind(fight, level) : nullptr;
    if (ally == nullptr || !is_enemy(fight, *ally) || !can_be_driven(fight, *ally)) continue;
    if (!pulled) announce(fight, golem, kGolemPulls);
    pulled = true;
    step_to(fight, *ally, level);
  }
}

Lanes arc_along_the_rank(const Fight& fight, const Creature& golem) {
  Lanes lanes = kNoLanes;
  for (const Creature* each : targets_in_column(fight, golem.tile.column)) {
    lanes |= only_lane(each->tile.lane);
  }
  return lanes;
}

bool is_level_with(const Creature& golem, const Creature& other, std::string_view /*key*/) {
  return other.tile.column == golem.tile.column && !other.hidden;
}

}  // namespace

extern constexpr Enemy kMagnetGolem{
    .key = "magnet-golem",
    .name = "Magnet Golem",
    .text =
        "Too heavy to knock, it pulls allies forward until they are level with it. Its pulse "
        "strikes its own lane, and that of each who is level.",
    .effect = "bolt",
    .reach = Reach::Magic,
    .health = 9,
    .damage = 3,
    .cooldown_ticks = 60,
    .windup_ticks = rounds(1),
    .threat = 14,
    .first_wave = 8,
    .heavy = true,
    .move = clank_forward,
    .on_round_end = pull_level,
    .aim = arc_along_the_rank,
    .reaches = arc_along_the_rank,
    .is_bound_to = is_level_with,
};

}  // namespace molehold::enemies
