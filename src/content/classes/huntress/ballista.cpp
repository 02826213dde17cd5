#include "content/classes/huntress/huntress.hpp"

namespace molehold::huntress {
namespace {

constexpr Talent kSkittles{{
    .key = "skittles",
    .name = "Skittles",
    .text = "Ballista also hits those that stand behind its target, for {0}%.",
    .icon = "game-icons:push",
    .numbers = {Ranked{40, 80, 120, 160}},
}};

constexpr Talent kGiantSlayer{{
    .key = "giant-slayer",
    .name = "Giant Slayer",
    .text = "A survivor that Ballista cannot hurl takes another {0}%.",
    .icon = "game-icons:skull-crossed-bones",
    .numbers = {Ranked{75, 150, 225, 300}},
}};

constexpr Talent kCrashLanding{{
    .key = "crash-landing",
    .name = "Crash Landing",
    .text = "Ballista's bolt comes down on the lane's last tile, and those beside it take {0}%.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{40, 80, 120, 160}},
}};

bool hurl(Fight& fight, Creature& target) {
  for (Tile tile{target.tile.lane, kEntryColumn}; tile != target.tile; tile = tile.ahead()) {
    if (is_free(fight, tile)) return drag_to(fight, target, tile);
  }
  return false;
}

void launch(Fight& fight, Self self, int lane) {
  Creatures targets = targets_in(fight, lane);
  if (targets.empty()) return;
  Creature& target = *targets[0];
  targets.erase_at(0);
  strike(fight, &target, self[0]);
  strike_all(fight, targets, learnt(fight, kSkittles)[0]);
  strike_all(fight, targets_beside(fight, {lane, kEntryColumn}), learnt(fight, kCrashLanding)[0]);
  if (!hurl(fight, target)) strike(fight, &target, learnt(fight, kGiantSlayer)[0]);
}

constexpr std::array kBallistaTalents{&kSkittles, &kGiantSlayer, &kCrashLanding};

}  // namespace

extern constexpr Ability kBallista{
    .trait =
        {.key = "ballista",
         .name = "Ballista",
         .text =
             "Hits the front enemy for {0}%, and hurls it to the farthest free tile of its lane.",
         .icon = "game-icons:ballista",
         .effect = "arrow",
         .numbers = {460}},
    .cost = 25,
    .use = launch,
    .talents = kBallistaTalents,
    .summary = msg("One huge bolt hurls the front enemy away."),
};

}  // namespace molehold::huntress
