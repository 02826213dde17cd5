#include <algorithm>

#include "content/classes/shared/patterns.hpp"
#include "content/items/items.hpp"

// A weapon adds to the class's own attack, whatever that is. Each point of strength that it needs
// is a point that is no longer spare, so it repays each with two of damage.

namespace molehold::items {
namespace {

void hit_harder(Stats& stats, Values self) {
  stats.collision_percent = percent_of(stats.collision_percent, 100 + self[0]);
}

constexpr Item kCudgel{
    .trait = {.key = "cudgel",
              .name = "Cudgel",
              .text = "Collisions deal {0}% more.",
              .icon = "game-icons:wood-club",
              .numbers = {60},
              .ties = {.uses = kOfCollision},
              .stats = hit_harder},
    .price = 20,
    .strength = 10,
    .damage = 2,
};

void split_the_unhurt(Fight& /*fight*/, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && strike.target.health == strike.target.max_health) {
    strike.bonus_percent += self[0];
  }
}

constexpr Item kHatchet{
    .trait = {.key = "hatchet",
              .name = "Hatchet",
              .text = "Your attack deals {0}% more to an unhurt enemy.",
              .icon = "game-icons:hatchet",
              .numbers = {60},
              .before_strike = split_the_unhurt},
    .price = 20,
    .strength = 10,
    .damage = 2,
};

constexpr Item kWillowWand{
    .trait = {.key = "willow-wand",
              .name = "Willow Wand",
              .text = "You start each wave with {0} more Magic.",
              .icon = "game-icons:fairy-wand",
              .numbers = {4},
              .stats = start_with_magic},
    .price = 16,
    .strength = 10,
    .damage = 2,
};

void meet_the_charge(Fight& /*fight*/, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && strike.target.tile.column <= self[1]) {
    strike.bonus_percent += self[0];
  }
}

constexpr Item kBoarSpear{
    .trait = {.key = "boar-spear",
              .name = "Boar Spear",
              .text = "Your attack deals {0}% more within {1} {1|tile|tiles} of the wall.",
              .icon = "game-icons:barbed-spear",
              .numbers = {50, 2},
              .before_strike = meet_the_charge},
    .price = 28,
    .first_wave = 2,
    .strength = 11,
    .damage = 4,
};

void cut_in_passing(Fight& fight, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && changed_lane(fight)) {
    strike.bonus_percent += self[0];
  }
}

constexpr Item kScimitar{
    .trait = {.key = "scimitar",
              .name = "Scimitar",
              .text = "Your attack deals {0}% more when you change lanes.",
              .icon = "game-icons:crescent-blade",
              .numbers = {35},
              .before_strike = cut_in_passing},
    .price = 32,
    .first_wave = 2,
    .strength = 11,
    .damage = 4,
};

void break_through(Fight& /*fight*/, Self /*self*/, Strike& strike) {
  if (strike.source == Source::Weapon) strike.piercing = true;
}

constexpr Item kWarPick{
    .trait = {.key = "war-pick",
              .name = "War Pick",
              .text = "Your attack ignores armour and wards. An enemy that you knock is exposed "
                      "for {0} {0|round|rounds}.",
              .icon = "game-icons:war-pick",
              .numbers = {2},
              .before_strike = break_through,
              .on_knock = inflict_on<Status::Exposed>},
    .price = 32,
    .first_wave = 3,
    .strength = 11,
    .damage = 4,
};

void envenom(Fight& fight, Self self, const Happening& hit) {
  if (hit.source == Source::Weapon)
    afflict(fight, *hit.creature, Status::Poisoned, rounds(self[0]));
}

constexpr Item kAdderFang{
    .trait = {.key = "adder-fang",
              .name = "Adder Fang",
              .text = "Your attack poisons what it hits for {0} {0|round|rounds}.",
              .icon = "game-icons:dripping-blade",
              .numbers = {4},
              .on_hit = envenom},
    .price = 42,
    .first_wave = 4,
    .strength = 12,
    .damage = 6,
};

void reach_past(Fight& fight, Self self, const Happening& /*happening*/) {
  if (!made(fight, MoveKind::Attack)) return;
  const Creatures targets = targets_in(fight, fight.lane());
  if (targets.size() > 1) strike(fight, targets[1], self[0]);
}

constexpr Item kHalberd{
    .trait = {.key = "halberd",
              .name = "Halberd",
              .text = "After your attack, the second enemy in the lane takes {0}%.",
              .icon = "game-icons:halberd",
              .effect = "slash",
              .numbers = {70},
              .after_move = reach_past},
    .price = 44,
    .first_wave = 4,
    .strength = 12,
    .damage = 6,
};

void concuss(Fight& fight, Self self, const Happening& hit) {
  if (!hit.critical) return;
  afflict(fight, *hit.creature, Status::Stunned, rounds(self[0]));
  change_knocks(fight, 1);
}

constexpr Item kSiegeMaul{
    .trait =
        {.key = "siege-maul",
         .name = "Siege Maul",
         .text = "Your critical hits stun for {0} {0|round|rounds}, and give your Mallet a charge.",
         .icon = "game-icons:flat-hammer",
         .numbers = {2},
         .ties = {.makes = kOfCollision, .uses = kOfCritical},
         .on_hit = concuss},
    .price = 48,
    .first_wave = 5,
    .strength = 13,
    .damage = 8,
};

void reap(Fight& fight, Self self, const Happening& kill) {
  if (kill.source != Source::Weapon) return;
  strike_all(fight, targets_in_column(fight, kill.tile.column), self[0]);
}

constexpr Item kScythe{
    .trait = {.key = "scythe",
              .name = "Scythe",
              .text = "When your attack kills, the rest of that column takes {0}%.",
              .icon = "game-icons:scythe",
              .effect = "slash",
              .numbers = {80},
              .on_kill = reap},
    .price = 54,
    .first_wave = 6,
    .strength = 13,
    .damage = 8,
};

void build_swing(Fight& fight, Self self, Strike& strike) {
  if (strike.source != Source::Weapon) return;
  strike.bonus_percent += std::min(self[1], self[0] * fight.battle.stance.stayed);
}

constexpr Item kGreatsword{
    .trait =
        {.key = "greatsword",
         .name = "Greatsword",
         .text =
             "Your attack deals {0}% more for each move in a row that keeps your lane, up to {1}%.",
         .icon = "game-icons:broadsword",
         .numbers = {30, 90},
         .before_strike = build_swing},
    .price = 54,
    .first_wave = 6,
    .strength = 14,
    .damage = 10,
};

void shine_on_all(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Attack)) echo_in_other_lanes(fight, self[0]);
}
constexpr Item kMoonblade{
    .trait = {.key = "moonblade",
              .name = "Moonblade",
              .text = "Your attack also falls on both other lanes, at {0}%.",
              .icon = "game-icons:moon",
              .numbers = {40},
              .after_move = shine_on_all},
    .price = 64,
    .first_wave = 7,
    .strength = 15,
    .damage = 12,
};

}  // namespace

void add_weapons(Catalog& catalog) {
  for (const Item* item :
       {&kCudgel, &kHatchet, &kWillowWand, &kBoarSpear, &kScimitar, &kWarPick, &kAdderFang,
        &kHalberd, &kSiegeMaul, &kScythe, &kGreatsword, &kMoonblade}) {
    catalog.items.push_back(item);
  }
}

}  // namespace molehold::items
