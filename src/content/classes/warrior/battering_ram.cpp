#include "content/classes/warrior/warrior.hpp"

namespace molehold::warrior {
namespace {

constexpr Talent kLongRunUp{{
    .key = "long-run-up",
    .name = "Long Run-Up",
    .text = "The ram deals another {0}% for each tile that it drives an enemy.",
    .icon = "game-icons:run",
    .numbers = {Ranked{10, 20, 30, 40}},
}};

constexpr Talent kWideShoulders{{
    .key = "wide-shoulders",
    .name = "Wide Shoulders",
    .text = "The ram also hits the front enemy of each other lane for {0}%.",
    .icon = "game-icons:push",
    .numbers = {Ranked{40, 80, 120, 160}},
}};

constexpr Talent kSplinters{{
    .key = "splinters",
    .name = "Splinters",
    .text = "The ram leaves thorns halfway down its lane for {0} {0|round|rounds}.",
    .icon = "game-icons:thorny-vine",
    .numbers = {Ranked{4, 6, 8, 10}},
    .ties = {.makes = kOfGround},
}};

// Returns how many tiles it went.
int drive_back(Fight& fight, Creature& target) {
  const Tile start = target.tile;
  Tile end = start;
  while (is_free(fight, end.behind())) end = end.behind();
  return drag_to(fight, target, end) ? end.column - start.column : 0;
}

void charge(Fight& fight, Self self, int lane) {
  const int per_tile = self[1] + learnt(fight, kLongRunUp)[0];
  // From the rear, so that each makes room for the next.
  const Creatures targets = targets_in(fight, lane);
  for (int i = targets.size() - 1; i >= 0; --i) {
    strike(fight, targets[i], self[0] + per_tile * drive_back(fight, *targets[i]));
  }
  strike_all(fight, other_front_targets(fight), learnt(fight, kWideShoulders)[0]);
  lay_on_bare_ground(fight, "thorns", {lane, kColumns / 2}, learnt(fight, kSplinters)[0]);
}

constexpr std::array kBatteringRamTalents{&kLongRunUp, &kWideShoulders, &kSplinters};

}  // namespace

extern constexpr Ability kBatteringRam{
    .trait = {.key = "battering-ram",
              .name = "Battering Ram",
              .text = "Drives the whole lane to the far end. Each enemy is hit for {0}%, and {1}% "
                      "more for each tile it goes.",
              .icon = "game-icons:siege-ram",
              .effect = "rock",
              .numbers = {175, 15}},
    .cost = 50,
    .use = charge,
    .talents = kBatteringRamTalents,
    .summary = msg("Drive a whole lane to the far end."),
};

}  // namespace molehold::warrior
