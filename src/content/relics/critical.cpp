// Criticals: make them certain, and pass the big hit on.

#include "content/classes/shared/phrases.hpp"
#include "content/relics/list.hpp"

namespace molehold::relics {
namespace {

void bring_luck(Stats& stats, Values self) {
  stats.critical_chance += self[0];
  stats.critical_damage += self[1];
}

constexpr Relic kFourLeafClover{
    {
        .key = "four-leaf-clover",
        .name = "Four-Leaf Clover",
        .text = "You gain {0}% critical chance and {1}% critical damage.",
        .icon = "game-icons:shamrock",
        .numbers = {35, 50},
        .ties = {.makes = kOfCritical},
        .stats = bring_luck,
    },
    {.family = Family::Critical, .role = Role::Starts}};

void strike_a_spark(Fight& /*fight*/, Self self, const Happening& /*knock*/) { self.counter = 1; }

void catch_the_spark(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Skill)) self.counter = 1;
  if (!made(fight, MoveKind::Attack) || !count_down(self)) return;
  fight.move.critical = true;
  fight.move.sure = true;
}

constexpr Relic kFlintAndSteel{
    {
        .key = "flint-and-steel",
        .name = "Flint and Steel",
        .text =
            "Your first attack after a knock or a skill is critical, and cannot glance. You gain "
            "{0}% critical damage.",
        .icon = "game-icons:flint-spark",
        .numbers = {50},
        .gauge = {"Spark", 1},
        .ties = {.makes = kOfCritical},
        .stats = raise<&Stats::critical_damage>,
        .before_move = catch_the_spark,
        .on_knock = strike_a_spark,
    },
    {.family = Family::Critical, .role = Role::Starts, .on_mallet = true}};

void find_the_weak_spot(Fight& /*fight*/, Self /*self*/, Strike& strike) {
  if (is_move(strike.source) && strike.target.health == strike.target.max_health)
    strike.critical = true;
}

constexpr Relic kHuntersMonocle{
    {
        .key = "hunters-monocle",
        .name = "Hunter's Monocle",
        .text = "Your moves are critical against unhurt enemies. You gain {0}% critical damage.",
        .icon = "game-icons:steampunk-goggles",
        .numbers = {25},
        .ties = {.makes = kOfCritical},
        .stats = raise<&Stats::critical_damage>,
        .before_strike = find_the_weak_spot,
    },
    {.family = Family::Critical, .role = Role::Starts}};

void thunder(Fight& fight, Self self, const Happening& move) {
  if (move.origin.critical) strike_all(fight, other_front_targets(fight), self[0]);
}

constexpr Relic kThunderEgg{
    {
        .key = "thunder-egg",
        .name = "Thunder Egg",
        .text = "When your move is critical, the front enemy of each other lane takes {0}% of the "
                "hit.",
        .icon = "game-icons:cosmic-egg",
        .effect = "spark",
        .numbers = {60},
        .ties = {.uses = kOfCritical},
        .after_move = thunder,
    },
    {.family = Family::Critical, .role = Role::Spreads, .starter = "four-leaf-clover"}};

void skip(Fight& fight, Self self, const Happening& hit) {
  if (hit.source != Source::Weapon || !within_limit(self, 1)) return;
  Tile from = hit.tile;
  for (int skips = hit.critical ? self[1] : 1; skips > 0; --skips) {
    Creature* next = nearest_enemy(fight, from);
    if (next == nullptr) return;
    from = next->tile;
    strike(fight, next, self[0]);
  }
}

constexpr Relic kSkippingStone{
    {
        .key = "skipping-stone",
        .name = "Skipping Stone",
        .text =
            "Your attack skips on to the nearest enemy, for {0}% of the hit. A critical one skips"
            " {1} {1|time|times}.",
        .icon = "game-icons:stone-sphere",
        .effect = "rock",
        .numbers = {30, 3},
        .ties = {.uses = kOfCritical},
        .before_move = forget,
        .on_hit = skip,
    },
    {.family = Family::Critical, .role = Role::Spreads, .starter = "four-leaf-clover"}};

