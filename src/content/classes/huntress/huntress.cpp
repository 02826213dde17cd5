#include "content/classes/huntress/huntress.hpp"

namespace molehold::huntress {
namespace {

void shoot_back_over_the_shoulder(Fight& fight, Self self, const Happening& /*happening*/) {
  if (made(fight, MoveKind::Attack) && changed_lane(fight)) {
    strike(fight, front_target(fight, lane_left(fight)), self[0]);
  }
}

constexpr Talent kPartingShot{{
    .key = "parting-shot",
    .name = "Parting Shot",
    .text = "When you change lanes to attack, the front enemy of the lane you left takes {0}%.",
    .icon = "game-icons:run",
    .effect = "arrow",
    .numbers = {Ranked{25, 50}},
    .after_move = shoot_back_over_the_shoulder,
}};

constexpr Talent kAnsweringShot{{
    .key = "answering-shot",
    .name = "Answering Shot",
    .text =
        "When an attack misses your lane or hits a dazed creature, you shoot its dealer for {0}%.",
    .icon = "game-icons:return-arrow",
    .effect = "arrow",
    .numbers = {Ranked{35, 70}},
    .on_shielded = strike_back,
    .on_evade = strike_back,
}};

void pin(Fight& fight, Self self, const Happening& hit) {
  Creature& target = *hit.creature;
  const bool was_unhurt = target.health + hit.amount == target.max_health;
  if (hit.source == Source::Weapon && was_unhurt && hit.tile.column >= self[0]) {
    afflict(fight, target, Status::Rooted, rounds(self[1]));
  }
}

constexpr Talent kPinningShot{{
    .key = "pinning-shot",
    .name = "Pinning Shot",
    .text = "Your bow roots an unhurt enemy {0} or more tiles away for {1} {1|round|rounds}.",
    .icon = "game-icons:footprint",
    .numbers = {Ranked{5, 2}, 2},
    .on_hit = pin,
}};

void draw_close(Fight& /*fight*/, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && at_wall(strike.target)) strike.bonus_percent += self[0];
}

void knock_off(Fight& fight, Self /*self*/, const Happening& hit) {
  if (hit.source == Source::Weapon && at_wall(*hit.creature)) push(fight, *hit.creature);
}

constexpr Talent kPointBlank{{
    .key = "point-blank",
    .name = "Point Blank",
    .text = "Your bow deals {0}% more to an enemy at the wall, and pushes it off.",
    .icon = "game-icons:push",
    .numbers = {Ranked{25, 50}},
    .before_strike = draw_close,
    .on_hit = knock_off,
}};

void recover_arrow(Fight& fight, Self self, const Happening& /*happening*/) {
  if (made(fight, MoveKind::Skill) && fight.move.hits >= self[0]) change_magic(fight, self[1]);
}

constexpr Talent kThreadTheNeedle{{
    .key = "thread-the-needle",
    .name = "Thread the Needle",
    .text = "A Piercing Arrow that hits {0} or more enemies gives back {1} Magic.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{3, 2}, 2},
    .after_move = recover_arrow,
}};

void shoot(Fight& fight, Self self, int lane) {
  Creature* target = front_target(fight, lane);
  if (target == nullptr) return;
  Outcome outcome = strike(fight, target, self[0] + self[1] * target->tile.column);
  while (outcome.overkill > 0) {
    target = next_target_behind(fight, target->tile);
    if (target == nullptr) return;
    outcome = hurt(fight, *target, outcome.overkill);
  }
}

void pierce(Fight& fight, Self self, int lane) {
  strike_all(fight, targets_in(fight, lane), self[0], {.piercing = true});
}

constexpr std::array kTalents{&kPartingShot, &kAnsweringShot, &kThreadTheNeedle, &kPointBlank,
                              &kPinningShot};
constexpr std::array kSubclasses{&kSniper, &kWarden};
constexpr std::array kAbilities{&kFalconry, &kArrowRain, &kBallista};

}  // namespace

extern constexpr HeroClass kClass{
    .trait = {.key = "huntress",
              .name = "Huntress",
              .text = "Kills from afar, and wastes no arrow.",
              .icon = "game-icons:high-shot"},
    .attack = {.name = "Bow",
               .text = "Hits the front enemy for {0}%, and {1}% more for each tile of distance. "
                       "Overkill carries on.",
               .icon = "game-icons:high-shot",
               .effect = "arrow",
               .numbers = {100, 20},
               .use = shoot},
    .skill = {.name = "Piercing Arrow",
              .text = "Hits the whole lane for {0}%, through armour and wards.",
              .icon = "game-icons:supersonic-arrow",
              .effect = "arrow",
              .numbers = {250},
              .cost = 4,
              .use = pierce},
    .talents = kTalents,
    .subclasses = kSubclasses,
    .abilities = kAbilities,
};

}  // namespace molehold::huntress
