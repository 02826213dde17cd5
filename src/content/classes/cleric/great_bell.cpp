#include "content/classes/cleric/cleric.hpp"

namespace molehold::cleric {
namespace {

constexpr Talent kResonance{{
    .key = "resonance",
    .name = "Resonance",
    .text = "Great Bell also hits the others in your lane, for {0}%.",
    .icon = "game-icons:push",
    .numbers = {Ranked{35, 70, 105, 140}},
}};

constexpr Talent kLongToll{{
    .key = "long-toll",
    .name = "Long Toll",
    .text = "Great Bell stuns those in your lane for {0} more {0|round|rounds}.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{1, 2, 3, 4}},
}};

constexpr Talent kCallToPrayer{{
    .key = "call-to-prayer",
    .name = "Call to Prayer",
    .text = "Each enemy that Great Bell stuns gives you {1} Magic, up to {0}.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{1, 2, 3, 4}, 1},
}};

void toll(Fight& fight, Self self, int lane) {
  const Values call = learnt(fight, kCallToPrayer);
  int answers = call[0];
  for (Creature* target : all_targets(fight)) {
    const bool in_lane = target->tile.lane == lane;
    if (target->aim == kNoLanes) {
      if (in_lane) strike(fight, target, learnt(fight, kResonance)[0]);
      continue;
    }
    const int stun = self[1] + (in_lane ? learnt(fight, kLongToll)[0] : 0);
    if (afflict(fight, *target, Status::Stunned, rounds(stun)) && answers-- > 0) {
      change_magic(fight, call[1]);
    }
    strike(fight, target, self[0]);
  }
}

constexpr std::array kGreatBellTalents{&kResonance, &kCallToPrayer, &kLongToll};

}  // namespace

extern constexpr Ability kGreatBell{
    .trait =
        {.key = "great-bell",
         .name = "Great Bell",
         .text =
             "Every enemy that has taken aim is stunned for {1} {1|round|rounds}, and takes {0}%.",
         .icon = "game-icons:ringing-bell",
         .effect = "star",
         .numbers = {180, 1}},
    .cost = 55,
    .use = toll,
    .talents = kGreatBellTalents,
    .summary = msg("Stun every enemy that has taken aim."),
};

}  // namespace molehold::cleric
