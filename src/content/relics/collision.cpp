// Collisions: more ways to crack heads together, and more to gain by it.

#include <algorithm>

#include "content/classes/shared/phrases.hpp"
#include "content/relics/list.hpp"

namespace molehold::relics {
namespace {

void butt(Fight& fight, Self /*self*/, const Happening& /*move*/) {
  Creature* front = front_target(fight, fight.lane());
  if (front == nullptr || !made(fight, MoveKind::Attack)) return;
  const Creatures neighbours = targets_beside(fight, front->tile);
  if (!neighbours.empty()) collide(fight, *front, *neighbours.back());
}

constexpr Relic kRamsHorn{
    {
        .key = "rams-horn",
        .name = "Ram's Horn",
        .text =
            "After your attack, the lane's front enemy collides with one that stands beside it.",
        .icon = "game-icons:ram-profile",
        .effect = "star",
        .ties = {.makes = kOfCollision},
        .after_move = butt,
    },
    {.family = Family::Collision, .role = Role::Starts}};

void quicken_mallet(Stats& stats, Values self) {
  stats.rounds_per_knock = std::max(1, stats.rounds_per_knock - self[0]);
}

void bonk(Fight& fight, Self /*self*/, const Happening& knock) {
  if (knock.other == nullptr && is_enemy(fight, *knock.creature))
    take_collision(fight, *knock.creature);
}

constexpr Relic kFairgroundMallet{
    {
        .key = "fairground-mallet",
        .name = "Fairground Mallet",
        .text =
            "Your Mallet charges {0} {0|round|rounds} sooner, and an enemy that you knock takes a"
            " collision even on open ground.",
        .icon = "game-icons:toy-mallet",
        .effect = "hammer",
        .numbers = {1},
        .ties = {.makes = kOfCollision},
        .stats = quicken_mallet,
        .on_knock = bonk,
    },
    {.family = Family::Collision, .role = Role::Starts, .on_mallet = true}};

void swing_across(Fight& fight, Self /*self*/, const Happening& /*move*/) {
  if (!changed_lane(fight)) return;
  for (const int lane : {lane_left(fight), fight.lane()}) {
    if (Creature* front = front_target(fight, lane)) take_collision(fight, *front);
  }
}

constexpr Relic kPendulum{
    {
        .key = "pendulum",
        .name = "Pendulum",
        .text =
            "When you change lanes, the front enemy of the lane that you left and of the one that"
            " you enter each take a collision.",
        .icon = "game-icons:pendulum-swing",
        .effect = "star",
        .ties = {.makes = kOfCollision},
        .before_move = swing_across,
    },
    {.family = Family::Collision, .role = Role::Starts}};

void spare_some_sand(Stats& stats, Values self) {
  stats.starting_knocks += self[0];
  stats.rewinds += self[0];
}

void turn_the_glass(Fight& fight, Self self, const Happening& /*move*/) {
  if (fight.move.kills >= self[1]) change_knocks(fight, 1);
}

constexpr Relic kCrackedHourglass{
    {
        .key = "cracked-hourglass",
        .name = "Cracked Hourglass",
        .text = "A move that kills {1} or more gives your Mallet a charge. Each wave starts with "
                "{0} more "
                "{0|charge|charges} and {0} more {0|Rewind|Rewinds}.",
        .icon = "game-icons:sands-of-time",
        .numbers = {1, 2},
        .ties = {.makes = kOfCollision},
        .stats = spare_some_sand,
        .after_move = turn_the_glass,
    },
    {.family = Family::Collision, .role = Role::Starts, .on_mallet = true}};

void bowl(Fight& fight, Self /*self*/, const Happening& knock) {
  const Creature& last = knock.other != nullptr ? *knock.other : *knock.creature;
  for (Creature* pin : targets_in(fight, last.tile.lane)) {
    if (pin != knock.creature && pin != knock.other) take_collision(fight, *pin);
  }
}

constexpr Relic kSkittleBall{
    {
        .key = "skittle-ball",
        .name = "Skittle Ball",
        .text = "After a knock, every other enemy in the lane where it ends takes a collision.",
        .icon = "game-icons:bowling-strike",
        .effect = "rock",
        .ties = {.makes = kOfCollision},
        .on_knock = bowl,
    },
    {.family = Family::Collision, .role = Role::Starts, .on_mallet = true}};

void clack(Fight& fight, Self self, const Happening& crash) {
  for (Creature* next : targets_beside(fight, crash.tile)) take_collision(fight, *next, self[0]);
}

constexpr Relic kClackingBeads{
    {
        .key = "clacking-beads",
        .name = "Clacking Beads",
        .text = "Whoever takes a collision passes it on, at {0}%, to everyone beside it.",
        .icon = "game-icons:prayer-beads",
        .effect = "star",
        .numbers = {100},
        .ties = {.uses = kOfCollision},
        .on_collision = clack,
    },
    {.family = Family::Collision,
     .role = Role::Spreads,
     .starter = "rams-horn",
     .on_mallet = true}};

void weight_the_mallet(Stats& stats, Values self) {
  stats.collision_percent = percent_of(stats.collision_percent, 100 + self[0]);
}

constexpr Relic kIronBand{{
                              .key = "iron-band",
                              .name = "Iron Band",
                              .text = "Collisions deal {0}% more.",
                              .icon = "game-icons:metal-hand",
                              .numbers = {160},
                              .ties = {.uses = kOfCollision},
                              .stats = weight_the_mallet,
                          },
                          {.family = Family::Collision,
                           .role = Role::CashesIn,
                           .starter = "rams-horn",
                           .on_mallet = true}};

void ring_their_ears(Fight& fight, Self self, const Happening& crash) {
  if (is_enemy(fight, *crash.creature))
    afflict(fight, *crash.creature, Status::Stunned, rounds(self[0]));
}

constexpr Relic kAlarmBell{
    {
        .key = "alarm-bell",
        .name = "Alarm Bell",
        .text = "An enemy that takes a collision is stunned for {0} {0|round|rounds}.",
        .icon = "game-icons:ringing-bell",
        .numbers = {1},
        .ties = {.uses = kOfCollision},
        .on_collision = ring_their_ears,
    },
    {.family = Family::Collision,
     .role = Role::CashesIn,
     .starter = "rams-horn",
     .on_mallet = true}};

void swell(Stats& stats, Values self) {
  weight_the_mallet(stats, self);
  stats.skill_cost += self[1];
  stats.max_magic = std::max(stats.max_magic, stats.skill_cost);
}

void crunch(Fight& /*fight*/, Self /*self*/, Strike& strike) {
  if (strike.collision) strike.critical = true;
}

constexpr Relic kGiantsKnuckle{
    {
        .key = "giants-knuckle",
        .name = "Giant's Knuckle",
        .text = "Collisions deal {0}% more, and are critical. Your skill costs {1} more Magic.",
        .icon = "game-icons:mailed-fist",
        .numbers = {120, 2},
        .ties = {.makes = kOfCritical, .uses = kOfCollision},
        .stats = swell,
        .before_strike = crunch,
    },
    {.family = Family::Collision,
     .role = Role::CashesIn,
     .starter = "rams-horn",
     .rare = true,
     .on_mallet = true}};

void quake(Fight& fight, Self self, const Happening& /*knock*/) {
  spend_health(fight, share_of_max_health(fight, self[0]));
  for (Creature* target : all_targets(fight)) {
    if (is_enemy(fight, *target)) take_collision(fight, *target);
  }
}

constexpr Relic kQuakeDrum{
    {
        .key = "quake-drum",
        .name = "Quake Drum",
        .text =
            "Every knock shakes the field, and all enemies take a collision. It costs you {0}% of"
            " your max health.",
        .icon = "game-icons:earth-crack",
        .effect = "rock",
        .numbers = {2},
        .ties = {.makes = kOfCollision},
        .on_knock = quake,
    },
    {.family = Family::Collision, .role = Role::Starts, .rare = true, .on_mallet = true}};

}  // namespace

void add_collision_family(Catalog& catalog) {
  for (const Relic* relic :
       {&kRamsHorn, &kFairgroundMallet, &kPendulum, &kCrackedHourglass, &kSkittleBall,
        &kClackingBeads, &kIronBand, &kAlarmBell, &kGiantsKnuckle, &kQuakeDrum}) {
    catalog.relics.push_back(relic);
  }
}

}  // namespace molehold::relics
