#include "content/classes/cleric/cleric.hpp"

// The enemy in the light is marked, to tell it from those that something else has exposed.

namespace molehold::cleric {
namespace {

constexpr Talent kSearingLight{{
    .key = "searing-light",
    .name = "Searing Light",
    .text = "Your light hits the enemy that it finds for an extra {0}%.",
    .icon = "game-icons:flame",
    .numbers = {Ranked{25, 50, 75}},
}};

constexpr Talent kDazzle{{
    .key = "dazzle",
    .name = "Dazzle",
    .text = "Blows from the enemy in your light deal {0}% less.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{25, 50, 75}},
    .before_blow = soften_if_marked,
}};

void give_thanks(Fight& fight, Self self, const Happening& kill) {
  if (pays(kill) && fight.has(*kill.creature, Status::Marked) && within_limit(self, self[1])) {
    heal_hero(fight, share_of_max_health(fight, self[0]));
  }
}

constexpr Talent kBenediction{{
    .key = "benediction",
    .name = "Benediction",
    .text = "Killing the enemy in your light heals {0}% of your max health, {1} {1|time|times} a "
            "wave. Summons give nothing.",
    .icon = "game-icons:heart-plus",
    .numbers = {5, Ranked{2, 4, 6}},
    .on_kill = give_thanks,
}};

void flare(Fight& fight, Self self, const Happening& kill) {
  if (fight.has(*kill.creature, Status::Marked)) {
    strike_all(fight, targets_in(fight, kill.tile.lane), self[0]);
  }
}

constexpr Talent kHalo{{
    .key = "halo",
    .name = "Halo",
    .text = "When the enemy in your light dies, the rest of its lane takes {0}%.",
    .icon = "game-icons:skull-crossed-bones",
    .effect = "star",
    .numbers = {Ranked{25, 50, 75}},
    .on_kill = flare,
}};

void shine(Fight& fight, Self self, const Happening& /*happening*/) {
  Creatures targets = all_targets(fight);
  // The last round's light has not quite run out, and must not count twice.
  for (Creature* target : targets) cure(*target, Status::Marked);
  targets.erase_if([&](const Creature* target) { return target->tile.lane == fight.lane(); });
  Creature* found = most_wounded(targets);
  if (found == nullptr) return;
  strike(fight, found, self[1] + learnt(fight, kSearingLight)[0]);
  afflict(fight, *found, Status::Exposed, rounds(self[0]));
  afflict(fight, *found, Status::Marked, rounds(self[0]));
}

constexpr std::array kPriestTalents{&kHalo, &kSearingLight, &kBenediction, &kDazzle};

}  // namespace

extern constexpr Subclass kPriest{
    .trait = {.key = "priest",
              .name = "Priest",
              .text = "After each round, your light hits the most wounded enemy outside your lane "
                      "for {1}%, and exposes it for {0} {0|round|rounds}.",
              .icon = "game-icons:sunbeams",
              .effect = "star",
              .numbers = {1, 80},
              .on_round_end = shine},
    .talents = kPriestTalents,
    .summary = msg("Your light exposes the wounded."),
};

}  // namespace molehold::cleric
