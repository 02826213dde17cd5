#include "content/classes/huntress/huntress.hpp"

namespace molehold::huntress {
namespace {

constexpr Talent kLongFlight{{
    .key = "long-flight",
    .name = "Long Flight",
    .text = "Your hawk hunts for {0} more {0|round|rounds}.",
    .icon = "game-icons:hourglass",
    .numbers = {Ranked{1, 2, 3, 4}},
}};

constexpr Talent kStoop{{
    .key = "stoop",
    .name = "Stoop",
    .text = "Your hawk's dive gains {0}% of your damage against an enemy that attacks from afar.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{30, 60, 90, 120}},
}};

constexpr Talent kScreech{{
    .key = "screech",
    .name = "Screech",
    .text =
        "When you loose your hawk, the enemies in your lane are weakened for {0} {0|round|rounds}.",
    .icon = "game-icons:shouting",
    .numbers = {Ranked{2, 3, 4, 5}},
}};

void dive(Fight& fight, Self self) {
  Creature* prey = rear_target(fight, fight.lane());
  if (prey == nullptr) return;
  const Reach reach = fight.kind_of(*prey).reach;
  const bool ranged = reach == Reach::Ranged || reach == Reach::Magic;
  strike(fight, prey, self[0] + (ranged ? learnt(fight, kStoop)[0] : 0));
}

void loose(Fight& fight, Self self, int lane) {
  self.counter = self[1] + learnt(fight, kLongFlight)[0];
  afflict_all(fight, targets_in(fight, lane), Status::Weakened, learnt(fight, kScreech)[0]);
  dive(fight, self);
}

void hunt(Fight& fight, Self self, const Happening& /*happening*/) {
  if (count_down(self)) dive(fight, self);
}

constexpr std::array kFalconryTalents{&kLongFlight, &kStoop, &kScreech};

}  // namespace

extern constexpr Ability kFalconry{
    .trait = {.key = "falconry",
              .name = "Falconry",
              .text = "Your hawk dives on your lane's rearmost enemy for {0}%: now, and as each of "
                      "the next {1} {1|round|rounds} ends.",
              .icon = "game-icons:hawk-emblem",
              .effect = "hawk",
              .numbers = {140, 5},
              .gauge = {"Hawk"},
              .on_round_end = hunt},
    .cost = 45,
    .use = loose,
    .talents = kFalconryTalents,
    .summary = msg("Your hawk keeps diving on the rear."),
};

}  // namespace molehold::huntress
