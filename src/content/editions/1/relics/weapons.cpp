#include "content/classes/shared/patterns.hpp"
#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {
namespace {

void skip(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Attack) && every_nth(self, self[0])) {
    echo_attack(fight, next_lane(fight.lane()), self[1]);
  }
}
constexpr int kAttacksToSkip = 3;
constexpr Relic kSkippingStone{{
    .key = "skipping-stone",
    .name = "Skipping Stone",
    .text = "One attack in {0} bounces to the next lane, or from the last to the first, at {1}% "
            "of a plain attack. The bounce is never critical.",
    .icon = "game-icons:stone-sphere",
    .numbers = {kAttacksToSkip, 30},
    .gauge = {"Skip", kAttacksToSkip},
    .after_move = skip,
}};

void explode(Fight& fight, Self self, const Happening& push) {
  show_burst(fight, push.creature->tile);
  strike(fight, push.creature, self[1]);
  strike_all(fight, targets_beside(fight, push.creature->tile), self[1]);
}
void recoil(Fight& fight, Self self, const Happening& /*move*/) {
  if (!made(fight, MoveKind::Attack) || !every_nth(self, self[0])) return;
  if (Creature* front = front_target(fight, fight.lane())) push(fight, *front);
}
constexpr int kAttacksToRecoil = 4;
constexpr Relic kPowderHorn{{
    .key = "powder-horn",
    .name = "Powder Horn",
    .text = "One attack in {0} {0|push|pushes}. An enemy that you push explodes, hitting it and "
            "those beside it for {1}%.",
    .icon = "game-icons:powder",
    .effect = "fireball",
    .numbers = {kAttacksToRecoil, 20},
    .gauge = {"Powder", kAttacksToRecoil},
    .on_push = explode,
    .after_move = recoil,
}};

void resound(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Skill) || made(fight, MoveKind::Potion))
    echo_attack(fight, fight.lane(), self[0]);
}
constexpr Relic kTuningFork{{
    .key = "tuning-fork",
    .name = "Tuning Fork",
    .text = "After a skill or a potion you attack as well, at {0}% of a plain attack. The echo is "
            "never critical.",
    .icon = "game-icons:resonance",
    .numbers = {35},
    .after_move = resound,
}};

void spill(Fight& fight, Self self, const Happening& kill) {
  if (!is_move(kill.source)) return;
  for (Creature* target : other_front_targets(fight))
    hurt(fight, *target, percent_of(kill.overkill, self[0]));
}
constexpr Relic kGravyLadle{{
    .key = "gravy-ladle",
    .name = "Gravy Ladle",
    .text = "When your move kills, {0}% of the overkill spills onto the front enemy of each other "
            "lane.",
    .icon = "game-icons:ladle",
    .effect = "spark",
    .numbers = {12},
    .on_kill = spill,
}};

void thunder(Fight& fight, Self self, const Happening& /*move*/) {
  if (fight.move.critical && fight.move.hits > 0)
    strike_all(fight, other_front_targets(fight), self[0]);
}
constexpr Relic kThunderEgg{{
    .key = "thunder-egg",
    .name = "Thunder Egg",
    .text = "A critical attack also hits the front enemy of each other lane for {0}%.",
    .icon = "game-icons:cosmic-egg",
    .effect = "spark",
    .numbers = {35},
    .after_move = thunder,
}};

void strike_sparks(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Skill)) self.counter = 1;
  if (!made(fight, MoveKind::Attack) || self.counter == 0) return;
  self.counter = 0;
  fight.move.critical = true;
  fight.move.sure = true;
}
constexpr Relic kFlintAndSteel{{
    .key = "flint-and-steel",
    .name = "Flint and Steel",
    .text = "Your first attack after a skill is critical, and cannot glance.",
    .icon = "game-icons:flint-spark",
    .gauge = {"Spark", 1},
    .before_move = strike_sparks,
}};

void swing_across(Fight& fight, Self self, const Happening& /*move*/) {
  if (jumped_a_lane(fight)) strike_all(fight, targets_in(fight, kLanes / 2), self[0]);
}
constexpr Relic kPendulum{{
    .key = "pendulum",
    .name = "Pendulum",
    .text = "When you jump the middle lane, everything in it is hit for {0}%.",
    .icon = "game-icons:pendulum-swing",
    .effect = "slash",
    .numbers = {20},
    .after_move = swing_across,
}};

void drop_anchor(Fight& fight, Self self, const Happening& /*move*/) {
  if (fight.battle.stance.stayed % self[0] != 0 || changed_lane(fight)) return;
  const Creatures targets = targets_in(fight, fight.lane());
  strike_all(fight, targets, self[2]);
  afflict_all(fight, targets, Status::Rooted, self[1]);
}
constexpr Relic kRustyAnchor{{
    .key = "rusty-anchor",
    .name = "Rusty Anchor",
    .text = "Each time you keep your lane {0} {0|move|moves} running, its enemies take {2}% and "
            "are rooted for {1} {1|round|rounds}.",
    .icon = "game-icons:anchor",
    .effect = "rock",
    .numbers = {2, 1, 50},
    .after_move = drop_anchor,
}};

}  // namespace

void restore_weapon_relics(Edition& edition) {
  for (const Relic* relic : {&kSkippingStone, &kPowderHorn, &kTuningFork, &kGravyLadle,
                             &kThunderEgg, &kFlintAndSteel, &kPendulum, &kRustyAnchor}) {
    edition.replace(*relic);
  }
}

}  // namespace molehold::rules_1
