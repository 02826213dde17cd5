// Fire: set them alight, let it leap, and hit what burns.

#include "content/classes/shared/phrases.hpp"
#include "content/relics/list.hpp"

namespace molehold::relics {
namespace {

void kindle(Fight& fight, Self self, const Happening& hit) {
  if (hit.source == Source::Weapon) afflict(fight, *hit.creature, Status::Burning, rounds(self[0]));
}

constexpr Relic kTinderbox{
    {
        .key = "tinderbox",
        .name = "Tinderbox",
        .text = "Your attack sets what it hits burning for {0} {0|round|rounds}.",
        .icon = "game-icons:match-tip",
        .numbers = {4},
        .ties = {.makes = kOfFire},
        .on_hit = kindle,
    },
    {.family = Family::Fire, .role = Role::Starts}};

void scatter_embers(Fight& fight, Self self, const Happening& kill) {
  const Tile tile = kill.tile;
  for (const Tile each : {tile, tile.ahead(), tile.behind(), tile.in_lane(tile.lane - 1),
                          tile.in_lane(tile.lane + 1)}) {
    plant(fight, "fire", each, self[0]);
  }
}

constexpr Relic kEmberJar{
    {
        .key = "ember-jar",
        .name = "Ember Jar",
        .text =
            "Every kill leaves fire on its tile and on those beside it, for {0} {0|round|rounds}.",
        .icon = "game-icons:fire-bottle",
        .numbers = {3},
        .ties = {.makes = kOfFire | kOfGround},
        .on_kill = scatter_embers,
    },
    {.family = Family::Fire, .role = Role::Starts}};

void pour_pitch(Fight& fight, Self self, const Happening& arrival) {
  strike(fight, arrival.creature, self[0]);
  afflict(fight, *arrival.creature, Status::Burning, rounds(self[1]));
}

constexpr Relic kPitchCauldron{
    {
        .key = "pitch-cauldron",
        .name = "Pitch Cauldron",
        .text = "An enemy that reaches the wall takes {0}%, and burns for {1} {1|round|rounds}.",
        .icon = "game-icons:cauldron",
        .effect = "fireball",
        .numbers = {180, 5},
        .ties = {.makes = kOfFire},
        .on_reach_wall = pour_pitch,
    },
    {.family = Family::Fire, .role = Role::Starts}};

void brand(Fight& fight, Self self, const Happening& knock) {
  const Creatures neighbours = targets_beside(fight, knock.creature->tile);
  afflict(fight, *knock.creature, Status::Burning, rounds(self[0]));
  afflict_all(fight, neighbours, Status::Burning, self[0]);
  strike_all(fight, neighbours, self[1]);
}

constexpr Relic kBrandingIron{
    {
        .key = "branding-iron",
        .name = "Branding Iron",
        .text =
            "An enemy that you knock burns for {0} {0|round|rounds}. Those beside where it ends up"
            " burn too, and take {1}%.",
        .icon = "game-icons:fire-tail",
        .numbers = {4, 50},
        .ties = {.makes = kOfFire},
        .on_knock = brand,
    },
    {.family = Family::Fire, .role = Role::Starts, .on_mallet = true}};

void let_fire_leap(Fight& fight, Self self, const Happening& /*end*/) {
  Creatures burning = all_targets(fight);
  burning.erase_if([&](const Creature* each) { return !is_burning(fight, *each); });
  for (const Creature* torch : burning) {
    const Creatures neighbours = targets_beside(fight, torch->tile);
    afflict_all(fight, neighbours, Status::Burning, self[1]);
    strike_all(fight, neighbours, self[0]);
  }
}

constexpr Relic kDryThatch{
    {
        .key = "dry-thatch",
        .name = "Dry Thatch",
        .text =
            "As each round ends, every burning enemy scorches those beside it for {0}%, and they "
            "burn for {1} {1|round|rounds}.",
        .icon = "game-icons:round-straw-bale",
        .effect = "fireball",
        .numbers = {60, 3},
        .ties = {.uses = kOfFire},
        .on_round_end = let_fire_leap,
    },
    {.family = Family::Fire, .role = Role::Spreads, .starter = "tinderbox"}};

void explode(Fight& fight, Self self, const Happening& kill) {
  if (!is_burning(fight, *kill.creature)) return;
  show_burst(fight, kill.tile);
  const Creatures neighbours = targets_beside(fight, kill.tile);
  // Alight before they are hit, so that those who die of it explode in turn.
  afflict_all(fight, neighbours, Status::Burning, self[1]);
  strike_all(fight, neighbours, self[0]);
}

constexpr Relic kPowderHorn{
    {
        .key = "powder-horn",
        .name = "Powder Horn",
        .text =
            "A burning enemy explodes as it dies. Those beside it take {0}% of the hit, and burn "
            "for {1} {1|round|rounds}.",
        .icon = "game-icons:powder",
        .effect = "fireball",
        .numbers = {150, 2},
        .ties = {.uses = kOfFire},
        .on_kill = explode,
    },
    {.family = Family::Fire, .role = Role::Spreads, .starter = "tinderbox"}};

void strike_while_hot(Fight& fight, Self self, Strike& strike) {
  if (is_burning(fight, strike.target)) strike.bonus_percent += self[strike.collision ? 1 : 0];
}

constexpr Relic kSmithsTongs{
    {
        .key = "smiths-tongs",
        .name = "Smith's Tongs",
        .text = "Burning enemies take {0}% more from you, and {1}% more from collisions.",
        .icon = "game-icons:pincers",
        .numbers = {120, 200},
        .ties = {.uses = kOfFire | kOfCollision},
        .before_strike = strike_while_hot,
    },
    {.family = Family::Fire, .role = Role::CashesIn, .starter = "tinderbox", .on_mallet = true}};

void shrug_off_heat(Fight& fight, Self self, Blow& blow) {
  if (is_burning(fight, blow.attacker)) soften(blow, self[0]);
}

constexpr Relic kSalamanderSkin{
    {
        .key = "salamander-skin",
        .name = "Salamander Skin",
        .text = "The blows of burning enemies deal {0}% less.",
        .icon = "game-icons:salamander",
        .numbers = {60},
        .ties = {.uses = kOfFire},
        .before_blow = shrug_off_heat,
    },
    {.family = Family::Fire, .role = Role::CashesIn, .starter = "tinderbox"}};

void breathe_on(Fight& fight, Self self, const Happening& arrival) {
  afflict(fight, *arrival.creature, Status::Burning, rounds(self[0]));
}

void singe_the_hero(Stats& stats, Values self) { scale_max_health(stats, -self[1]); }

constexpr Relic kDragonsTooth{
    {
        .key = "dragons-tooth",
        .name = "Dragon's Tooth",
        .text = "Every enemy arrives burning, for {0} {0|round|rounds}. You have {1}% less max "
                "health.",
        .icon = "game-icons:dragon-breath",
        .numbers = {6, 15},
        .ties = {.makes = kOfFire},
        .stats = singe_the_hero,
        .on_arrival = breathe_on,
    },
    {.family = Family::Fire, .role = Role::Starts, .rare = true}};

void oil_the_flames(Stats& stats, Values self) { stats.burn_rate *= self[0]; }

void slip_on_oil(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source)) strike.bonus_percent -= self[1];
}

constexpr Relic kLampOil{
    {
        .key = "lamp-oil",
        .name = "Lamp Oil",
        .text = "Burning hurts {0} times as much. Your own moves deal {1}% less.",
        .icon = "game-icons:lantern-flame",
        .numbers = {6, 15},
        .ties = {.uses = kOfFire},
        .stats = oil_the_flames,
        .before_strike = slip_on_oil,
    },
    {.family = Family::Fire, .role = Role::CashesIn, .starter = "tinderbox", .rare = true}};

}  // namespace

void add_fire_family(Catalog& catalog) {
  for (const Relic* relic :
       {&kTinderbox, &kEmberJar, &kPitchCauldron, &kBrandingIron, &kDryThatch, &kPowderHorn,
        &kSmithsTongs, &kSalamanderSkin, &kDragonsTooth, &kLampOil}) {
    catalog.relics.push_back(relic);
  }
}

}  // namespace molehold::relics
