// Each rewrites a rule from the first round, and the last sentence of its text is its price.

#include <algorithm>

#include "content/catalog.hpp"
#include "content/classes/shared/patterns.hpp"
#include "content/classes/shared/phrases.hpp"

namespace molehold {
namespace heirlooms {
namespace {

Lanes fork(const Fight& fight) { return all_lanes_but(fight.lane()); }

void thin_the_attack(Fight& /*fight*/, Self self, Strike& strike) {
  if (strike.source == Source::Weapon) strike.bonus_percent -= self[0];
}

constexpr Heirloom kForkedBranch{{
    .key = "forked-branch",
    .name = "Forked Branch",
    .text = "Your attack falls on both other lanes, and not on your own. It deals {0}% less.",
    .icon = "game-icons:split-arrows",
    .numbers = {25},
    .before_strike = thin_the_attack,
    .attack_lanes = fork,
}};

void never_tire(Stats& stats, Values /*self*/) {
  stats.rounds_per_knock = 1;
  stats.collision_percent *= 2;
}

void thin_the_moves(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source)) strike.bonus_percent -= self[0];
}

constexpr Heirloom kGrandmasMallet{{
    .key = "grandmas-mallet",
    .name = "Grandma's Mallet",
    .text = "Your Mallet charges every round, and collisions deal double. Your moves deal {0}% "
            "less.",
    .icon = "game-icons:3d-hammer",
    .numbers = {40},
    .ties = {.makes = kOfCollision},
    .stats = never_tire,
    .before_strike = thin_the_moves,
}};

void leave_a_keg(Fight& fight, Self /*self*/, const Happening& kill) {
  if (is_move(kill.source)) summon(fight, "keg", kill.tile);
}

void feel_the_blast(Fight& fight, Self self, const Happening& wreck) {
  if (fight.kind_of(*wreck.creature).key == "keg" && wreck.tile.column <= self[0]) {
    spend_health(fight, share_of_max_health(fight, self[1]));
  }
}

constexpr Heirloom kSappersSatchel{{
    .key = "sappers-satchel",
    .name = "Sapper's Satchel",
    .text = "A kill by your move leaves a Powder Keg. One that breaks within {0} {0|tile|tiles} "
            "of the wall costs you {1}% of your max health.",
    .icon = "game-icons:barrel",
    .numbers = {1, 10},
    .ties = {.uses = kOfCollision},
    .on_kill = leave_a_keg,
    .on_break = feel_the_blast,
}};

void forswear_shopping(Stats& stats, Values self) {
  stats.extra_relics += self[0];
  stats.buys_only_healing = true;
  scale_damage(stats, self[1]);
  scale_max_health(stats, self[1]);
}

constexpr Heirloom kHermitsBowl{{
    .key = "hermits-bowl",
    .name = "Hermit's Bowl",
    .text = "Every wave leaves {0} more {0|relic|relics}, and you have {1}% more damage and max "
            "health. The shop sells you nothing but healing.",
    .icon = "game-icons:bowl-of-rice",
    .numbers = {1, 60},
    .stats = forswear_shopping,
}};

void dance(Fight& fight, Self self, Strike& strike) {
  if (is_move(strike.source)) strike.bonus_percent += changed_lane(fight) ? self[0] : -self[1];
}

constexpr Heirloom kDancingShoes{{
    .key = "dancing-shoes",
    .name = "Dancing Shoes",
    .text = "A move into a new lane deals {0}% more. One that keeps your lane deals {1}% less.",
    .icon = "game-icons:ballerina-shoes",
    .numbers = {50, 70},
    .before_strike = dance,
}};

void take_root(Fight& fight, Self self, Strike& strike) {
  if (!is_move(strike.source)) return;
  strike.bonus_percent +=
      changed_lane(fight) ? -self[2] : std::min(self[1], self[0] * fight.battle.stance.stayed);
}

constexpr Heirloom kStoneClogs{{
    .key = "stone-clogs",
    .name = "Stone Clogs",
    .text = "Each move in a row that keeps your lane deals {0}% more, up to {1}%. A move into a "
            "new lane deals {2}% less.",
    .icon = "game-icons:wooden-clogs",
    .numbers = {50, 150, 50},
    .before_strike = take_root,
}};

void look_afar(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source))
    strike.bonus_percent += strike.target.tile.column >= self[1] ? self[0] : -self[2];
}

