#include "content/classes/duelist/duelist.hpp"

namespace molehold::duelist {
namespace {

constexpr Talent kWalkOfShame{{
    .key = "walk-of-shame",
    .name = "Walk of Shame",
    .text = "Those that Call Out drags its target past take {0}%.",
    .icon = "game-icons:run",
    .numbers = {Ranked{40, 80, 120, 160}},
}};

constexpr Talent kSatisfaction{{
    .key = "satisfaction",
    .name = "Satisfaction",
    .text = "When Call Out kills an enemy that was not summoned, you regain {0} armour energy.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{6, 12, 18, 24}},
}};

constexpr Talent kStunnedSilence{{
    .key = "stunned-silence",
    .name = "Stunned Silence",
    .text = "Call Out stuns up to {0} of the others in the lane, from the front, for {1} "
            "{1|round|rounds}.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{1, 2, 3, 4}, 2},
}};

void drag_forward(Fight& fight, Creature& target) {
  const Tile from = target.tile;
  Tile tile{from.lane, kWallColumn};
  while (tile != from && !is_free(fight, tile)) tile = tile.behind();
  drag_to(fight, target, tile);
}

void call_out(Fight& fight, Self self, int lane) {
  Creatures others = targets_in(fight, lane);
  if (others.empty()) return;
  Creature& rival = *others.back();
  others.erase_at(others.size() - 1);
  drag_forward(fight, rival);
  for (Creature* other : others) {
    if (other->tile.column > rival.tile.column)
      strike(fight, other, learnt(fight, kWalkOfShame)[0]);
  }
  strike(fight, &rival, self[0]);
  if (rival.gone && !rival.summoned) change_energy(fight, learnt(fight, kSatisfaction)[0]);
  const Values silence = learnt(fight, kStunnedSilence);
  afflict_all(fight, first_of(others, silence[0]), Status::Stunned, silence[1]);
}

constexpr std::array kCallOutTalents{&kWalkOfShame, &kSatisfaction, &kStunnedSilence};

}  // namespace

extern constexpr Ability kCallOut{
    .trait =
        {.key = "call-out",
         .name = "Call Out",
         .text =
             "Drags the rearmost enemy to the free tile nearest the wall, and strikes it for {0}%.",
         .icon = "game-icons:gauntlet",
         .effect = "rapier",
         .numbers = {700}},
    .cost = 30,
    .use = call_out,
    .talents = kCallOutTalents,
    .summary = msg("Drag the rearmost enemy out, and strike it."),
};

}  // namespace molehold::duelist
