#include "content/classes/shared/patterns.hpp"
#include "content/items/items.hpp"

// A ring's rank is its plus.

namespace molehold::items {
namespace {

constexpr int kMostPlus = Ranked::kMostRanks;
constexpr int kThousand = 1000;

void lend_might(Stats& stats, Values self) {
  stats.strength += self[0];
  for (int i = 0; i < self[0]; ++i) {
    stats.max_health_millionths =
        scaled(stats.max_health_millionths, kThousand + self[1], kThousand);
  }
}

constexpr Item kRingOfMight{
    .trait =
        {.key = "ring-of-might",
         .name = "Ring of Might",
         .text =
             "You gain {0} strength, and each point of it multiplies your max health by 1.0{1}.",
         .icon = "game-icons:power-ring",
         .numbers = {Ranked{1, 2, 3, 4}, 35},
         .stats = lend_might},
    .kind = ItemKind::Ring,
    .price = 26,
    .weight = 16,
    .most_rank = kMostPlus,
};

constexpr Item kRingOfPrecision{
    .trait = {.key = "ring-of-precision",
              .name = "Ring of Precision",
              .text = "You gain {0}% critical chance.",
              .icon = "game-icons:diamond-ring",
              .numbers = {Ranked{20, 30, 40, 50}},
              .ties = {.makes = kOfCritical},
              .stats = raise<&Stats::critical_chance>},
    .kind = ItemKind::Ring,
    .price = 16,
    .most_rank = kMostPlus,
};

constexpr Item kRingOfMist{
    .trait = {.key = "ring-of-mist",
              .name = "Ring of Mist",
              .text = "You gain {0}% Evasion.",
              .icon = "game-icons:swirl-ring",
              .numbers = {Ranked{12, 18, 24, 30}},
              .stats = raise<&Stats::evasion>},
    .kind = ItemKind::Ring,
    .price = 18,
    .most_rank = kMostPlus,
};

constexpr Item kRingOfPlenty{
    .trait = {.key = "ring-of-plenty",
              .name = "Ring of Plenty",
              .text = "You gain {0}% Looting.",
              .icon = "game-icons:big-diamond-ring",
              .numbers = {Ranked{30, 50, 70, 90}},
              .ties = {.makes = kOfGold},
              .stats = raise<&Stats::looting>},
    .kind = ItemKind::Ring,
    .price = 14,
    .weight = 6,
    .most_rank = kMostPlus,
};

constexpr Item kRingOfStorms{
    .trait = {.key = "ring-of-storms",
              .name = "Ring of Storms",
              .text = "Your armour energy charges {0}% faster.",
              .icon = "game-icons:globe-ring",
              .numbers = {Ranked{30, 60, 90, 120}},
              .stats = raise<&Stats::energy_rate>},
    .kind = ItemKind::Ring,
    .price = 15,
    .first_wave = 7,
    .most_rank = kMostPlus,
};

void discharge(Fight& fight, Self self, const Happening& /*happening*/) {
  if (made(fight, MoveKind::Skill)) echo_attack(fight, fight.lane(), self[0]);
}

constexpr Item kRingOfEchoes{
    .trait = {.key = "ring-of-echoes",
              .name = "Ring of Echoes",
              .text = "After your skill, you also make your attack, at {0}%.",
              .icon = "game-icons:ring",
              .numbers = {Ranked{50, 75, 100, 125}},
              .after_move = discharge},
    .kind = ItemKind::Ring,
    .price = 18,
    .most_rank = kMostPlus,
};

constexpr Item kRingOfFrost{
    .trait = {.key = "ring-of-frost",
              .name = "Ring of Frost",
              .text = "An enemy that reaches the wall, or that you knock, is weakened for {0} "
                      "{0|round|rounds}.",
              .icon = "game-icons:frozen-ring",
              .numbers = {Ranked{2, 4, 6, 8}},
              .on_knock = inflict_on<Status::Weakened>,
              .on_reach_wall = inflict_on<Status::Weakened>},
    .kind = ItemKind::Ring,
    .price = 22,
    .first_wave = 2,
    .most_rank = kMostPlus,
};

void endure(Fight& fight, Self self, Blow& blow) {
  if (health_percent(fight) < self[1]) soften(blow, self[0]);
}

constexpr Item kRingOfGrit{
    .trait = {.key = "ring-of-grit",
              .name = "Ring of Grit",
              .text = "Blows deal {0}% less while you are below {1}% health.",
              .icon = "game-icons:skull-ring",
              .numbers = {Ranked{30, 40, 50, 60}, 50},
              .before_blow = endure},
    .kind = ItemKind::Ring,
    .price = 18,
    .first_wave = 2,
    .most_rank = kMostPlus,
};

}  // namespace

void add_rings(Catalog& catalog) {
  for (const Item* item : {&kRingOfMight, &kRingOfPrecision, &kRingOfMist, &kRingOfPlenty,
                           &kRingOfStorms, &kRingOfEchoes, &kRingOfFrost, &kRingOfGrit}) {
    catalog.items.push_back(item);
  }
}

}  // namespace molehold::items