constexpr Heirloom kBrassSpyglass{{
    .key = "brass-spyglass",
    .name = "Brass Spyglass",
    .text = "Your moves deal {0}% more from {1} {1|tile|tiles} away and beyond. Nearer, they deal"
            " {2}% less.",
    .icon = "game-icons:spyglass",
    .numbers = {100, 3, 40},
    .before_strike = look_afar,
}};

void hold_the_gate(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source))
    strike.bonus_percent += strike.target.tile.column < self[1] ? self[0] : -self[2];
}

constexpr Heirloom kGatekeepersAxe{{
    .key = "gatekeepers-axe",
    .name = "Gatekeeper's Axe",
    .text = "Your moves deal {0}% more on the first {1} {1|tile|tiles} of a lane. Farther off, "
            "they deal {2}% less.",
    .icon = "game-icons:battle-axe",
    .numbers = {100, 2, 50},
    .before_strike = hold_the_gate,
}};

void glow(Fight& fight, Self self, const Happening& /*end*/) { change_magic(fight, self[1]); }

constexpr Heirloom kWitchsLantern{{
    .key = "witchs-lantern",
    .name = "Witch's Lantern",
    .text = "You gain {1} Magic as each round ends. Your "
            "attack deals {0}% less.",
    .icon = "game-icons:old-lantern",
    .numbers = {35, 2},
    .before_strike = thin_the_attack,
    .on_round_end = glow,
}};

void drink(Fight& fight, Self self, const Happening& kill) {
  if (pays(kill)) heal_hero(fight, share_of_max_health(fight, self[0]));
}

void thirst(Fight& fight, Self self, const Happening& /*move*/) {
  if (fight.move.kills == 0) spend_health(fight, share_of_max_health(fight, self[1]));
}

constexpr Heirloom kVampiresTooth{{
    .key = "vampires-tooth",
    .name = "Vampire's Tooth",
    .text = "Each kill heals {0}% of your max health, but for summons. A move that kills none "
            "costs you {1}%.",
    .icon = "game-icons:fangs",
    .numbers = {6, 6},
    .on_kill = drink,
    .after_move = thirst,
}};

Lanes look_back(const Fight& fight) { return only_lane(lane_left(fight)); }

void strengthen_the_attack(Fight& /*fight*/, Self self, Strike& strike) {
  if (strike.source == Source::Weapon) strike.bonus_percent += self[0];
}

constexpr Heirloom kBackwardMask{{
    .key = "backward-mask",
    .name = "Backward Mask",
    .text = "Your attack deals {0}% more. It falls on the lane that you came from, wherever you "
            "now stand.",
    .icon = "game-icons:duality-mask",
    .numbers = {20},
    .before_strike = strengthen_the_attack,
    .attack_lanes = look_back,
}};

// Its counter is 1 during a move that is made under an attack.
void face_the_charge(Fight& fight, Self self, const Happening& /*move*/) {
  const Creatures enemies = all_enemies(fight);
  self.counter = std::any_of(enemies.begin(), enemies.end(),
                             [&](const Creature* each) { return threatens(*each, fight.lane()); })
                     ? 1
                     : 0;
}

void swirl_the_cape(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source)) strike.bonus_percent += self.counter == 1 ? self[0] : -self[1];
}

constexpr Heirloom kMatadorsCape{{
    .key = "matadors-cape",
    .name = "Matador's Cape",
    .text = "Your moves deal {0}% more while an enemy is winding up at the lane that you stand "
            "in. Otherwise they deal {1}% less.",
    .icon = "game-icons:cape",
    .numbers = {100, 40},
    .ties = {.uses = kOfWard},
    .before_strike = swirl_the_cape,
    .before_move = face_the_charge,
}};

}  // namespace
}  // namespace heirlooms

void add_heirlooms(Catalog& catalog) {
  using namespace heirlooms;
  for (const Heirloom* heirloom :
       {&kForkedBranch, &kGrandmasMallet, &kSappersSatchel, &kHermitsBowl, &kDancingShoes,
        &kStoneClogs, &kBrassSpyglass, &kGatekeepersAxe, &kWitchsLantern, &kVampiresTooth,
        &kBackwardMask, &kMatadorsCape}) {
    catalog.heirlooms.push_back(heirloom);
  }
}

}  // namespace molehold
