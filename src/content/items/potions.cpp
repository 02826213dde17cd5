#include "content/classes/shared/patterns.hpp"
#include "content/items/items.hpp"

// Drinking takes the hero's move, so each potion is worth well more than an attack.

namespace molehold::items {
namespace {

void grow_stronger(Hero& hero, Values self) { hero.strength += self[0]; }

constexpr Item kPotionOfStrength{
    .trait = {.key = "potion-of-strength",
              .name = "Potion of Strength",
              .text = "You drink it at once, and gain {0} strength for good. The next costs more.",
              .icon = "game-icons:biceps",
              .numbers = {1}},
    .kind = ItemKind::Potion,
    .price = 20,
    .price_rise = 16,
    .weight = 40,
    .colour = 0xF2843A,
    .consume = grow_stronger,
};

void mend(Fight& fight, Self self, int /*lane*/) {
  heal_hero(fight, share_of_max_health(fight, self[0]));
}

constexpr Item kHealingDraught{
    .trait = {.key = "healing-draught",
              .name = "Healing Draught",
              .text = "Heals {0}% of your max health.",
              .icon = "game-icons:health-potion",
              .numbers = {40}},
    .kind = ItemKind::Potion,
    .price = 14,
    .weight = 16,
    .colour = 0xD8434E,
    .use = mend,
};

void surge(Stats& stats, Values self) { stats.strength += self[0]; }

constexpr Item kAdrenalineSurge{
    .trait = {.key = "adrenaline-surge",
              .name = "Adrenaline Surge",
              .text = "You gain {0} strength until the wave ends.",
              .icon = "game-icons:heart-bottle",
              .numbers = {8},
              .stats = surge},
    .kind = ItemKind::Potion,
    .price = 14,
    .first_wave = 2,
    .colour = 0xF3A5A0,
};

void set_ablaze(Fight& fight, Self self, int lane) {
  strike_all(fight, targets_in(fight, lane), self[0]);
  for (int column = 0; column < kColumns; ++column) {
    lay_ground(fight, "fire", {lane, column}, rounds(self[1]));
  }
}

constexpr Item kBottledBlaze{
    .trait = {.key = "bottled-blaze",
              .name = "Bottled Blaze",
              .text =
                  "Hits the whole lane for {0}%, and leaves it on fire for {1} {1|round|rounds}.",
              .icon = "game-icons:fire-bottle",
              .effect = "fireball",
              .numbers = {150, 3},
              .ties = {.makes = kOfFire | kOfGround}},
    .kind = ItemKind::Potion,
    .price = 12,
    .colour = 0xFFC94D,
    .use = set_ablaze,
};

template <Status Inflicted>
void engulf(Fight& fight, Self self, int /*lane*/) {
  for (Creature* target : all_targets(fight)) {
    show_burst(fight, target->tile);
    afflict(fight, *target, Inflicted, rounds(self[0]));
  }
}

constexpr Item kWintersBreath{
    .trait = {.key = "winters-breath",
              .name = "Winter's Breath",
              .text = "Stuns every enemy for {0} {0|round|rounds}.",
              .icon = "game-icons:snow-bottle",
              .effect = "star",
              .numbers = {3}},
    .kind = ItemKind::Potion,
    .price = 15,
    .first_wave = 3,
    .colour = 0x6FB7E0,
    .use = engulf<Status::Stunned>,
};

constexpr Item kMarshGas{
    .trait = {.key = "marsh-gas",
              .name = "Marsh Gas",
              .text = "Poisons every enemy for {0} {0|round|rounds}.",
              .icon = "game-icons:poison-bottle",
              .effect = "spore",
              .numbers = {8}},
    .kind = ItemKind::Potion,
    .price = 12,
    .first_wave = 2,
    .colour = 0x97C95C,
    .use = engulf<Status::Poisoned>,
};

void blow_back(Fight& fight, Self self, int /*lane*/) {
  const Creatures targets = all_targets(fight);
  // The farthest go first, so that nobody is carried along by another's push as well.
  for (int i = targets.size() - 1; i >= 0; --i) {
    strike(fight, targets[i], self[0]);
    push_far(fight, *targets[i], self[1]);
  }
}

constexpr Item kCorkedGale{
    .trait = {.key = "corked-gale",
              .name = "Corked Gale",
              .text = "Hits every enemy for {0}%, and pushes it back {1} {1|tile|tiles}.",
              .icon = "game-icons:bottle-vapors",
              .effect = "smoke",
              .numbers = {80, 3}},
    .kind = ItemKind::Potion,
    .price = 12,
    .colour = 0xFFF2D4,
    .use = blow_back,
};

void inspire(Fight& fight, Self self, int lane) {
  change_magic(fight, self[0]);
  echo_skill(fight, lane, self[1]);
}

constexpr Item kStarlightTonic{
    .trait = {.key = "starlight-tonic",
              .name = "Starlight Tonic",
              .text = "You gain {0} Magic, and use your skill for free, at {1}%.",
              .icon = "game-icons:magic-potion",
              .numbers = {4, 150}},
    .kind = ItemKind::Potion,
    .price = 12,
    .colour = 0x8A5FC0,
    .use = inspire,
};

void shroud(Fight& fight, Self self, int lane) { smoke_lane(fight, lane, rounds(self[0])); }

constexpr Item kJarOfFog{
    .trait = {.key = "jar-of-fog",
              .name = "Jar of Fog",
              .text = "Fills the lane with smoke: attacks on it miss for {0} {0|round|rounds}.",
              .icon = "game-icons:covered-jar",
              .numbers = {4}},
    .kind = ItemKind::Potion,
    .price = 15,
    .first_wave = 3,
    .colour = 0xB9B7CC,
    .use = shroud,
};

}  // namespace

void add_potions(Catalog& catalog) {
  for (const Item* item :
       {&kPotionOfStrength, &kHealingDraught, &kAdrenalineSurge, &kBottledBlaze, &kWintersBreath,
        &kMarshGas, &kCorkedGale, &kStarlightTonic, &kJarOfFog}) {
    catalog.items.push_back(item);
  }
}

}  // namespace molehold::items
