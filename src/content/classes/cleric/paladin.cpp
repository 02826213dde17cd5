#include <algorithm>

#include "content/classes/cleric/cleric.hpp"

namespace molehold::cleric {
namespace {

constexpr int kMostBlessings = 3;

constexpr Talent kAegis{{
    .key = "aegis",
    .name = "Aegis",
    .text = "Each blow of your holy mace raises your ward to {0}% of your max health.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{5, 10, 15}},
    .ties = {.makes = kOfWard},
}};

constexpr Talent kDriveThemBack{{
    .key = "drive-them-back",
    .name = "Drive Them Back",
    .text = "Your holy mace pushes an enemy within {0} {0|tile|tiles} of the wall.",
    .icon = "game-icons:push",
    .numbers = {Ranked{1, 3, 5}},
}};

constexpr Talent kCrusade{{
    .key = "crusade",
    .name = "Crusade",
    .text = "When your holy mace kills, the rest of that column takes {0}%.",
    .icon = "game-icons:skull-crossed-bones",
    .numbers = {Ranked{30, 60, 90}},
}};

void suffer_gladly(Fight& fight, Self self, const Happening& blow) {
  if (blow.amount == 0 || health_percent(fight) >= self[0]) return;
  int& blessings = fight.hero.subclass.counter;
  blessings = std::min(kMostBlessings, blessings + self[1]);
}

constexpr Talent kMartyr{{
    .key = "martyr",
    .name = "Martyr",
    .text = "A blow that leaves you below {0}% health gives you {1} {1|blessing|blessings}.",
    .icon = "game-icons:heart-plus",
    .numbers = {Ranked{50, 75, 100}, 1},
    .on_hurt = suffer_gladly,
}};

void swing_mace(Fight& fight, Creature& target, int percent) {
  if (strike(fight, &target, percent).killed) {
    strike_all(fight, targets_in_column(fight, target.tile.column), learnt(fight, kCrusade)[0]);
  }
  raise_ward_to(fight, learnt(fight, kAegis)[0]);
  const Values drive = learnt(fight, kDriveThemBack);
  if (drive && target.tile.column <= drive[0]) push(fight, target);
}

void bear_holy_arms(Fight& fight, Self self, const Happening& /*happening*/) {
  if (made(fight, MoveKind::Skill)) self.counter = self[1];
  Creature* front = front_target(fight, fight.lane());
  if (made(fight, MoveKind::Attack) && front != nullptr && count_down(self)) {
    swing_mace(fight, *front, self[0]);
  }
}

constexpr std::array kPaladinTalents{&kCrusade, &kAegis, &kMartyr, &kDriveThemBack};

}  // namespace

extern constexpr Subclass kPaladin{
    .trait = {.key = "paladin",
              .name = "Paladin",
              .text = "Prayer gives you {1} {1|blessing|blessings}. An attack spends one, and your "
                      "holy mace hits the front enemy for {0}%.",
              .icon = "game-icons:flanged-mace",
              .effect = "hammer",
              .numbers = {68, kMostBlessings},
              .gauge = {"Blessings", kMostBlessings},
              .after_move = bear_holy_arms},
    .talents = kPaladinTalents,
    .summary = msg("Pray, and your mace strikes with holy force."),
};

}  // namespace molehold::cleric
