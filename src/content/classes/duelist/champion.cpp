#include "content/classes/duelist/duelist.hpp"

namespace molehold::duelist {
namespace {

constexpr int kAttacksPerSweep = 2;

void press(Fight& fight, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && fight.has(strike.target, Status::Marked)) {
    strike.bonus_percent += self[0];
  }
}

constexpr Talent kOneTwo{{
    .key = "one-two",
    .name = "One-Two",
    .text = "Your sabre marks what it cuts for {1} {1|round|rounds}. Your rapier deals {0}% more "
            "to the marked.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{20, 40, 60}, 2},
    .before_strike = press,
}};

constexpr Talent kHamstring{{
    .key = "hamstring",
    .name = "Hamstring",
    .text =
        "Your sabre roots an enemy within {0} {0|tile|tiles} of the wall for {1} {1|round|rounds}.",
    .icon = "game-icons:footprint",
    .numbers = {Ranked{2, 4, 6}, 2},
}};

constexpr Talent kLongSabre{{
    .key = "long-sabre",
    .name = "Long Sabre",
    .text = "Your sabre also cuts the second enemy of each lane, for {0}%.",
    .icon = "game-icons:crossed-swords",
    .numbers = {Ranked{25, 50, 75}},
}};

void cut(Fight& fight, int lane, int percent) {
  const Creatures targets = targets_in(fight, lane);
  if (targets.empty()) return;
  Creature& front = *targets[0];
  strike(fight, &front, percent);
  if (targets.size() > 1) strike(fight, targets[1], learnt(fight, kLongSabre)[0]);
  afflict(fight, front, Status::Marked, rounds(learnt(fight, kOneTwo)[1]));
  const Values hamstring = learnt(fight, kHamstring);
  if (front.tile.column <= hamstring[0])
    afflict(fight, front, Status::Rooted, rounds(hamstring[1]));
}

void sweep_sabre(Fight& fight, int percent) {
  cut(fight, fight.lane() - 1, percent);
  cut(fight, fight.lane() + 1, percent);
}

void sweep_on_parry(Fight& fight, Self self, const Happening& /*happening*/) {
  sweep_sabre(fight, self[0]);
}

constexpr Talent kCrossedBlades{{
    .key = "crossed-blades",
    .name = "Crossed Blades",
    .text = "When you parry, your sabre sweeps at once for {0}%.",
    .icon = "game-icons:return-arrow",
    .effect = "slash",
    .numbers = {Ranked{40, 80, 120}},
    .on_parry = sweep_on_parry,
}};

void change_hands(Fight& fight, Self self, const Happening& /*happening*/) {
  if (made(fight, MoveKind::Attack) && every_nth(self, self[1])) sweep_sabre(fight, self[0]);
}

constexpr std::array kChampionTalents{&kOneTwo, &kCrossedBlades, &kLongSabre, &kHamstring};

}  // namespace

extern constexpr Subclass kChampion{
    .trait = {.key = "champion",
              .name = "Champion",
              .text = "Every {1} attacks, your sabre also cuts the front enemy of each lane beside "
                      "yours for {0}%.",
              .icon = "game-icons:crossed-sabres",
              .effect = "slash",
              .numbers = {150, kAttacksPerSweep},
              .gauge = {"Sabre", kAttacksPerSweep},
              .after_move = change_hands},
    .talents = kChampionTalents,
    .summary = msg("Your sabre also cuts the lanes beside you."),
};

}  // namespace molehold::duelist
