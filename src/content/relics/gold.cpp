// Gold: shake it loose in the fight, and turn each coin into a weapon.

#include <algorithm>

#include "content/classes/shared/phrases.hpp"
#include "content/relics/list.hpp"

namespace molehold::relics {
namespace {

void pick_a_pocket(Fight& fight, Self self, const Happening& hit) {
  if (pays(hit) && hit.amount > 0) change_gold(fight, self[0], hit.creature);
}

constexpr Relic kCutpursesGlove{
    {
        .key = "cutpurses-glove",
        .name = "Cutpurse's Glove",
        .text = "Each hit of your move shakes {0} gold loose. Summons carry none.",
        .icon = "game-icons:gloves",
        .numbers = {2},
        .ties = {.makes = kOfGold},
        .on_hit = pick_a_pocket,
    },
    {.family = Family::Gold, .role = Role::Starts}};

void crack_open(Fight& fight, Self self, const Happening& knock) {
  if (!is_enemy(fight, *knock.creature)) return;
  strike(fight, knock.creature, self[0]);
  if (pays(knock)) change_gold(fight, self[1], knock.creature);
}

constexpr Relic kPiggyBank{
    {
        .key = "piggy-bank",
        .name = "Piggy Bank",
        .text = "An enemy that you knock takes {0}%, and drops {1} gold unless it was summoned.",
        .icon = "game-icons:piggy-bank",
        .effect = "star",
        .numbers = {140, 6},
        .ties = {.makes = kOfGold},
        .on_knock = crack_open,
    },
    {.family = Family::Gold, .role = Role::Starts, .on_mallet = true}};

void take_toll(Fight& fight, Self self, const Happening& arrival) {
  // One that is pushed off and comes back has paid.
  const bool has_paid = fight.has(*arrival.creature, Status::Weakened);
  afflict(fight, *arrival.creature, Status::Weakened, rounds(self[0]));
  if (pays(arrival) && !has_paid) change_gold(fight, self[1], arrival.creature);
}

constexpr Relic kTollGate{
    {
        .key = "toll-gate",
        .name = "Toll Gate",
        .text = "An enemy that reaches the wall is weakened for {0} {0|round|rounds}, and pays {1} "
                "gold unless it was summoned.",
        .icon = "game-icons:gate",
        .numbers = {3, 3},
        .ties = {.makes = kOfGold},
        .on_reach_wall = take_toll,
    },
    {.family = Family::Gold, .role = Role::Starts}};

void haggle(Stats& stats, Values self) {
  stats.price_percent = percent_of(stats.price_percent, 100 - self[0]);
  stats.relic_choices += self[1];
}

constexpr Relic kTravelersToken{
    {
        .key = "travelers-token",
        .name = "Traveler's Token",
        .text =
            "The shop's prices are {0}% lower, and you have {1} more {1|relic|relics} to choose "
            "from.",
        .icon = "game-icons:token",
        .numbers = {30, 1},
        .ties = {.makes = kOfGold},
        .stats = haggle,
    },
    {.family = Family::Gold, .role = Role::Starts}};

void sling_a_coin(Fight& fight, Self self, const Happening& /*gain*/) {
  strike(fight, nearest_enemy(fight, {fight.lane(), kWallColumn - 1}), self[0]);
}

constexpr Relic kCoinSling{
    {
        .key = "coin-sling",
        .name = "Coin Sling",
        .text = "Each time that you gain gold in a fight, the enemy nearest the wall takes {0}% of "
                "the hit that won it.",
        .icon = "game-icons:sling",
        .effect = "star",
        .numbers = {25},
        .ties = {.uses = kOfGold},
        .on_gold = sling_a_coin,
    },
    {.family = Family::Gold, .role = Role::Spreads, .starter = "cutpurses-glove"}};

void swing_the_purse(Fight& fight, Self self, Strike& strike) {
  if (is_move(strike.source))
    strike.bonus_percent += std::min(self[1], scaled(fight.hero.gold, self[0], 1));
}

constexpr Relic kMisersPurse{
    {
        .key = "misers-purse",
        .name = "Miser's Purse",
        .text = "Your moves deal {0}% more for each gold that you carry, up to {1}%.",
        .icon = "game-icons:shiny-purse",
        .numbers = {1, 100},
        .ties = {.uses = kOfGold},
        .before_strike = swing_the_purse,
    },
    {.family = Family::Gold, .role = Role::CashesIn, .starter = "cutpurses-glove"}};

void gild(Fight& fight, Self self, const Happening& /*gain*/) { add_ward(fight, self[0], self[1]); }

constexpr Relic kGildedMail{
    {
        .key = "gilded-mail",
        .name = "Gilded Mail",
        .text =
            "Each time that you gain gold in a fight, your ward grows by {0}% of your max health,"
            " up to {1}%.",
        .icon = "game-icons:chain-mail",
        .numbers = {3, 36},
        .ties = {.makes = kOfWard, .uses = kOfGold},
        .on_gold = gild,
    },
    {.family = Family::Gold, .role = Role::CashesIn, .starter = "cutpurses-glove"}};

void buy_a_life(Fight& fight, Self self, const Happening& /*blow*/) {
  // Something else may already have saved the hero.
  if (!fight.siege.has_fallen() || fight.hero.gold < self[0] || !within_limit(self, 1)) return;
  change_gold(fight, -self[0]);
  heal_hero(fight, share_of_max_health(fight, self[1]));
}

constexpr Relic kCatsCollar{
    {
        .key = "cats-collar",
        .name = "Cat's Collar",
        .text = "Once a wave, a fatal blow costs you {0} gold instead, and leaves you {1}% health.",
        .icon = "game-icons:cat",
        .numbers = {15, 50},
        .ties = {.uses = kOfGold},
        .on_fatal = buy_a_life,
    },
    {.family = Family::Gold, .role = Role::CashesIn, .starter = "cutpurses-glove"}};

// Its counter is 1 during an attack that was paid for.
void load_gold(Fight& fight, Self self, const Happening& /*move*/) {
  self.counter = made(fight, MoveKind::Attack) && fight.hero.gold >= self[1] ? 1 : 0;
  if (self.counter == 1) change_gold(fight, -self[1]);
}

void fly_golden(Fight& /*fight*/, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && self.counter == 1) strike.bonus_percent += self[0];
}

constexpr Relic kGoldenArrow{
    {
        .key = "golden-arrow",
        .name = "Golden Arrow",
        .text = "Your attack deals {0}% more. Each one costs {1} gold, while you have it.",
        .icon = "game-icons:broadhead-arrow",
        .numbers = {150, 3},
        .ties = {.uses = kOfGold},
        .before_strike = fly_golden,
        .before_move = load_gold,
    },
    {.family = Family::Gold, .role = Role::CashesIn, .starter = "cutpurses-glove", .rare = true}};

void inflate(Stats& stats, Values self) {
  stats.price_percent = percent_of(stats.price_percent, 100 + self[2]);
}

void turn_to_gold(Fight& fight, Self self, const Happening& hit) {
  Creature& target = *hit.creature;
  if (target.gone || !is_enemy(fight, target) || fight.kind_of(target).is_boss() ||
      target.health > percent_of(target.max_health, self[0])) {
    return;
  }
  slay(fight, target);
  if (pays(hit)) change_gold(fight, self[1], &target);
}

constexpr Relic kMidasThimble{
    {
        .key = "midas-thimble",
        .name = "Midas Thimble",
        .text =
            "Any enemy but a boss that you leave with {0}% health or less turns to gold: it dies,"
            " and drops {1} more. Prices are {2}% higher.",
        .icon = "game-icons:gold-nuggets",
        .effect = "star",
        .numbers = {40, 2, 30},
        .ties = {.makes = kOfGold},
        .stats = inflate,
        .on_strike = turn_to_gold,
    },
    {.family = Family::Gold, .role = Role::Starts, .rare = true}};

}  // namespace

void add_gold_family(Catalog& catalog) {
  for (const Relic* relic :
       {&kCutpursesGlove, &kPiggyBank, &kTollGate, &kTravelersToken, &kCoinSling, &kMisersPurse,
        &kGildedMail, &kCatsCollar, &kGoldenArrow, &kMidasThimble}) {
    catalog.relics.push_back(relic);
  }
}

}  // namespace molehold::relics
