#include "content/classes/rogue/rogue.hpp"

namespace molehold::rogue {
namespace {

void stab_the_unwary(Fight& fight, Self self, Strike& strike) {
  const Creature& target = strike.target;
  const bool turned = target.stage == Stage::Winding && !threatens(target, fight.lane());
  if (!is_move(strike.source) || !(turned || fight.has(target, Status::Dazed))) return;
  strike.critical = true;
  strike.bonus_percent += self[0];
}
constexpr Talent kBlindSide{{
    .key = "blind-side",
    .name = "Blind Side",
    .text = "Against an enemy that is dazed or aims at other lanes, your moves are critical and "
            "deal {0}% more.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{10, 30}},
    .ties = {.makes = kOfCritical},
    .before_strike = stab_the_unwary,
}};

void throw_from_smoke(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Attack) && in_smoke(fight)) echo_in_other_lanes(fight, self[0]);
}
constexpr Talent kOutOfNowhere{{
    .key = "out-of-nowhere",
    .name = "Out of Nowhere",
    .text = "While you stand in smoke, your attack also falls on both other lanes, at {0}%.",
    .icon = "game-icons:fog",
    .numbers = {Ranked{50, 100}},
    .after_move = throw_from_smoke,
}};

constexpr Talent kFirstCut{{
    .key = "first-cut",
    .name = "First Cut",
    .text = "If the rearmost enemy is unhurt, your dagger poisons it for {0} {0|round|rounds}.",
    .icon = "game-icons:poison-bottle",
    .numbers = {Ranked{2, 4}},
}};

constexpr Talent kKnifeOnAString{{
    .key = "knife-on-a-string",
    .name = "Knife on a String",
    .text = "When your dagger kills the rearmost enemy, it hits the front one for {0}% on its way "
            "back.",
    .icon = "game-icons:return-arrow",
    .numbers = {Ranked{50, 100}},
}};

constexpr Talent kStingingEyes{{
    .key = "stinging-eyes",
    .name = "Stinging Eyes",
    .text = "Your Smoke Bomb also weakens the lane's enemies for {0} {0|round|rounds}.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{3, 5}},
}};

void throw_dagger(Fight& fight, Self self, int lane) {
  Creatures passed = targets_in(fight, lane);
  if (passed.empty()) return;
  Creature& target = *passed.back();
  passed.erase_at(passed.size() - 1);

  const bool unhurt = target.health == target.max_health;
  const Outcome outcome = strike(fight, &target, self[0]);
  if (unhurt) afflict(fight, target, Status::Poisoned, rounds(learnt(fight, kFirstCut)[0]));
  strike_all(fight, passed, self[1]);
  if (outcome.killed) strike(fight, front_target(fight, lane), learnt(fight, kKnifeOnAString)[0]);
}

void throw_smoke(Fight& fight, Self self, int lane) {
  smoke_lane(fight, lane, rounds(self[0]));
  const Creatures choked = targets_in(fight, lane);
  afflict_all(fight, choked, Status::Poisoned, self[1]);
  afflict_all(fight, choked, Status::Weakened, learnt(fight, kStingingEyes)[0]);
}

constexpr std::array kTalents{&kKnifeOnAString, &kFirstCut, &kOutOfNowhere, &kBlindSide,
                              &kStingingEyes};
constexpr std::array kSubclasses{&kAssassin, &kFreerunner};
constexpr std::array kAbilities{&kShadowDouble, &kNightshade, &kKillingSpree};

}  // namespace

extern constexpr HeroClass kClass{
    .trait = {.key = "rogue",
              .name = "Rogue",
              .text = "Kills the back rank first, and is gone when the answer comes.",
              .icon = "game-icons:hood"},
    .attack = {.name = "Dagger",
               .text =
                   "Hits the rearmost enemy for {0}%, and cuts each one that it passes for {1}%.",
               .icon = "game-icons:thrown-knife",
               .effect = "dagger",
               .numbers = {100, 30},
               .use = throw_dagger},
    .skill = {.name = "Smoke Bomb",
              .text = "Attacks on this lane miss for {0} {0|round|rounds}, and its enemies are "
                      "poisoned for {1}.",
              .icon = "game-icons:smoke-bomb",
              .effect = "smoke",
              .numbers = {2, 4},
              .cost = 6,
              .use = throw_smoke},
    .talents = kTalents,
    .subclasses = kSubclasses,
    .abilities = kAbilities,
};

}  // namespace molehold::rogue
