#include "content/classes/cleric/cleric.hpp"

#include <algorithm>
#include <cstdint>

#include "content/classes/shared/phrases.hpp"

namespace molehold::cleric {
namespace {

void kindle(Fight& fight, Self self, const Happening& hit) {
  if (hit.source == Source::Weapon && fight.hero.ward > 0) {
    afflict(fight, *hit.creature, Status::Burning, rounds(self[0]));
  }
}
constexpr Talent kZeal{{
    .key = "zeal",
    .name = "Zeal",
    .text = "While you have a ward, your smite sets what it hits burning for {0} {0|round|rounds}.",
    .icon = "game-icons:flame",
    .numbers = {Ranked{2, 4}},
    .ties = {.makes = kOfFire, .uses = kOfWard},
    .on_hit = kindle,
}};

void rebuke(Fight& fight, Self self, const Happening& blow) {
  if (blow.overkill == 0 || fight.hero.ward > 0) return;
  strike(fight, blow.creature, self[0]);
  push(fight, *blow.creature);
}

constexpr Talent kRebuke{{
    .key = "rebuke",
    .name = "Rebuke",
    .text = "Whoever breaks your ward takes {0}%, and is pushed back.",
    .icon = "game-icons:push",
    .effect = "smite",
    .numbers = {Ranked{60, 120}},
    .ties = {.uses = kOfWard},
    .on_hurt = rebuke,
}};

void give_last_rites(Fight& fight, Self self, const Happening& hit) {
  Creature& target = *hit.creature;
  if (hit.source != Source::Weapon || fight.kind_of(target).is_boss()) return;
  if (target.health <= percent_of(target.max_health, self[0])) slay(fight, target);
}

constexpr Talent kLastRites{{
    .key = "last-rites",
    .name = "Last Rites",
    .text = "An enemy that your smite leaves at {0}% health or less dies, unless it is a boss.",
    .icon = "game-icons:skull-crossed-bones",
    .effect = "smite",
    .numbers = {Ranked{18, 35}},
    .on_hit = give_last_rites,
}};

void hallow(Fight& fight, Self self, const Happening& knock) {
  if (is_enemy(fight, *knock.creature)) plant(fight, "sigil", knock.creature->tile, self[0]);
}
constexpr Talent kConsecrate{{
    .key = "consecrate",
    .name = "Consecrate",
    .text = "Your Prayer and your knock lay a sigil under their target for {0} {0|round|rounds}. "
            "That ground exposes it.",
    .icon = "game-icons:sprout",
    .numbers = {Ranked{2, 4}},
    .ties = {.makes = kOfGround},
    .on_knock = hallow,
    .after_move = lay_sigil_on_skill,
}};

void keep_vigil(Fight& fight, Self self, const Happening& /*happening*/) {
  const bool due = !changed_lane(fight) && fight.battle.stance.stayed % self[0] == 0;
  if (due && fight.move.hits > 0) change_magic(fight, self[1]);
}

constexpr Talent kVigil{{
    .key = "vigil",
    .name = "Vigil",
    .text = "Keep your lane for {0} {0|move|moves} in a row, and the last gives you {1} more Magic "
            "if it hits.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{3, 2}, 1},
    .after_move = keep_vigil,
}};

void smite(Fight& fight, Self self, int lane) {
  Creature* target = most_wounded(targets_in(fight, lane));
  if (strike(fight, target, self[0]).killed) {
    strike_all(fight, targets_beside(fight, target->tile), self[1]);
  }
}

void pray(Fight& fight, Self self, int lane) {
  raise_ward_to(fight, self[0]);
  strike(fight, front_target(fight, lane), self[1]);
}

constexpr std::array kTalents{&kLastRites, &kZeal, &kRebuke, &kConsecrate, &kVigil};
constexpr std::array kSubclasses{&kPaladin, &kPriest};
constexpr std::array kAbilities{&kJudgement, &kGreatBell, &kGuardianAngel};

}  // namespace

Creature* most_wounded(const Creatures& targets) {
  if (targets.empty()) return nullptr;
  return *std::min_element(targets.begin(), targets.end(),
                           [](const Creature* one, const Creature* other) {
                             return std::int64_t{one->health} * other->max_health <
                                    std::int64_t{other->health} * one->max_health;
                           });
}

extern constexpr HeroClass kClass{
    .trait = {.key = "cleric",
              .name = "Cleric",
              .text = "Finishes what was begun, from behind a ward.",
              .icon = "game-icons:holy-symbol",
              .ties = {.makes = kOfWard}},
    .attack = {.name = "Smite",
               .text = "Hits the lane's most wounded enemy for {0}%. A kill bursts on the tiles "
                       "beside it for {1}%.",
               .icon = "game-icons:holy-symbol",
               .effect = "smite",
               .numbers = {210, 70},
               .use = smite},
    .skill = {.name = "Prayer",
              .text =
                  "Raises your ward to {0}% of your max health, and hits the front enemy for {1}%.",
              .icon = "game-icons:prayer",
              .effect = "smite",
              .numbers = {22, 100},
              .cost = 4,
              .use = pray},
    .talents = kTalents,
    .subclasses = kSubclasses,
    .abilities = kAbilities,
};

}  // namespace molehold::cleric
