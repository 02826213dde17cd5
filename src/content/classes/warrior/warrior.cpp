#include "content/classes/warrior/warrior.hpp"

namespace molehold::warrior {
namespace {

constexpr Talent kAnvil{{
    .key = "anvil",
    .name = "Anvil",
    .text = "An enemy that you push or knock, but cannot move, is hit for {0}%.",
    .icon = "game-icons:fist",
    .effect = "spark",
    .numbers = {Ranked{30, 60}},
    .ties = {.uses = kOfCollision},
    .on_push_blocked = strike_back,
}};

void pile_up(Fight& fight, Self self, const Happening& push) {
  Creature* other = target_at(fight, push.creature->tile.behind());
  if (other == nullptr || push.creature->gone) return;
  take_collision(fight, *push.creature, self[0]);
  take_collision(fight, *other, self[0]);
}
constexpr Talent kPileUp{{
    .key = "pile-up",
    .name = "Pile-Up",
    .text = "When an enemy that you push or knock ends up in front of another, both take a "
            "collision, at {0}%.",
    .icon = "game-icons:push",
    .effect = "spark",
    .numbers = {Ranked{50, 100}},
    .ties = {.makes = kOfCollision},
    .on_push = pile_up,
}};

void shake_the_wall(Fight& fight, Self self, const Happening& hit) {
  if (hit.source != Source::Weapon || hit.tile.column != kWallColumn) return;
  for (Creature* target : other_front_targets(fight)) {
    if (at_wall(*target)) strike(fight, target, self[0]);
  }
}
constexpr Talent kTremor{{
    .key = "tremor",
    .name = "Tremor",
    .text = "When your hammer hits an enemy at the wall, the others at the wall are hit for {0}%.",
    .icon = "game-icons:stone-pile",
    .effect = "rock",
    .numbers = {Ranked{40, 80}},
    .on_hit = shake_the_wall,
}};

void bowl_over(Fight& fight, Self self, const Happening& hit) {
  Creature& target = *hit.creature;
  if (target.braced || fight.has(target, Status::Dazed)) take_collision(fight, target, self[0]);
}
constexpr Talent kOffBalance{{
    .key = "off-balance",
    .name = "Off Balance",
    .text = "A dazed or braced enemy that your move hits also takes a collision, at {0}%.",
    .icon = "game-icons:knocked-out-stars",
    .effect = "star",
    .numbers = {Ranked{60, 120}},
    .ties = {.makes = kOfCollision},
    .on_hit = bowl_over,
}};

void churn(Fight& fight, Self self, const Happening& /*move*/) {
  if (!made(fight, MoveKind::Skill)) return;
  for (int lane = 0; lane < kLanes; ++lane) {
    lay_on_bare_ground(fight, "mud", Tile{lane, kWallColumn}.behind(), self[0]);
  }
}
constexpr Talent kChurnedEarth{{
    .key = "churned-earth",
    .name = "Churned Earth",
    .text = "Your Slam turns the ground to mud one tile from the wall, in every lane, for {0} "
            "{0|round|rounds}.",
    .icon = "game-icons:footprint",
    .numbers = {Ranked{2, 4}},
    .ties = {.makes = kOfGround},
    .after_move = churn,
}};

void swing_hammer(Fight& fight, Self self, int lane) {
  Creature* front = front_target(fight, lane);
  if (front == nullptr) return;
  Creature* second = target_at(fight, front->tile.behind());
  const int percent = front->tile.column < self[2] ? self[1] : self[0];
  strike(fight, front, percent);
  strike(fight, second, percent);
  if (Creature* survivor = front->gone ? second : front) push(fight, *survivor);
}

void slam(Fight& fight, Self self, int /*lane*/) {
  strike_all(fight, targets_near_wall(fight, self[1]), self[0]);
  for (int lane = 0; lane < kLanes; ++lane) {
    Creature* front = front_target(fight, lane);
    if (front != nullptr && front->tile.column < self[1]) push(fight, *front);
  }
}

constexpr std::array kTalents{&kPileUp, &kAnvil, &kOffBalance, &kTremor, &kChurnedEarth};
constexpr std::array kSubclasses{&kGladiator, &kBerserker};
constexpr std::array kAbilities{&kBatteringRam, &kWarCry, &kReturningHammer};

}  // namespace

extern constexpr HeroClass kClass{
    .trait = {.key = "warrior",
              .name = "Warrior",
              .text = "Lets them come close, then knocks them back.",
              .icon = "game-icons:warhammer"},
    .attack = {.name = "Hammer",
               .text = "Hits the front enemy and the tile behind for {0}%, or {1}% on the first "
                       "{2} {2|tile|tiles}, and pushes.",
               .icon = "game-icons:warhammer",
               .effect = "hammer",
               .numbers = {100, 130, 3},
               .use = swing_hammer},
    .skill = {.name = "Slam",
              .text = "Hits the first {1} {1|tile|tiles} of every lane for {0}%, and pushes.",
              .icon = "game-icons:quake-stomp",
              .effect = "rock",
              .numbers = {115, 4},
              .cost = 4,
              .use = slam},
    .talents = kTalents,
    .subclasses = kSubclasses,
    .abilities = kAbilities,
};

}  // namespace molehold::warrior