void spill(Fight& fight, Self self, const Happening& kill) {
  if (Creature* next = nearest_enemy(fight, kill.tile))
    hurt(fight, *next, percent_of(kill.overkill, self[0]));
}

constexpr Relic kGravyLadle{
    {
        .key = "gravy-ladle",
        .name = "Gravy Ladle",
        .text = "Every kill spills {0}% of its overkill onto the nearest enemy.",
        .icon = "game-icons:ladle",
        .effect = "spark",
        .numbers = {150},
        .ties = {.uses = kOfCritical},
        .on_kill = spill,
    },
    {.family = Family::Critical, .role = Role::Spreads, .starter = "four-leaf-clover"}};

void resound(Fight& fight, Self self, const Happening& hit) {
  if (hit.critical) hurt(fight, *hit.creature, percent_of(hit.origin.damage, self[0]));
}

constexpr Relic kTuningFork{
    {
        .key = "tuning-fork",
        .name = "Tuning Fork",
        .text = "Every critical hit, of a move or an effect, rings again for {0}% of itself.",
        .icon = "game-icons:resonance",
        .effect = "star",
        .numbers = {100},
        .ties = {.uses = kOfCritical},
        .on_strike = resound,
    },
    {.family = Family::Critical, .role = Role::CashesIn, .starter = "four-leaf-clover"}};

void wish(Fight& fight, Self self, const Happening& move) {
  if (!move.origin.critical) return;
  change_magic(fight, self[0]);
  add_ward(fight, self[1], self[2]);
}

constexpr Relic kWishbone{
    {
        .key = "wishbone",
        .name = "Wishbone",
        .text = "When your move is critical, you gain {0} Magic and a ward of {1}% of your max "
                "health, up to {2}%.",
        .icon = "game-icons:broken-bone",
        .numbers = {1, 8, 24},
        .ties = {.makes = kOfWard, .uses = kOfCritical},
        .after_move = wish,
    },
    {.family = Family::Critical, .role = Role::CashesIn, .starter = "four-leaf-clover"}};

void turn_to_glass(Stats& stats, Values self) {
  stats.critical_chance += 100;
  stats.critical_damage += self[0];
  scale_max_health(stats, -self[1]);
}

constexpr Relic kGlassCrown{
    {
        .key = "glass-crown",
        .name = "Glass Crown",
        .text =
            "Every attack is critical, and you gain {0}% critical damage. You have {1}% less max "
            "health.",
        .icon = "game-icons:crenel-crown",
        .numbers = {75, 25},
        .ties = {.makes = kOfCritical},
        .stats = turn_to_glass,
    },
    {.family = Family::Critical, .role = Role::Starts, .rare = true}};

void cheapen_skill(Stats& stats, Values self) { stats.skill_cost -= self[0]; }

void write_in_red(Fight& /*fight*/, Self /*self*/, Strike& strike) {
  if (strike.source == Source::Skill) strike.critical = true;
}

void sign_in_blood(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Skill)) spend_health(fight, share_of_max_health(fight, self[1]));
}

constexpr Relic kBloodQuill{
    {
        .key = "blood-quill",
        .name = "Blood Quill",
        .text = "Your skill is critical, and costs {0} less Magic. It also costs {1}% of your max "
                "health.",
        .icon = "game-icons:quill-ink",
        .numbers = {2, 2},
        .ties = {.makes = kOfCritical},
        .stats = cheapen_skill,
        .before_strike = write_in_red,
        .before_move = sign_in_blood,
    },
    {.family = Family::Critical, .role = Role::Starts, .rare = true}};

}  // namespace

void add_critical_family(Catalog& catalog) {
  for (const Relic* relic :
       {&kFourLeafClover, &kFlintAndSteel, &kHuntersMonocle, &kThunderEgg, &kSkippingStone,
        &kGravyLadle, &kTuningFork, &kWishbone, &kGlassCrown, &kBloodQuill}) {
    catalog.relics.push_back(relic);
  }
}

}  // namespace molehold::relics
