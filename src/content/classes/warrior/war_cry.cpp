#include "content/classes/warrior/warrior.hpp"

namespace molehold::warrior {
namespace {

constexpr Talent kSplitEars{{
    .key = "split-ears",
    .name = "Split Ears",
    .text = "Your cry hits each enemy that is winding up an attack for {0}%.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{50, 100, 150, 200}},
}};

constexpr Talent kRout{{
    .key = "rout",
    .name = "Rout",
    .text = "Your cry pushes the front enemy of your lane back {0} {0|tile|tiles}.",
    .icon = "game-icons:push",
    .numbers = {Ranked{1, 2, 3, 4}},
}};

void hound_the_fearful(Fight& fight, Self self, const Happening& /*move*/) {
  for (Creature* target : all_targets(fight)) {
    if (fight.has(*target, Status::Weakened)) strike(fight, target, self[0]);
  }
}
constexpr Talent kSmellOfFear{{
    .key = "smell-of-fear",
    .name = "Smell of Fear",
    .text = "After your move, every weakened enemy takes {0}% of the hit.",
    .icon = "game-icons:eye-target",
    .effect = "slash",
    .numbers = {Ranked{15, 30, 45, 60}},
    .after_move = hound_the_fearful,
}};

void rout(Fight& fight, int lane) {
  Creature* front = front_target(fight, lane);
  if (front != nullptr) push_far(fight, *front, learnt(fight, kRout)[0]);
}

void roar(Fight& fight, Self self, int lane) {
  Creatures winding = all_targets(fight);
  winding.erase_if([](const Creature* each) { return each->stage != Stage::Winding; });
  strike_all(fight, winding, learnt(fight, kSplitEars)[0]);
  // Before the stun, which makes them brace.
  rout(fight, lane);
  afflict_all(fight, winding, Status::Stunned, self[0]);
  afflict_all(fight, all_enemies(fight), Status::Weakened, self[1]);
}

constexpr std::array kWarCryTalents{&kSplitEars, &kSmellOfFear, &kRout};

}  // namespace

extern constexpr Ability kWarCry{
    .trait = {.key = "war-cry",
              .name = "War Cry",
              .text =
                  "Stuns every enemy that is winding up an attack for {0} {0|round|rounds}, and "
                  "weakens all enemies for {1}.",
              .icon = "game-icons:shouting",
              .effect = "star",
              .numbers = {1, 4}},
    .cost = 55,
    .use = roar,
    .talents = kWarCryTalents,
    .summary = msg("Stop their swings, and weaken them all."),
};

}  // namespace molehold::warrior
