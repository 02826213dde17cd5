#include "core/siege/rules.hpp"

namespace molehold::enemies {
namespace {

constexpr int kBonusPercent = 15;
constexpr int kMostMagic = 3;

void gather(Fight& /*fight*/, Creature& mage, Values self) {
  if (mage.stage != Stage::Winding && mage.magic < self[1]) ++mage.magic;
}

Lanes aim_at_two_lanes(const Fight& fight, const Creature& mage) {
  if (mage.magic == 0) return kNoLanes;
  const int lane = fight.lane();
  const bool above = mage.tile.lane == lane ? lane > 0 : mage.tile.lane < lane;
  return only_lane(lane) | only_lane(above ? lane - 1 : lane + 1);
}

void spend(Fight& /*fight*/, Creature& mage, Values /*self*/, const Happening& /*attack*/) {
  mage.magic = 0;
}

}  // namespace

extern constexpr Enemy kMage{
    .key = "mage",
    .name = "Mage",
    .text =
        "Gathers up to {1} Magic, each worth {0}% more damage, then blasts your lane and the one "
        "beside it, ignoring half of Defence.",
    .effect = "fireball",
    .numbers = {kBonusPercent, kMostMagic},
    .reach = Reach::Magic,
    .health = 6,
    .damage = 3,
    .cooldown_ticks = 280,
    .windup_ticks = rounds(1),
    .threat = 13,
    .first_wave = 3,
    .pierce_percent = 50,
    .magic_bonus_percent = kBonusPercent,
    .on_round_end = gather,
    .aim = aim_at_two_lanes,
    .after_attack = spend,
};

}  // namespace molehold::enemies
