#include "content/classes/shared/patterns.hpp"
#include "content/items/items.hpp"

namespace molehold::items {
namespace {

void pack_a_spare(Fight& fight, Self self, const Happening& /*start*/) {
  change_knocks(fight, self[0]);
}

constexpr Item kPaddedCoat{
    .trait = {.key = "padded-coat",
              .name = "Padded Coat",
              .text = "Your Mallet starts each wave with {0} more {0|charge|charges}.",
              .icon = "game-icons:leather-vest",
              .numbers = {1},
              .ties = {.makes = kOfCollision},
              .on_wave_start = pack_a_spare},
    .kind = ItemKind::Armour,
    .price = 14,
    .strength = 10,
    .defence = 8,
};

constexpr Item kScoutsLeathers{
    .trait = {.key = "scouts-leathers",
              .name = "Scout's Leathers",
              .text = "You gain {0}% Evasion.",
              .icon = "game-icons:leather-armor",
              .numbers = {15},
              .stats = raise<&Stats::evasion>},
    .kind = ItemKind::Armour,
    .price = 26,
    .first_wave = 2,
    .strength = 11,
    .defence = 6,
};

void drink_the_blow(Fight& fight, Self self, const Happening& blow) {
  if (pays(blow)) change_magic(fight, self[0]);
}

constexpr Item kRunedRobe{
    .trait = {.key = "runed-robe",
              .name = "Runed Robe",
              .text =
                  "A blow that lands on you gives you {0} Magic, unless its dealer was summoned.",
              .icon = "game-icons:robe",
              .numbers = {1},
              .on_hurt = drink_the_blow},
    .kind = ItemKind::Armour,
    .price = 30,
    .first_wave = 3,
    .strength = 11,
    .defence = 8,
};

constexpr Item kSpikedMail{
    .trait = {.key = "spiked-mail",
              .name = "Spiked Mail",
              .text = "Whoever lands a blow on you takes {0}% of your damage.",
              .icon = "game-icons:spiked-armor",
              .effect = "spark",
              .numbers = {120},
              .ties = {.uses = kOfWard},
              .on_hurt = strike_back},
    .kind = ItemKind::Armour,
    .price = 36,
    .first_wave = 4,
    .strength = 12,
    .defence = 12,
};

constexpr Item kSentrysPlate{
    .trait = {.key = "sentrys-plate",
              .name = "Sentry's Plate",
              .text = "Blows deal {0}% less after a move that keeps your lane.",
              .icon = "game-icons:breastplate",
              .numbers = {35},
              .before_blow = soften_if_lane_kept},
    .kind = ItemKind::Armour,
    .price = 44,
    .first_wave = 5,
    .strength = 13,
    .defence = 14,
};

void gleam(Fight& fight, Self self, const Happening& /*happening*/) {
  ward_hero(fight, share_of_max_health(fight, self[0]));
}

constexpr Item kDragonScale{
    .trait = {.key = "dragon-scale",
              .name = "Dragon Scale",
              .text = "You start each wave with a ward of {0}% of your max health.",
              .icon = "game-icons:scale-mail",
              .numbers = {30},
              .ties = {.makes = kOfWard},
              .on_wave_start = gleam},
    .kind = ItemKind::Armour,
    .price = 58,
    .first_wave = 7,
    .strength = 15,
    .defence = 20,
};

}  // namespace

void add_armours(Catalog& catalog) {
  for (const Item* item :
       {&kPaddedCoat, &kScoutsLeathers, &kRunedRobe, &kSpikedMail, &kSentrysPlate, &kDragonScale}) {
    catalog.items.push_back(item);
  }
}

}  // namespace molehold::items
