#include "content/classes/huntress/huntress.hpp"
#include "content/classes/shared/phrases.hpp"

namespace molehold::huntress {
namespace {

bool is_planted(const Fight& fight, Tile tile) {
  return has_ground(fight, tile, "thorns") || has_ground(fight, tile, "bloom");
}

constexpr Talent kDeepRoots{{
    .key = "deep-roots",
    .name = "Deep Roots",
    .text = "Your thorns last {0} more {0|round|rounds}.",
    .icon = "game-icons:hourglass",
    .numbers = {Ranked{2, 4, 6}},
    .ties = {.uses = kOfGround},
}};

void sow(Fight& fight, Self self, const Happening& /*happening*/) {
  if (!made(fight, MoveKind::Skill)) return;
  int seeds = self[0];
  for (const Creature* target : targets_in(fight, fight.lane())) {
    if (at_wall(*target) || seeds-- <= 0) continue;
    lay_ground(fight, "bloom", target->tile.ahead(), rounds(self[1]));
  }
}

constexpr Talent kSeedArrow{{
    .key = "seed-arrow",
    .name = "Seed Arrow",
    .text = "Your Piercing Arrow plants a stunning bloom ahead of up to {0} of its survivors, for "
            "{1} {1|round|rounds}.",
    .icon = "game-icons:sprout",
    .numbers = {Ranked{1, 2, 3}, 3},
    .ties = {.makes = kOfGround},
    .after_move = sow,
}};

void sting(Fight& fight, Self self, const Happening& /*happening*/) {
  for (Creature* target : all_targets(fight)) {
    if (target->tile.lane != fight.lane() && is_planted(fight, target->tile))
      strike(fight, target, self[0]);
  }
}

constexpr Talent kNettles{{
    .key = "nettles",
    .name = "Nettles",
    .text = "After your move, enemies that stand on plants in the other lanes take {0}%.",
    .icon = "game-icons:thorny-vine",
    .effect = "spore",
    .numbers = {Ranked{25, 50, 75}},
    .ties = {.uses = kOfGround},
    .after_move = sting,
}};

void take_cover(Fight& fight, Self self, Blow& blow) {
  for (Tile tile{fight.lane(), kWallColumn}; tile.on_field(); tile = tile.behind()) {
    if (!is_planted(fight, tile)) continue;
    soften(blow, self[0]);
    return;
  }
}

constexpr Talent kBarkskin{{
    .key = "barkskin",
    .name = "Barkskin",
    .text = "Blows deal {0}% less while a plant grows in your lane.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{12, 24, 36}},
    .ties = {.uses = kOfGround},
    .before_blow = take_cover,
}};

void overgrow(Fight& fight, Self self, const Happening& kill) {
  if (!is_move(kill.source)) return;
  const Tile tile = kill.tile;
  for (const Tile each : {tile, tile.ahead(), tile.behind(), tile.in_lane(tile.lane - 1),
                          tile.in_lane(tile.lane + 1)}) {
    plant(fight, "thorns", each, self[0] + learnt(fight, kDeepRoots)[0]);
  }
}

constexpr std::array kWardenTalents{&kDeepRoots, &kNettles, &kBarkskin, &kSeedArrow};

}  // namespace

extern constexpr Subclass kWarden{
    .trait = {.key = "warden",
              .name = "Warden",
              .text = "Where your move kills, and on the tiles beside it, thorns spring up for {0} "
                      "{0|round|rounds}.",
              .icon = "game-icons:oak-leaf",
              .numbers = {3},
              .ties = {.makes = kOfGround},
              .on_kill = overgrow},
    .talents = kWardenTalents,
    .summary = msg("Thorns grow where you kill."),
};

}  // namespace molehold::huntress
