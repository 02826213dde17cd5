// Ground: put something under their feet, and punish whoever stands on it.

#include "content/classes/shared/phrases.hpp"
#include "content/relics/list.hpp"

namespace molehold::relics {
namespace {

void sow(Fight& fight, Self self, const Happening& /*move*/) {
  if (const Creature* front = front_target(fight, fight.lane()))
    plant(fight, "thorns", front->tile, self[0]);
}

constexpr Relic kBrambleSeed{
    {
        .key = "bramble-seed",
        .name = "Bramble Seed",
        .text =
            "After your move, thorns grow under the lane's front enemy for {0} {0|round|rounds}, "
            "and prick it at once.",
        .icon = "game-icons:plant-seed",
        .numbers = {5},
        .ties = {.makes = kOfGround},
        .after_move = sow,
    },
    {.family = Family::Ground, .role = Role::Starts}};

void lay_across(Fight& fight, std::string_view key, int column) {
  for (int lane = 0; lane < kLanes; ++lane) keep_ground(fight, key, {lane, column}, kWholeWave);
}

void dig_ditch(Fight& fight, Self self, const Happening& /*start*/) {
  for (int column = 1; column <= self[0]; ++column) lay_across(fight, "mud", column);
}

constexpr Relic kDitchSpade{
    {
        .key = "ditch-spade",
        .name = "Ditch Spade",
        .text = "Each wave starts with mud across every lane, on the {0} {0|tile|tiles} before the "
                "wall.",
        .icon = "game-icons:spade",
        .numbers = {4},
        .ties = {.makes = kOfGround},
        .on_wave_start = dig_ditch,
    },
    {.family = Family::Ground, .role = Role::Starts}};

void set_traps(Fight& fight, Self self, const Happening& /*start*/) {
  lay_across(fight, "trap", self[0]);
}

void reset_traps(Fight& fight, Self self, const Happening& end) {
  if (every_nth(self, self[1])) set_traps(fight, self, end);
}

constexpr Relic kMolecatchersKit{
    {
        .key = "molecatchers-kit",
        .name = "Molecatcher's Kit",
        .text =
            "Every lane has a trap {0} {0|tile|tiles} from the wall. A sprung trap is set again "
            "within {1} {1|round|rounds}.",
        .icon = "game-icons:wolf-trap",
        .numbers = {2, 1},
        .ties = {.makes = kOfGround},
        .on_wave_start = set_traps,
        .on_round_end = reset_traps,
    },
    {.family = Family::Ground, .role = Role::Starts}};

void draw_sigil(Fight& fight, Self self, const Happening& /*move*/) {
  if (const Creature* front = front_target(fight, fight.lane()))
    plant(fight, "sigil", front->tile, self[0]);
}

constexpr Relic kWitchsChalk{
    {
        .key = "witchs-chalk",
        .name = "Witch's Chalk",
        .text = "Before your move, a sigil is drawn under the lane's front enemy for {0} "
                "{0|round|rounds}. It exposes whoever is on it.",
        .icon = "game-icons:pentacle",
        .numbers = {4},
        .ties = {.makes = kOfGround},
        .before_move = draw_sigil,
    },
    {.family = Family::Ground, .role = Role::Starts}};

void open_trapdoor(Fight& fight, Self self, const Happening& knock) {
  if (!is_enemy(fight, *knock.creature)) return;
  plant(fight, "trap", knock.creature->tile, self[0]);
  lay_on_bare_ground(fight, "thorns", knock.creature->tile, self[0]);
  for (const Creature* each : targets_beside(fight, knock.creature->tile)) {
    plant(fight, "thorns", each->tile, self[0]);
  }
}

constexpr Relic kTrapdoorKey{
    {
        .key = "trapdoor-key",
        .name = "Trapdoor Key",
        .text = "A trap springs under the enemy that you knock, and thorns grow under it and "
                "its neighbours for {0} {0|round|rounds}.",
        .icon = "game-icons:boss-key",
        .numbers = {6},
        .ties = {.makes = kOfGround},
        .on_knock = open_trapdoor,
    },
    {.family = Family::Ground, .role = Role::Starts, .on_mallet = true}};

Creatures targets_on_ground(const Fight& fight) {
  Creatures targets = all_targets(fight);
  targets.erase_if([&](const Creature* each) { return !stands_on_ground(fight, *each); });
  return targets;
}

void creep(Fight& fight, Self self, const Happening& /*end*/) {
  Creatures reached;
  for (const Creature* root : targets_on_ground(fight)) {
    for (Creature* next : targets_beside(fight, root->tile)) {
      if (!reached.contains(next)) reached.push_back(next);
    }
  }
  for (const Creature* each : reached) plant(fight, "thorns", each->tile, self[0]);
}

constexpr Relic kCreepingIvy{
    {
        .key = "creeping-ivy",
        .name = "Creeping Ivy",
        .text =
            "As each round ends, thorns creep from every enemy on ground to those beside it, and "
            "prick them. They last {0} {0|round|rounds}.",
        .icon = "game-icons:curling-vines",
        .numbers = {3},
        .ties = {.uses = kOfGround},
        .on_round_end = creep,
    },
    {.family = Family::Ground, .role = Role::Spreads, .starter = "bramble-seed"}};

void weigh_down(Fight& fight, Self self, Strike& strike) {
  if (stands_on_ground(fight, strike.target)) strike.bonus_percent += self[0];
}

constexpr Relic kRustyAnchor{
    {
        .key = "rusty-anchor",
        .name = "Rusty Anchor",
        .text = "Enemies that stand on ground of any kind take {0}% more from you.",
        .icon = "game-icons:anchor",
        .numbers = {120},
        .ties = {.uses = kOfGround},
        .before_strike = weigh_down,
    },
    {.family = Family::Ground, .role = Role::CashesIn, .starter = "bramble-seed"}};

void keep_footing(Fight& fight, Self self, Blow& blow) {
  if (stands_on_ground(fight, blow.attacker)) soften(blow, self[0]);
}

constexpr Relic kBogBoots{
    {
        .key = "bog-boots",
        .name = "Bog Boots",
        .text = "The blows of enemies that stand on ground of any kind deal {0}% less.",
        .icon = "game-icons:rubber-boot",
        .numbers = {65},
        .ties = {.uses = kOfGround},
        .before_blow = keep_footing,
    },
    {.family = Family::Ground, .role = Role::CashesIn, .starter = "bramble-seed"}};

void dowse(Fight& fight, Self self, const Happening& /*move*/) {
  strike_all(fight, targets_on_ground(fight), self[0]);
}

constexpr Relic kDowsingRod{
    {
        .key = "dowsing-rod",
        .name = "Dowsing Rod",
        .text = "After your move, every enemy that stands on ground of any kind takes {0}% of the "
                "hit.",
        .icon = "game-icons:tree-branch",
        .effect = "rock",
        .numbers = {70},
        .ties = {.uses = kOfGround},
        .after_move = dowse,
    },
    {.family = Family::Ground, .role = Role::CashesIn, .starter = "bramble-seed"}};

void lose_sleep(Stats& stats, Values /*self*/) { stats.rest_percent = 0; }

void overgrow(Fight& fight, Self self, const Happening& /*start*/) {
  for (int column = 0; column < self[0]; ++column) lay_across(fight, "thorns", column);
}

constexpr Relic kBriarCrown{
    {
        .key = "briar-crown",
        .name = "Briar Crown",
        .text = "Thorns cover the first {0} {0|tile|tiles} of every lane. You do not rest between "
                "waves.",
        .icon = "game-icons:vine-whip",
        .numbers = {6},
        .ties = {.makes = kOfGround},
        .stats = lose_sleep,
        .on_wave_start = overgrow,
    },
    {.family = Family::Ground, .role = Role::Starts, .rare = true}};

}  // namespace

void add_ground_family(Catalog& catalog) {
  for (const Relic* relic :
       {&kBrambleSeed, &kDitchSpade, &kMolecatchersKit, &kWitchsChalk, &kTrapdoorKey, &kCreepingIvy,
        &kRustyAnchor, &kBogBoots, &kDowsingRod, &kBriarCrown}) {
    catalog.relics.push_back(relic);
  }
}

}  // namespace molehold::relics
