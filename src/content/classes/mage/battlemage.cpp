#include <algorithm>

#include "content/classes/mage/mage.hpp"

namespace molehold::mage {
namespace {

constexpr int kFullCharge = 10;

void add_charge(Fight& fight, int amount) {
  int& charge = fight.hero.subclass.counter;
  charge = std::min(kFullCharge, charge + amount);
}

constexpr Talent kPlantedStaff{{
    .key = "planted-staff",
    .name = "Planted Staff",
    .text = "If you keep your lane, your attack casts its Wildfire at another {0}%.",
    .icon = "game-icons:footprint",
    .numbers = {Ranked{30, 60, 90}},
}};

constexpr Talent kBlastWave{{
    .key = "blast-wave",
    .name = "Blast Wave",
    .text = "An attack that casts also pushes the front enemy, and weakens it for {0} "
            "{0|round|rounds}.",
    .icon = "game-icons:push",
    .numbers = {Ranked{2, 3, 4}},
}};

void draw_in_flames(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Skill)) add_charge(fight, self[0]);
}
constexpr Talent kBackdraught{{
    .key = "backdraught",
    .name = "Backdraught",
    .text = "Paying for Wildfire gives you {0} Charge.",
    .icon = "game-icons:lightning-arc",
    .numbers = {Ranked{2, 4, 6}},
    .after_move = draw_in_flames,
}};

void crack_heads(Fight& fight, Self self, const Happening& hit) {
  if (hit.source == Source::Weapon && hit.tile.column < self[1]) {
    take_collision(fight, *hit.creature, self[0]);
  }
}
constexpr Talent kQuarterstaff{{
    .key = "quarterstaff",
    .name = "Quarterstaff",
    .text =
        "Whoever your bolt hits on the first {1} {1|tile|tiles} also takes a collision, at {0}%.",
    .icon = "game-icons:fist",
    .effect = "star",
    .numbers = {Ranked{50, 100, 150}, 3},
    .ties = {.makes = kOfCollision},
    .on_hit = crack_heads,
}};

void blast(Fight& fight) {
  const Values talent = learnt(fight, kBlastWave);
  Creature* front = front_target(fight, fight.lane());
  if (!talent || front == nullptr) return;
  push(fight, *front);
  afflict(fight, *front, Status::Weakened, rounds(talent[0]));
}

void charge_and_cast(Fight& fight, Self self, const Happening& /*move*/) {
  if (!made(fight, MoveKind::Attack)) return;
  add_charge(fight, fight.move.hits);
  // A full charge waits for a lane with somebody left to burn.
  if (self.counter < self[0] || front_target(fight, fight.lane()) == nullptr) return;
  self.counter = 0;
  const int planted = changed_lane(fight) ? 0 : learnt(fight, kPlantedStaff)[0];
  echo_skill(fight, fight.lane(), self[1] + planted);
  blast(fight);
}

constexpr std::array kBattlemageTalents{&kBackdraught, &kPlantedStaff, &kQuarterstaff, &kBlastWave};

}  // namespace

extern constexpr Subclass kBattlemage{
    .trait = {.key = "battlemage",
              .name = "Battlemage",
              .text = "Each enemy that your bolt hits adds Charge. At {0}, the attack also casts "
                      "Wildfire, at {1}%.",
              .icon = "game-icons:crystal-wand",
              .effect = "fireball",
              .numbers = {kFullCharge, 150},
              .gauge = {"Charge", kFullCharge},
              .ties = {.makes = kOfFire},
              .after_move = charge_and_cast},
    .talents = kBattlemageTalents,
    .summary = msg("Your bolts charge up a free Wildfire."),
};

}  // namespace molehold::mage
