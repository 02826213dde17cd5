#include "content/classes/duelist/duelist.hpp"

namespace molehold::duelist {
namespace {

void lunge(Fight& fight, Self self, const Happening& /*happening*/) {
  if (made(fight, MoveKind::Attack) && jumped_a_lane(fight)) {
    strike(fight, front_target(fight, fight.lane()), self[0]);
  }
}

constexpr Talent kFlyingLunge{{
    .key = "flying-lunge",
    .name = "Flying Lunge",
    .text =
        "When you leap from one outer lane to the other, your attack adds a third strike for {0}%.",
    .icon = "game-icons:run",
    .effect = "rapier",
    .numbers = {Ranked{50, 100}},
    .after_move = lunge,
}};

void interrupt(Fight& fight, Self self, const Happening& hit) {
  Creature& target = *hit.creature;
  if (hit.source != Source::Weapon || target.stage != Stage::Winding) return;
  if (self.counter < self[0] && afflict(fight, target, Status::Stunned, rounds(self[1]))) {
    ++self.counter;
  }
}
constexpr Talent kStopThrust{{
    .key = "stop-thrust",
    .name = "Stop Thrust",
    .text = "Your rapier stuns an enemy that is winding up for {1} {1|round|rounds}, {0} "
            "{0|time|times} a wave.",
    .icon = "game-icons:hourglass",
    .numbers = {Ranked{1, 3}, 1},
    .on_hit = interrupt,
}};

void fight_alone(Fight& fight, Self self, Strike& strike) {
  if (targets_in(fight, strike.target.tile.lane).size() == 1) strike.bonus_percent += self[0];
}

constexpr Talent kSingleCombat{{
    .key = "single-combat",
    .name = "Single Combat",
    .text = "You deal {0}% more to an enemy that is alone in its lane.",
    .icon = "game-icons:crossed-swords",
    .numbers = {Ranked{25, 50}},
    .before_strike = fight_alone,
}};

void disarm(Fight& fight, Self self, const Happening& parry) {
  afflict(fight, *parry.creature, Status::Weakened, rounds(self[0]));
  afflict(fight, *parry.creature, Status::Exposed, rounds(self[0]));
}

constexpr Talent kDisarm{{
    .key = "disarm",
    .name = "Disarm",
    .text = "An enemy that you parry, or that shoots a dazed creature, is weakened and exposed for "
            "{0} {0|round|rounds}.",
    .icon = "game-icons:fist",
    .numbers = {Ranked{2, 5}},
    .on_shielded = disarm,
    .on_parry = disarm,
}};

void flourish(Fight& fight, Self self, const Happening& kill) {
  if (kill.source == Source::Weapon && pays(kill) && ++self.counter == self[1]) {
    change_magic(fight, self[0]);
  }
}

constexpr Talent kFlourish{{
    .key = "flourish",
    .name = "Flourish",
    .text = "An attack that kills {1} {1|enemy|enemies}, neither of them summoned, gives you {0} "
            "more Magic.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{2, 3}, 2},
    .before_move = forget,
    .on_kill = flourish,
}};

void strike_twice(Fight& fight, Self self, int lane) {
  strike(fight, front_target(fight, lane), self[0]);
  strike(fight, front_target(fight, lane), self[0]);
}

// The class's counter is 1 while the guard is up.
constexpr Numbers kParryNumbers{80, 130};

void raise_guard(Fight& fight, Self self, int lane) {
  strike(fight, front_target(fight, lane), self[0]);
  self.counter = 1;
}

void parry(Fight& /*fight*/, Self self, Blow& blow) { blow.stopped = count_down(self); }

void riposte(Fight& fight, Self self, const Happening& parried) {
  strike(fight, parried.creature, self[1]);
}

constexpr std::array kTalents{&kStopThrust, &kSingleCombat, &kFlyingLunge, &kDisarm, &kFlourish};
constexpr std::array kSubclasses{&kChampion, &kMonk};
constexpr std::array kAbilities{&kCallOut, &kBladeDance, &kSteelCurtain};

}  // namespace

extern constexpr HeroClass kClass{
    .trait = {.key = "duelist",
              .name = "Duelist",
              .text = "Takes them one at a time, and invites the blow.",
              .icon = "game-icons:fencer",
              .effect = "rapier",
              .numbers = kParryNumbers,
              .gauge = {"Guard", 1},
              .before_blow = parry,
              .on_parry = riposte},
    .attack =
        {.name = "Rapier",
         .text =
             "Strikes the front enemy twice for {0}%. After a kill, the second strike carries on.",
         .icon = "game-icons:fencer",
         .effect = "rapier",
         .numbers = {85},
         .use = strike_twice},
    .skill =
        {.name = "Parry",
         .text =
             "Strikes the front enemy for {0}%. You parry the next blow, and return it for {1}%.",
         .icon = "game-icons:sword-clash",
         .effect = "rapier",
         .numbers = kParryNumbers,
         .cost = 4,
         .use = raise_guard},
    .talents = kTalents,
    .subclasses = kSubclasses,
    .abilities = kAbilities,
};

}  // namespace molehold::duelist
