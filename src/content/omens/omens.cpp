#include "content/catalog.hpp"
#include "content/classes/shared/patterns.hpp"
#include "content/tuning.hpp"

namespace molehold {
namespace {

// Counts the enemies that come up the tunnel, and is true for the last of every `self[0]`.
bool is_chosen(Self self, const Creature& arrival) {
  return !arrival.summoned && ++self.counter % self[0] == 0;
}

constexpr Omen kEarlyDrums{{
    .key = "early-drums",
    .name = "Early Drums",
    .text = "The enemy marches {0} more {0|round|rounds} before your first move.",
    .icon = "game-icons:drum",
    .numbers = {1},
    .stats = raise<&Stats::opening_marches>,
}};

void start_cold(Stats& stats, Values self) { stats.starting_magic -= self[0]; }

constexpr Omen kColdHearth{{
    .key = "cold-hearth",
    .name = "Cold Hearth",
    .text = "You start each wave with {0} less Magic.",
    .icon = "game-icons:fireplace",
    .numbers = {2},
    .stats = start_cold,
}};

void thin_the_stock(Stats& stats, Values self) {
  stats.goods -= self[0];
  stats.relic_choices -= self[1];
}

constexpr Omen kBareShelves{{
    .key = "bare-shelves",
    .name = "Bare Shelves",
    .text = "The Traveler lays out {0} fewer {0|good|goods}, and you choose among {1} fewer "
            "{1|relic|relics}.",
    .icon = "game-icons:spider-web",
    .numbers = {2, 1},
    .stats = thin_the_stock,
}};

void shorten_tempers(Stats& stats, Values self) { stats.patience_rounds -= self[0]; }

constexpr Omen kRedMoon{{
    .key = "red-moon",
    .name = "Red Moon",
    .text = "The last enemies of a wave grow enraged {0} {0|round|rounds} sooner.",
    .icon = "game-icons:evil-moon",
    .numbers = {3},
    .stats = shorten_tempers,
}};

void hurry(Fight& fight, Self self, const Happening& arrival) {
  Creature& enemy = *arrival.creature;
  if (is_chosen(self, enemy)) afflict(fight, enemy, Status::Hurried, rounds(self[1]));
}

constexpr Omen kIllWind{{
    .key = "ill-wind",
    .name = "Ill Wind",
    .text = "One enemy in {0} arrives hurried, and takes double steps for {1} {1|round|rounds}.",
    .icon = "game-icons:whirlwind",
    .numbers = {2, 2},
    .on_arrival = hurry,
}};

void crumble(Fight& fight, Self self, const Happening& /*happening*/) {
  const Stance& stance = fight.battle.stance;
  if (stance.changed_lane()) {
    // A duration begun in this move must outlast the round to bar the next one.
    if (self.counter >= self[0]) bar_lane(fight, stance.previous_lane, rounds(self[1] + 1));
    self.counter = 0;
  }
  ++self.counter;
}

constexpr Omen kLooseStones{{
    .key = "loose-stones",
    .name = "Loose Stones",
    .text = "Leave a lane after {0} or more moves in it, and it is barred for {1} {1|move|moves}.",
    .icon = "game-icons:broken-wall",
    .numbers = {2, 1},
    .before_move = crumble,
}};

void shield(Fight& fight, Self self, const Happening& arrival) {
  Creature& enemy = *arrival.creature;
  if (fight.kind_of(enemy).is_boss() || !is_chosen(self, enemy)) return;
  ward_creature(fight, enemy, percent_of(enemy.max_health, self[1]));
}

constexpr Omen kGraveCharms{{
    .key = "grave-charms",
    .name = "Grave Charms",
    .text = "One ordinary enemy in {0} arrives with a ward of {1}% of its health.",
    .icon = "game-icons:tribal-pendant",
    .numbers = {3, 50},
    .on_arrival = shield,
}};

void feed_the_living(Fight& fight, Self self, const Happening& kill) {
  for (Creature* other : targets_beside(fight, kill.tile)) {
    if (!is_enemy(fight, *other)) continue;
    heal_creature(fight, *other, percent_of(kill.creature->max_health, self[0]));
  }
}

constexpr Omen kCarrionFeast{{
    .key = "carrion-feast",
    .name = "Carrion Feast",
    .text = "A slain enemy heals those beside it by {0}% of its own max health.",
    .icon = "game-icons:raven",
    .numbers = {25},
    .on_kill = feed_the_living,
}};

void break_sleep(Stats& stats, Values self) { stats.rest_percent -= self[0]; }

constexpr Omen kSleeplessNight{{
    .key = "sleepless-night",
    .name = "Sleepless Night",
    .text = "You get no rest between waves, which healed {0}% of your max health.",
    .icon = "game-icons:night-sleep",
    .numbers = {newest::kHero.base.rest_percent},
    .stats = break_sleep,
}};

void forbid_rewinds(Stats& stats, Values /*self*/) { stats.rewinds = 0; }

void drain(Fight& fight, Self self, const Happening& blow) {
  if (blow.amount <= 0 || !every_nth(self, self[1])) return;
  change_magic(fight, -self[0]);
  change_energy(fight, -self[2]);
}

constexpr Omen kSealedFate{{
    .key = "sealed-fate",
    .name = "Sealed Fate",
    .text = "You have no Rewind, and one wound in {1} drains {0} Magic and {2} energy.",
    .icon = "game-icons:hourglass",
    .numbers = {1, 2, 15},
    .stats = forbid_rewinds,
    .on_hurt = drain,
}};

}  // namespace

// In the order that they are unlocked.
void add_omens(Catalog& catalog) {
  for (const Omen* omen :
       {&kEarlyDrums, &kColdHearth, &kBareShelves, &kRedMoon, &kIllWind, &kLooseStones,
        &kGraveCharms, &kCarrionFeast, &kSleeplessNight, &kSealedFate}) {
    catalog.omens.push_back(omen);
  }
}

}  // namespace molehold
