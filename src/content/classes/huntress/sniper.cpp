#include "content/classes/huntress/huntress.hpp"

namespace molehold::huntress {
namespace {

constexpr int kMarkRounds = 4;

void mark(Fight& fight, const Creatures& targets) {
  afflict_all(fight, targets, Status::Marked, kMarkRounds);
}

constexpr Talent kDeadeye{{
    .key = "deadeye",
    .name = "Deadeye",
    .text = "Your shots at marked enemies gain another {0}% for each tile of distance.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{8, 16, 24}},
}};

void spot(Fight& fight, Self self, const Happening& /*happening*/) {
  if (made(fight, MoveKind::Skill)) mark(fight, first_of(targets_in(fight, fight.lane()), self[0]));
}

constexpr Talent kSpotter{{
    .key = "spotter",
    .name = "Spotter",
    .text = "Your Piercing Arrow marks up to {0} of its survivors, from the front.",
    .icon = "game-icons:round-star",
    .numbers = {Ranked{1, 2, 4}},
    .after_move = spot,
}};

void pass_mark_on(Fight& fight, Self self, const Happening& kill) {
  if (fight.has(*kill.creature, Status::Marked)) {
    mark(fight, first_of(targets_beside(fight, kill.tile), self[0]));
  }
}

constexpr Talent kNextInLine{{
    .key = "next-in-line",
    .name = "Next in Line",
    .text = "When a marked enemy dies, the mark passes to up to {0} of those beside it.",
    .icon = "game-icons:skull-crossed-bones",
    .numbers = {Ranked{1, 2, 4}},
    .on_kill = pass_mark_on,
}};

constexpr Talent kWatchfulEye{{
    .key = "watchful-eye",
    .name = "Watchful Eye",
    .text = "Blows from marked enemies deal {0}% less.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{15, 30, 45}},
    .before_blow = soften_if_marked,
}};

void mark_the_hit(Fight& fight, Self self, const Happening& hit) {
  if (hit.source == Source::Weapon) afflict(fight, *hit.creature, Status::Marked, rounds(self[1]));
}

void shoot_the_marked(Fight& fight, Self self, const Happening& /*happening*/) {
  if (!made(fight, MoveKind::Attack)) return;
  const int per_tile = learnt(fight, kDeadeye)[0];
  for (Creature* target : all_targets(fight)) {
    if (target->tile.lane == fight.lane() || !fight.has(*target, Status::Marked)) continue;
    // The dead keep their mark, for the hooks that hear of the kill.
    if (!strike(fight, target, self[0] + per_tile * target->tile.column).killed) {
      cure(*target, Status::Marked);
    }
  }
}

constexpr std::array kSniperTalents{&kDeadeye, &kNextInLine, &kSpotter, &kWatchfulEye};

}  // namespace

extern constexpr Subclass kSniper{
    .trait = {.key = "sniper",
              .name = "Sniper",
              .text = "Your bow marks what it hits for {1} {1|round|rounds}. Attack another lane, "
                      "and you spend each mark on a shot for {0}%.",
              .icon = "game-icons:crosshair",
              .effect = "arrow",
              .numbers = {70, kMarkRounds},
              .on_hit = mark_the_hit,
              .after_move = shoot_the_marked},
    .talents = kSniperTalents,
    .summary = msg("Mark them, then shoot from another lane."),
};

}  // namespace molehold::huntress
